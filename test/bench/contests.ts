// What the benchmarks of a game's balance share. Matches are seeded, so their figures repeat exactly.
import { autoplay, newGame } from "../support/games.ts";
import { shareWithInterval } from "./intervals.ts";

/** Nothing was tuned on seeds from 100000 up. To tune, set `FIRST_SEED=0`. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 100_000);
/** Multiplies the number of matches, for a quick look or a close one. */
const SCALE = Number(process.env.SCALE ?? 1);

export const overSeeds = (count, play) =>
  Array.from({ length: Math.ceil(count * SCALE) }, (_, index) => play(FIRST_SEED + index));

export function report(figure, measured, isMet = true) {
  console.log(`${figure}: ${measured}${isMet ? "" : " (missed)"}`);
  if (!isMet) process.exitCode = 1;
}

/** Reports how many of the results are true, and whether their share is as it should be. */
export function reportShare(figure, results, isMet = (_share) => true) {
  const count = results.filter(Boolean).length;
  const measured = `${count} of ${results.length}, ${shareWithInterval(count, results.length)}%`;
  report(figure, measured, isMet(count / results.length));
}

/** A snake's team, or else its place among the snakes. */
const sideOf = (game, snake) => snake.team ?? game.snakes.indexOf(snake);

/** The side that is ahead, or `null` in a tie. */
function leaderOf({ teams, snakes }) {
  const scores = (teams.length > 0 ? teams : snakes).map(({ score }) => score);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

/**
 * Plays one round, in which `styleOf(game, snake)` steers every snake. `leads` has each side that took the lead, and
 * when. A tie leaves the lead where it was.
 */
export function playMatch(preset, seed, overrides, styleOf, afterTick = (_game) => {}) {
  const game = newGame(preset, { seed, people: 0, ...overrides });
  const tick = autoplay(game, seed, (snake) => styleOf(game, snake));
  const leads = [];
  while (!game.outcome) {
    tick();
    afterTick(game);
    const side = leaderOf(game);
    if (side !== null && side !== leads.at(-1)?.side) leads.push({ side, atMs: game.elapsedMs });
  }
  return { game, leads, winner: leaderOf(game) };
}

export const leaderAt = ({ leads }, ms) => leads.findLast(({ atMs }) => atMs <= ms)?.side ?? null;

export const leadChangesInLast = ({ game, leads }, ms) =>
  leads.length > 1 && leads.at(-1).atMs > game.elapsedMs - ms;

/** Whether `first` beat `second` in each match. Every seed is played from both sides, and a draw is no win. */
export function contest(preset, seeds, overrides, first, second) {
  const winsFrom = (seed, side) =>
    playMatch(preset, seed, overrides, (game, snake) =>
      (sideOf(game, snake) === side ? first : second)(game, snake),
    ).winner === side;
  return overSeeds(seeds, (seed) => [winsFrom(seed, 0), winsFrom(seed, 1)]).flat();
}

/** Runs the parts that the command line names, or else all of them. */
export function runParts(parts) {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !Object.hasOwn(parts, name));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(", ")}.`);
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) parts[name]();
}
