import { spawnSync } from "node:child_process";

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
