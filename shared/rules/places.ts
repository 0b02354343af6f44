// Places in a match, and the points that they earn. Both mean the same in every game, so games can be added up.
import { type Side, sidesOf } from "./outcome.ts";
import { type Game, isSeatless, type Tally } from "./state.ts";

const POINTS = { first: 100, last: 10 };

interface Scorer extends Tally {
  id: string;
}

export interface Placing {
  /** From 1. Those who tie, as team-mates do, all have the best of their places. */
  place: number;
  /** The place of their team among the teams. It is `null` without teams, and for someone who left. */
  teamPlace: number | null;
  points: number;
}

/** The figures that decide a place, the most important first. */
type Merit = readonly number[];

const compare = (a: Merit, b: Merit): number => a.map((value, at) => value - (b[at] ?? 0)).find(Boolean) ?? 0;

/** One more than the number of those ahead. */
export const placeAmong = (all: readonly Merit[], own: Merit): number =>
  1 + all.filter((other) => compare(other, own) > 0).length;

function meritOf({ settings, outcome }: Game, { tally, members }: Side): Merit {
  const won = members.some(({ id }) => outcome?.matchWinners?.includes(id));
  const outlasted = settings.winBy === "score" ? 0 : Math.max(...members.map((snake) => snake.outlasted));
  return [Number(won), tally.wins, outlasted, tally.score];
}

/** In a draw the best sides share first place. So for them, the first figure that differs and all later ones are ignored. */
function drawn(merits: readonly Merit[]): Merit[] {
  const [best = [], next = best] = merits.toSorted((a, b) => compare(b, a));
  const parting = best.findIndex((value, at) => value !== next[at]);
  const level = parting < 0 ? best : best.slice(0, parting);
  return merits.map((merit) => (compare(level, merit) === 0 ? best : merit));
}

/**
 * Whoever has left is placed after all who stayed, by rounds won and then score. Points fall evenly from the first
 * place to the last, and those who tie share the points of their places.
 */
export function withPlacings<Row extends Scorer>(game: Game, rows: readonly Row[]): (Row & Placing)[] {
  const sides = sidesOf(game).filter(({ members }) => !members.some(isSeatless));
  const earned = sides.map((side) => meritOf(game, side));
  const sideMerits = game.outcome?.matchWinners?.length === 0 ? drawn(earned) : earned;
  const ofSide = rows.map(
    ({ id }) => sideMerits[sides.findIndex(({ members }) => members.some((snake) => snake.id === id))],
  );
  const merits = rows.map(({ wins, score }, index) => ofSide[index] ?? [-1, wins, score]);
  return rows.map((row, index) => {
    const [merit, sideMerit] = [merits[index] as Merit, ofSide[index]];
    const place = placeAmong(merits, merit);
    const tied = merits.filter((other) => compare(other, merit) === 0).length - 1;
    const shareBehind = (place - 1 + tied / 2) / Math.max(1, merits.length - 1);
    return {
      ...row,
      place,
      teamPlace: sideMerit && game.teams.length > 0 ? placeAmong(sideMerits, sideMerit) : null,
      points: Math.round(POINTS.first - (POINTS.first - POINTS.last) * shareBehind),
    };
  });
}
