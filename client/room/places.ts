// Who stands where. Equal wins and points share a place.
import type { Tally } from "../../shared/rules/state.ts";
import { rich } from "../words/t.ts";
import type { MatchStandings } from "./figures.ts";
import { ordinal } from "./wording.ts";

export interface Placing {
  place: number;
  /** How many snakes or teams there are. */
  of: number;
  shared: boolean;
}

export function placeAmong(rivals: readonly Tally[], { wins, score }: Tally): Placing {
  const gaps = rivals.map((rival) => rival.wins - wins || rival.score - score);
  return {
    place: 1 + gaps.filter((gap) => gap > 0).length,
    of: rivals.length,
    shared: gaps.filter((gap) => gap === 0).length > 1,
  };
}

/** A snake's place, which in a game of teams is its team's. It is `null` for someone who has no snake. */
export function placeOf({ teams, snakes }: MatchStandings, id: string | null | undefined): Placing | null {
  const snake = snakes.find((each) => each.id === id);
  if (!snake) return null;
  const team = snake.team === null ? undefined : teams[snake.team];
  return team ? placeAmong(teams, team) : placeAmong(snakes, snake);
}

/** Such as "Joint 2nd of 5". `place` is the ordinal, or an element that holds it. */
export const wordPlace = <Part>({ of, shared }: Placing, place: Part): Part | string =>
  shared
    ? rich("Joint {place} of {total}", { place, total: of })
    : rich("{place} of {total}", { place, total: of });

export const describePlace = (placing: Placing): string => wordPlace(placing, ordinal(placing.place));
