import type { Logger } from "pino";
import { type Clock, every } from "../../shared/clock.ts";
import type { Features } from "../../shared/protocol/server-messages.ts";
import { Archive } from "../cluster/archive.ts";
import { ClusterNode } from "../cluster/cluster-node.ts";
import { Directory } from "../cluster/directory.ts";
import { CupDirector } from "../features/cup/cup-director.ts";
import { Daily } from "../features/daily/daily.ts";
import { DailyDirector } from "../features/daily/daily-director.ts";
import { oneAtATime } from "../lib/async.ts";
import { workerIn } from "../lib/paths.ts";
import { newSeed } from "../lib/secrets.ts";
import type { NameRules, RoomServices } from "../rooms/interfaces.ts";
import { roomLinks, type Site } from "../site/site.ts";
import { DEFAULT_RETENTION, type Retention } from "../store/limits.ts";
import { isPostgres } from "../store/location.ts";
import { onNotice } from "../store/notices.ts";
import { openStoreThread, type StoreThread } from "../store/thread.ts";
import { SearchPool } from "../thinking/search-pool.ts";
import { Scheduler } from "../workload/scheduler.ts";
import { Workload } from "../workload/workload.ts";

export interface RoomsOptions extends Partial<Retention> {
  /** A file's path or a PostgreSQL URL. In memory if left out. */
  database?: string;
  /** That database, if it is open already. */
  store?: StoreThread;
  /** Milliseconds since 1970, as rooms and the daily challenge see them. */
  wallTime?(): number;
}

interface Surroundings {
  clock: Clock;
  log: Logger;
  site: Site;
  features: Features;
  names: NameRules;
  onTick(latenessMs: number): void;
}

interface RunningRooms {
  node: ClusterNode;
  directory: Directory;
  archive: Archive;
  daily: Daily;
  store: StoreThread;
  workload: Workload;
  runOverdueTicks(): void;
  stop(): Promise<void>;
}

const FINISH_REMOVALS_MS = 10_000;

/** Everything behind the routes and sockets: the rooms, their threads and their database. */
export async function startRooms(
  options: RoomsOptions,
  { clock, log, site, features, names, onTick }: Surroundings,
): Promise<RunningRooms> {
  const { database, wallTime = Date.now } = options;
  const { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms, keepRoomMegabytes } = {
    ...DEFAULT_RETENTION,
    ...options,
  };
  const stopNotices = onNotice(({ level, details, message }) => log[level](details, message));
  const store = options.store ?? (await openStoreThread(database));
  const searches = new SearchPool(workerIn("thinking"), log);
  const scheduler = new Scheduler(clock, onTick);
  const workload = new Workload(clock);
  const services: RoomServices = {
    clock,
    wallTime,
    scheduler,
    workload,
    think: searches.think.bind(searches),
    newSeed,
    log,
    links: (code, nodeUrl) => roomLinks(site, code, nodeUrl),
    features,
    names,
    direct: (room, saved) =>
      saved.info.challenge?.kind === "daily"
        ? new DailyDirector(room, services, daily)
        : new CupDirector(room, saved, services),
  };
  const node = new ClusterNode({
    services,
    store,
    // Two servers on one SQLite file are more likely an accident than a cluster.
    url: site.nodeUrl ?? (database && isPostgres(database) ? site.publicUrl : null),
    retention: { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms, keepRoomMegabytes },
  });
  const daily: Daily = new Daily(node, services);
  await node.start();
  // The lease reports a database that is failing, and the next look tries again.
  const finishRemovals = oneAtATime(() => store.query("finishRemovals").catch(() => {}));
  const stopRemovals = every(clock, FINISH_REMOVALS_MS, finishRemovals);
  return {
    node,
    directory: new Directory(node, services),
    archive: new Archive(node),
    daily,
    store,
    workload,
    runOverdueTicks: scheduler.runOverdue,
    async stop() {
      stopRemovals();
      await Promise.all([node.stop(), searches.close(), daily.close()]);
      await store.close();
      stopNotices();
    },
  };
}
