import { setTimeout as sleep } from "node:timers/promises";
import { Refusal, type RefusalBody, type RefusalCode } from "../../shared/refusal.ts";
import { builtFile, openPool } from "../lib/system.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import { IN_MEMORY, isPostgres } from "../store/location.ts";
import { type Notice, notices } from "../store/notices.ts";
import type { StoreClient } from "../store/queries.ts";

export interface StoreThread extends StoreClient {
  close(): Promise<void>;
}

/** The requests that may wait, and the node's own few queries. */
const CONCURRENT_QUERIES = STORE_LIMITS.waitingQueries + 16;
/** V8 would let the thread's young heap grow to 48 MB, though its garbage dies with each query. */
const YOUNG_GENERATION_MB = 4;
const CLOSE_MS = 700;

/** A refusal crosses from the other thread as the cause of a plain error. */
function rethrow(error: Error): never {
  const refusal = error.cause as RefusalBody<RefusalCode> | undefined;
  throw refusal?.code ? new Refusal(refusal.code, refusal.message) : error;
}

/** libsql is synchronous, so the database has a thread of its own, which is started again if it dies. */
export async function openStoreThread(location = IN_MEMORY): Promise<StoreThread> {
  const pool = await openPool<unknown, never>({
    filename: builtFile("app/worker"),
    workerData: location,
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: CONCURRENT_QUERIES,
    // Waiting on atomics would stop the thread's sockets and timers between queries.
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  // The queries under way fail with the same error, and their callers report it.
  pool.on("error", () => {});
  pool.on("message", (notice: Notice) => notices.emit("notice", notice));
  const query: StoreClient["query"] = (...call) => pool.run(call).catch(rethrow);
  await query("clearDeadLeases").catch(async (error) => {
    await pool.destroy();
    throw error;
  });
  return {
    query,
    async close() {
      const closed = query("close").catch(() => {});
      // A PostgreSQL that has stopped answering must not keep the server from ending. A file is whole only once closed.
      await (isPostgres(location) ? Promise.race([closed, sleep(CLOSE_MS, null, { ref: false })]) : closed);
      await pool.destroy();
    },
  };
}
