import type { ContestantId } from "../contestants.ts";
import type { Timing } from "../harness/trial.ts";
import type { Load } from "../load/generator.ts";
import type { Verdict } from "../report/targets.ts";

export interface Options extends Timing {
  rooms: number;
  runs: number;
  turns: Load["turns"];
  only?: ContestantId[];
  profile?: boolean;
  chart?: string;
}

/** Measures, prints its table, and judges Snakepit's targets. */
export type Part = (options: Options) => Promise<Verdict[]>;

/** 20 rooms against 200. */
export const smallLoadOf = (rooms: number): number => Math.ceil(rooms / 10);

/** Runs each entry once a round, each round starting one entry later, so that a noisy minute falls on all alike. */
export async function interleave<Entry, Result>(
  entries: readonly Entry[],
  rounds: number,
  run: (entry: Entry, round: string) => Promise<Result>,
): Promise<[Entry, Result[]][]> {
  const results = entries.map((entry): [Entry, Result[]] => [entry, []]);
  for (let round = 0; round < rounds; round++) {
    for (let place = 0; place < entries.length; place++) {
      const [entry, runs] = results[(round + place) % entries.length];
      runs.push(await run(entry, `${round + 1}/${rounds}`));
    }
  }
  return results;
}
