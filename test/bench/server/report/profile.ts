import type { Profiler, Runtime } from "node:inspector";
import { sum } from "../statistics.ts";
import { printTable } from "./output.ts";

const SHOWN = { functions: 30, files: 15 };

const fileOf = ({ url }: Runtime.CallFrame): string => url.replace(/^.*\/(dist|node_modules)\//, "");

function printTop(
  title: string,
  profiles: Profiler.Profile[],
  count: number,
  nameOf: (frame: Runtime.CallFrame) => string,
) {
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of profiles.flatMap(({ nodes }) => nodes)) {
    if (callFrame.functionName === "(idle)") continue;
    const name = nameOf(callFrame);
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = sum([...hits.values()]);
  const top = [...hits].sort(([, a], [, b]) => b - a).slice(0, count);
  printTable(`${title}, over ${total} busy samples of Snakepit's main thread`, [
    ["", "%"],
    ...top.map(([name, samples]) => [name, (100 * samples) / total]),
  ]);
}

/** A system call's time goes to the native function that made it, such as `writeBuffer`. */
export function printProfiles(profiles: Profiler.Profile[]): void {
  if (profiles.length === 0) return;
  printTop("Self time by function", profiles, SHOWN.functions, (frame) => {
    const place = frame.url && ` ${fileOf(frame)}:${frame.lineNumber + 1}`;
    return `${frame.functionName || "(anonymous)"}${place}`;
  });
  printTop("Self time by file", profiles, SHOWN.files, (frame) => fileOf(frame) || frame.functionName);
}
