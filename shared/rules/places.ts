// Places in a match, and the points that they earn. Both mean the same in every game, so games can be added up.
import type { Game } from "./state.ts";

const POINTS = { first: 100, last: 10 };

interface Scorer {
  id: string;
  score: number;
}

export interface Placing {
  /** From 1. Those who tie, as team-mates do, all have the best of their places. */
  place: number;
  points: number;
}

/** What decides a place, the weightiest first. Someone who has left has only their score, and in some games not that. */
function meritOf({ snakes, teams, settings, outcome }: Game, { id, score }: Scorer): number[] {
  const isRace = settings.winBy === "score";
  const snake = snakes.find((each) => each.id === id);
  if (!snake) return [0, 0, isRace && teams.length === 0 ? 0 : -1, score];
  const side = snakes.filter((each) => each === snake || (snake.team !== null && each.team === snake.team));
  const tally = teams[snake.team ?? -1] ?? { wins: snake.wins, score };
  const outlasted = isRace ? 0 : Math.max(...side.map((each) => each.outlasted));
  return [Number(outcome?.matchWinners?.includes(id) ?? false), tally.wins, outlasted, tally.score];
}

const compare = (a: number[], b: number[]): number =>
  a.map((value, at) => value - (b[at] ?? 0)).find(Boolean) ?? 0;

/** Points fall evenly from the first place to the last. Those who tie share the points of their places. */
export function withPlacings<Row extends Scorer>(game: Game, results: readonly Row[]): (Row & Placing)[] {
  const merits = results.map((result) => meritOf(game, result));
  return results.map((result) => {
    const merit = meritOf(game, result);
    const ahead = merits.filter((other) => compare(other, merit) > 0).length;
    const tied = merits.filter((other) => compare(other, merit) === 0).length - 1;
    const shareBehind = (ahead + tied / 2) / Math.max(1, merits.length - 1);
    return {
      ...result,
      place: ahead + 1,
      points: Math.round(POINTS.first - (POINTS.first - POINTS.last) * shareBehind),
    };
  });
}
