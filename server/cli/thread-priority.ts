import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";

/**
 * V8 compiles and collects garbage on four threads of its own. On one core they leave the rooms a fifth of the time,
 * and ticks run late until they finish. This lowers every thread so far, which includes those that read files; one
 * that is started later keeps its share.
 */
export function lowerBackgroundThreads(): void {
  // Elsewhere a priority belongs to the whole process.
  if (process.platform !== "linux") return;
  try {
    const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;
    const lower = Math.min(getPriority() + PRIORITY_BELOW_NORMAL, PRIORITY_LOW);
    const threads = readdirSync("/proc/self/task").map(Number);
    // With a /proc from another PID namespace, these numbers would be other programs'.
    if (!threads.includes(process.pid)) return;
    for (const thread of threads) if (thread !== process.pid) setPriority(thread, lower);
  } catch {
    // A sandbox may forbid it, which costs only punctuality.
  }
}
