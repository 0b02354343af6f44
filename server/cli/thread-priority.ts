import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";

/** Steps of niceness. On a core that the rooms fill, each of V8's threads gets a tenth and the database's a quarter. */
export const GIVE_WAY = { v8: 10, database: 5 } as const;

/**
 * Where threads share a core, one that wakes holds up the ticks until it has finished. This lowers every other
 * thread that has not been lowered yet; one that is started later keeps its share.
 */
export function lowerNewThreads(steps: number): void {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform !== "linux") return;
  try {
    const own = getPriority();
    const threads = readdirSync("/proc/self/task").map(Number);
    // With a /proc from another PID namespace, these numbers would be other programs'.
    if (!threads.includes(process.pid)) return;
    for (const thread of threads) {
      if (thread !== process.pid && getPriority(thread) === own)
        setPriority(thread, Math.min(own + steps, constants.priority.PRIORITY_LOW));
    }
  } catch {
    // A sandbox may forbid it, which costs only punctuality.
  }
}
