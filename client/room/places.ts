// A player's place, as the standings give it, and in words.
import { rich } from "../words/t.ts";
import type { MatchStandings } from "./figures.ts";
import { ordinal } from "./wording.ts";

export interface Placing {
  place: number;
  /** How many snakes or teams there are. */
  of: number;
  shared: boolean;
}

/** A snake's place, which in a game of teams is its team's. It is `null` for someone who has no snake, or left their team. */
export function placeOf({ teams, snakes }: MatchStandings, id: string | null | undefined): Placing | null {
  const snake = snakes.find((each) => each.id === id);
  const rivals: readonly { place: number | null }[] = teams.length > 0 ? teams : snakes;
  const place = teams.length > 0 ? teams[snake?.team ?? -1]?.place : snake?.place;
  if (!place) return null;
  return { place, of: rivals.length, shared: rivals.filter((rival) => rival.place === place).length > 1 };
}

/** Such as "Joint 2nd of 5". `place` is the ordinal, or an element that holds it. */
export const wordPlace = <Part>({ of, shared }: Placing, place: Part): Part | string =>
  shared
    ? rich("Joint {place} of {total}", { place, total: of })
    : rich("{place} of {total}", { place, total: of });

export const describePlace = (placing: Placing): string => wordPlace(placing, ordinal(placing.place));
