import type { Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";
import { assembleRooms, type Rooms } from "../directory/assemble.ts";
import { roomLinks, type Site } from "../http/site.ts";
import { Scheduler, type TickHooks } from "../rooms/scheduler.ts";
import { newSeed } from "../rooms/secrets.ts";
import type { LogError } from "../rooms/services.ts";
import { Workload } from "../rooms/workload.ts";
import { DEFAULT_RETENTION, type Retention } from "../store/limits.ts";
import { isPostgres } from "../store/location.ts";
import type { StoreThread } from "../store/thread.ts";
import { ThinkTank } from "../thinking/think-tank.ts";
import { DozingClock } from "./dozing-clock.ts";
import { openStore } from "./open-store.ts";
import { workerIn } from "./package-root.ts";

export interface RoomsOptions extends Partial<Retention> {
  /** A file's path or a PostgreSQL URL. In memory if left out. */
  database?: string;
  /** That database, if it is open already. */
  store?: StoreThread;
  /** On if left out. */
  chat?: boolean;
}

interface Surroundings extends TickHooks {
  clock: Clock;
  log: Logger;
  site: Site;
  beforeReading(): void;
}

interface RunningRooms extends Rooms {
  runOverdueTicks(): void;
  /** Call for each connection and request. */
  attendToHttp(): void;
  stop(): Promise<void>;
}

/** A quieter server has time to spare, and reads its input at once. */
const DOZE_ABOVE_BUSY_SHARE = 0.1;
/** Windows rounds a sleep up to 16 ms. */
const CAN_DOZE = process.platform !== "win32";

/** Everything behind the routes and sockets: the rooms, their threads and their database. */
export async function startRooms(
  options: RoomsOptions,
  { clock, log, site, beforeReading, ...hooks }: Surroundings,
): Promise<RunningRooms> {
  const { database, chat = true } = options;
  const { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms } = { ...DEFAULT_RETENTION, ...options };
  const store = options.store ?? (await openStore(database));
  const logError: LogError = (details, message) => log.error(details, message);
  const tank = new ThinkTank(workerIn("thinking"), logError);
  const dozing = new DozingClock(clock, {
    // A search thread that has finished gets its next task from this one.
    mayDoze: () => CAN_DOZE && scheduler.busyShare > DOZE_ABOVE_BUSY_SHARE && tank.isIdle,
    woke: () => scheduler.letInputGoFirst(),
    beforeReading,
  });
  const scheduler: Scheduler = new Scheduler(dozing, hooks);
  const rooms = assembleRooms({
    ask: store.ask,
    log,
    // Two servers on one SQLite file are more likely an accident than a cluster.
    url: site.nodeUrl ?? (database && isPostgres(database) ? site.publicUrl : null),
    retention: { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms },
    services: {
      clock,
      scheduler,
      workload: new Workload(scheduler),
      think: tank.think.bind(tank),
      newSeed,
      logError,
      links: (code, nodeUrl) => roomLinks(site, code, nodeUrl),
      chat,
    },
  });
  await rooms.node.start();
  return {
    ...rooms,
    runOverdueTicks: scheduler.runOverdue,
    attendToHttp() {
      dozing.stayAwake();
      scheduler.runOverdue();
    },
    async stop() {
      await Promise.all([rooms.node.stop(), tank.close()]);
      await store.close();
    },
  };
}
