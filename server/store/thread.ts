import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import { STORE_LIMITS } from "./limits.ts";
import type { Ask } from "./queries.ts";

export interface StoreThread {
  ask: Ask;
  close(): Promise<void>;
}

/** The reads that a directory lets in, and its own few writes. */
const CONCURRENT_QUERIES = STORE_LIMITS.waitingReads + 16;
/** Left to itself it grows to 48, for garbage that dies with each query. */
const YOUNG_GENERATION_MB = 4;
const CLOSE_MS = 700;

/** libsql is synchronous, so the database has a thread of its own, which is started again if it dies. */
export async function openStoreThread(workerFile: string, location: string): Promise<StoreThread> {
  const pool = new Piscina({
    filename: workerFile,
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
  const ask: Ask = (...query) => pool.run(query);
  await ask("clearDeadLeases").catch(async (error) => {
    await pool.destroy();
    throw error;
  });
  return {
    ask,
    async close() {
      // A database that has stopped answering must not keep the server from ending.
      await Promise.race([ask("close").catch(() => {}), sleep(CLOSE_MS, null, { ref: false })]);
      await pool.destroy();
    },
  };
}
