// From spawning the built server, with a new database, to its printing the address that it listens on.
import { withServer } from "../harness/trial.ts";
import { format, progress } from "../report/output.ts";
import { below, TARGETS } from "../report/targets.ts";
import { median } from "../statistics.ts";
import type { Part } from "./part.ts";

export const start: Part = async ({ runs }) => {
  const timesMs: number[] = [];
  while (timesMs.length < runs) {
    const spawnedAt = performance.now();
    timesMs.push(await withServer("snakepit", async () => performance.now() - spawnedAt));
  }
  progress(`start: ${timesMs.map(format).join(", ")} ms`);
  return [below("Start to listening, ms", median(timesMs), TARGETS.startMs)];
};
