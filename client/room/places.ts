// Who stands where. Equal wins and points share a place.
import type { Tally } from "../../shared/rules/state.ts";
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

export const describePlace = ({ place, of, shared }: Placing): string =>
  `${shared ? "Joint " : ""}${ordinal(place)} of ${of}`;
