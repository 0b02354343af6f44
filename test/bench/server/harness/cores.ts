import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { sum } from "../statistics.ts";

/** The cores that this process may use; none without taskset. */
function allowedCores(): number[] {
  const { stdout } = spawnSync("taskset", ["-cp", String(process.pid)], { encoding: "utf8" });
  const ranges = stdout?.match(/[\d,-]+(?=\s*$)/)?.[0].split(",") ?? [];
  return ranges.flatMap((range) => {
    const [first, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

const cores = allowedCores();

/** The server gets the later core, because the first tends to take the machine's interrupts. */
export const CORES = cores.length >= 2 ? { generator: cores[0], server: cores[cores.length - 1] } : null;

export type Role = "generator" | "server";

export function pinned(role: Role, command: string[]): string[] {
  return CORES ? ["taskset", "-c", String(CORES[role]), ...command] : command;
}

/** On the server's own core, V8's sampler would mostly get its turn when the server is idle. */
export function moveSamplerAway(pid: number): void {
  if (!CORES) return;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const isSampler = readFileSync(`/proc/${pid}/task/${thread}/comm`, "utf8").startsWith("v8:Prof");
    if (isSampler) spawnSync("taskset", ["-cp", String(CORES.generator), thread]);
  }
}

/** Returns a function that gives the load since now on the benchmark's cores, with 100 for each busy core. */
export function watchCores(): () => number {
  const used = () => cpus().filter((_, core) => !CORES || Object.values(CORES).includes(core));
  const idleMs = () => sum(used().map(({ times }) => times.idle));
  const start = { idleMs: idleMs(), atMs: performance.now() };
  return () => 100 * (used().length - (idleMs() - start.idleMs) / (performance.now() - start.atMs));
}
