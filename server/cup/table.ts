// A cup's table. It is worked out from the games played, so the two cannot disagree.
import type { CupRow, PlayedGame } from "../../shared/protocol/cup.ts";
import type { Finisher } from "../rooms/match/spec.ts";

/** Someone who has had a seat during the cup. */
export type Competitor = Pick<CupRow, "id" | "name" | "colour" | "pattern">;

/** For winning the final, unless it takes more to head the table. */
const FINAL_POINTS = 200;

type Results = PlayedGame["results"];

export const resultOf = (game: PlayedGame | undefined, id: string): Results[number] | undefined =>
  game?.results.find((result) => result.id === id);

export const sumOver = (
  games: readonly PlayedGame[],
  id: string,
  count: (result: Results[number]) => number,
): number =>
  games.flatMap((game) => resultOf(game, id) ?? []).reduce((sum, result) => sum + count(result), 0);

export const winsIn = (games: readonly PlayedGame[], id: string): number =>
  sumOver(games, id, ({ place }) => Number(place === 1));

/** Best first. A tie goes to more wins, then to the better latest game, and then to whoever came first. */
export function tableOf(competitors: readonly Competitor[], games: readonly PlayedGame[]): CupRow[] {
  return competitors
    .map((competitor) => ({
      ...competitor,
      points: sumOver(games, competitor.id, ({ points }) => points),
      gained: resultOf(games.at(-1), competitor.id)?.points ?? 0,
      award: null,
    }))
    .sort((a, b) => b.points - a.points || winsIn(games, b.id) - winsIn(games, a.id) || b.gained - a.gained);
}

/** Computer snakes take places, but get no row. */
export function scoreGame(table: readonly CupRow[], finishers: readonly Finisher[], weight: number): Results {
  return finishers
    .filter(({ id }) => table.some((row) => row.id === id))
    .map(({ id, place, points, cutOffs }) => ({ id, place, points: Math.round(weight * points), cutOffs }));
}

/** The final's winner takes the cup. After a dead heat, that is whichever of the two was ahead before it. */
export function scoreFinal(table: readonly CupRow[], finishers: readonly Finisher[]): Results {
  const results = scoreGame(table, finishers, 0);
  const best = Math.min(...results.map(({ place }) => place));
  const winner = table.find(({ id }) => results.some((result) => result.id === id && result.place === best));
  const points = Math.max(FINAL_POINTS, (table[0]?.points ?? 0) + 1 - (winner?.points ?? 0));
  return results.map((result) =>
    result.id === winner?.id ? { ...result, place: 1, points } : { ...result, place: 2 },
  );
}
