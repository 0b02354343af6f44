// What makes one tick dearer: the board's area, the snakes' length, or their number?
import { Child } from "../harness/child.ts";
import { printTable, progress } from "../report/output.ts";
import { atMost, TARGETS } from "../report/targets.ts";
import { SETTINGS } from "../scenario.js";
import { median } from "../statistics.ts";
import { interleave, type Part } from "./part.ts";

const USUAL = { width: SETTINGS.width, height: SETTINGS.height, snakes: SETTINGS.maxPlayers, length: 12 };
const BOARDS = [
  { ...USUAL, name: "the usual board" },
  { ...USUAL, name: "200×200", width: 200, height: 200 },
  { ...USUAL, name: "ten times the length", length: 10 * USUAL.length },
  {
    ...USUAL,
    name: "a nearly full board",
    length: Math.floor((0.97 * USUAL.width * USUAL.height) / USUAL.snakes),
  },
  { ...USUAL, name: "twice the snakes", snakes: 2 * USUAL.snakes },
  { ...USUAL, name: "four times the snakes", snakes: 4 * USUAL.snakes },
];
const BATCHES_PER_RUN = 5;

async function timeBoards(batches: number): Promise<number[]> {
  const timer = new Child("The tick timer", "server", ["test/bench/server/tick-timer.js"]);
  const time = (rounds: number) =>
    interleave(BOARDS, rounds, (board) => timer.ask<number>("timeTicks", board));
  try {
    // The first round only warms the compiler.
    await time(1);
    return (await time(batches)).map(([, timesUs]) => median(timesUs));
  } finally {
    await timer.stop();
  }
}

export const tick: Part = async ({ runs }) => {
  progress("tick: timing the rules and the delta encoder");
  const timesUs = await timeBoards(runs * BATCHES_PER_RUN);
  const timed = BOARDS.map((board, index) => ({
    ...board,
    us: timesUs[index],
    growth: timesUs[index] / timesUs[0],
  }));
  printTable("One tick of the rules and the delta encoder, with one fruit eaten and placed", [
    ["With", "Board", "Snakes", "Length", "µs", "×"],
    ...timed.map(({ name, width, height, snakes, length, us, growth }) => [
      name,
      `${width}×${height}`,
      String(snakes),
      String(length),
      us,
      growth,
    ]),
  ]);
  return timed
    .slice(1)
    .filter(({ snakes }) => snakes === USUAL.snakes)
    .map(({ name, growth }) => atMost(`A tick with ${name}, ×`, growth, TARGETS.tickGrowth));
};
