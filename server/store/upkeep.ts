import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { oneAtATime } from "../lib/async.ts";
import type { Log } from "../lib/system.ts";
import { DEFAULT_RETENTION, type Retention, STORE_LIMITS } from "./limits.ts";
import type { StoreClient } from "./queries.ts";

interface UpkeepParts {
  store: StoreClient;
  clock: Clock;
  log: Log;
  /** Whether the database has answered lately. */
  isReachable(): boolean;
}

/** Adopts an older release's rooms, clears old rows away, and finishes removing names, until it is cancelled. */
export function startUpkeep(
  { store, clock, log, isReachable }: UpkeepParts,
  options: Partial<Retention>,
): Cancel {
  const { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms, keepRoomMegabytes } = {
    ...DEFAULT_RETENTION,
    ...options,
  };
  const retention = { keepMatchDays, keepMatchMegabytes, keepRoomDays, keepRooms, keepRoomMegabytes };
  let stopped = false;
  const prune = oneAtATime(async () => {
    if (!isReachable()) return;
    await store.query("prune", retention, Date.now()).catch((err) => {
      if (!stopped) log.error({ err }, "old matches and rooms could not be cleared away");
    });
  });
  // The lease reports a database that is failing, and the next look tries again.
  const finishRemovals = oneAtATime(() => store.query("finishRemovals").catch(() => {}));
  // If this fails, clearing up begins with it.
  store.query("adoptOlderRooms").catch(() => {});
  const timers = [
    // A server that is only ever started for one game must clear up too.
    clock.after(STORE_LIMITS.firstPruneMs, prune),
    every(clock, STORE_LIMITS.pruneEveryMs, prune),
    every(clock, STORE_LIMITS.finishRemovalsEveryMs, finishRemovals),
  ];
  return () => {
    stopped = true;
    for (const cancel of timers) cancel();
  };
}
