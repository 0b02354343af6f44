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

/**
 * The final's winner takes the cup. After a dead heat, that is whichever of the two was ahead before it. A stand-in
 * cannot win it from someone who is `present`.
 */
export function scoreFinal(
  table: readonly CupRow[],
  finishers: readonly Finisher[],
  present: readonly string[],
): Pick<PlayedGame, "results" | "forfeitedBy"> {
  const scored = scoreGame(table, finishers, 0);
  const rowOf = (id: string): number => table.findIndex((row) => row.id === id);
  const order = scored.toSorted((a, b) => a.place - b.place || rowOf(a.id) - rowOf(b.id)).map(({ id }) => id);
  const winner = order.find((id) => present.includes(id)) ?? order[0];
  const behind = (table[0]?.points ?? 0) - (table.find(({ id }) => id === winner)?.points ?? 0);
  const points = Math.max(FINAL_POINTS, behind + 1);
  const results = scored.map((result) =>
    result.id === winner ? { ...result, place: 1, points } : { ...result, place: 2 },
  );
  return winner === order[0] ? { results } : { results, forfeitedBy: order[0] };
}
