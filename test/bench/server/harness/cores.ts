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

/** Linux counts it in hundredths of a second, in the eighth column. */
function stolenMs(core: number): number {
  if (process.platform !== "linux") return 0;
  const columns = readFileSync("/proc/stat", "utf8").match(new RegExp(`^cpu${core} (.*)`, "m"));
  return 10 * Number(columns?.[1].split(" ")[7] ?? 0);
}

export interface CoreLoad {
  busyPercent: number;
  /** A virtual core had work to do, and its host ran something else. */
  stolenPercent: number;
}

/** Returns a function that gives the load since now on the benchmark's cores, with 100 for each whole core. */
export function watchCores(): () => CoreLoad {
  const used = CORES ? Object.values(CORES) : [...cpus().keys()];
  const read = () => ({
    idleMs: sum(cpus().map(({ times }, core) => (used.includes(core) ? times.idle : 0))),
    stolenMs: sum(used.map(stolenMs)),
    atMs: performance.now(),
  });
  const start = read();
  return () => {
    const end = read();
    const percent = (name: "idleMs" | "stolenMs") =>
      (100 * (end[name] - start[name])) / (end.atMs - start.atMs);
    return { busyPercent: 100 * used.length - percent("idleMs"), stolenPercent: percent("stolenMs") };
  };
}
