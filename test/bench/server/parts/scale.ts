// Does a player cost more on a busier server?
import { fullRooms, trial } from "../harness/trial.ts";
import { printFigures } from "../report/figures.ts";
import { progressOf } from "../report/output.ts";
import { atMost } from "../report/targets.ts";
import { medians } from "../statistics.ts";
import { interleave, type Part, smallLoadOf } from "./part.ts";

/** Keeps the whole benchmark short: the two loads differ by more than a longer window would settle. */
const LONGEST_SECONDS = 5;

export const scale: Part = async ({ rooms, runs, warmup, seconds, turns }) => {
  const timing = { warmup, seconds: Math.min(seconds, LONGEST_SECONDS) };
  const loads = [smallLoadOf(rooms), rooms];
  const results = await interleave(loads, runs, async (load, round) => {
    const figures = await trial("snakepit", (measure) => measure(fullRooms(load, turns), timing));
    progressOf(`scale ${round}, ${load} rooms`, figures);
    return figures;
  });
  printFigures(
    "Snakepit under two loads",
    results.map(([load, figures]) => [`${load} rooms`, figures]),
  );
  const [few, many] = results.map(([, figures]) => medians(figures).cpuUs);
  return [atMost(`CPU per player at ${rooms} rooms against ${loads[0]}, ×`, many / few, 1)];
};
