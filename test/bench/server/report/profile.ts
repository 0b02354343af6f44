import type { Profiler, Runtime } from "node:inspector";
import { sum } from "../statistics.ts";
import { printTable } from "./output.ts";

const FUNCTIONS_SHOWN = 40;
const IDLE = ["(idle)", "doze"];

function nameOf({ functionName, url, lineNumber }: Runtime.CallFrame): string {
  const place = url && ` ${url.replace(/^.*\/(dist|node_modules)\//, "")}:${lineNumber + 1}`;
  return `${functionName || "(anonymous)"}${place}`;
}

/** A system call's time goes to the native function that made it, such as `writeBuffer`. */
export function printProfiles(profiles: Profiler.Profile[]): void {
  if (profiles.length === 0) return;
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of profiles.flatMap(({ nodes }) => nodes)) {
    if (IDLE.includes(callFrame.functionName)) continue;
    const name = nameOf(callFrame);
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = sum([...hits.values()]);
  const top = [...hits].sort(([, a], [, b]) => b - a).slice(0, FUNCTIONS_SHOWN);
  printTable(`Self time by function, over ${total} busy samples of Snakepit's main thread`, [
    ["", "%"],
    ...top.map(([name, samples]) => [name, (100 * samples) / total]),
  ]);
}
