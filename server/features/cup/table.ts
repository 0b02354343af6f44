// A cup's table. It is worked out from the games played, so the two cannot disagree.
import type { CupRow, PlayedGame } from "../../../shared/features/cup/cup.ts";
import { isCooperative } from "../../../shared/games/index.ts";
import { isModeFeat } from "../../../shared/protocol/records.ts";
import type { Finisher, MatchResult } from "../../rooms/match/spec.ts";

/** Someone who has had a seat during the cup. */
export interface Competitor extends Pick<CupRow, "id" | "name" | "colour" | "pattern"> {
  /** Set for someone who was kicked or banned. They have no row, unless they are let back to a seat. */
  isOut?: true;
}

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
  games.filter((game) => !game.noWinner && resultOf(game, id)?.place === 1).length;

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Points count first, then games won, then the points of the latest game. Those who are still level share a place. */
function rank(
  competitors: readonly Competitor[],
  games: readonly PlayedGame[],
): Omit<CupRow, "placeBefore">[] {
  const tallies = competitors.map((competitor) => ({
    competitor,
    points: sumOver(games, competitor.id, ({ points }) => points),
    wins: winsIn(games, competitor.id),
    gained: resultOf(games.at(-1), competitor.id)?.points ?? 0,
  }));
  return tallies.map(({ competitor, points, wins, gained }) => {
    const ahead = tallies.filter(
      (other) => (other.points - points || other.wins - wins || other.gained - gained) > 0,
    );
    return { ...competitor, place: ahead.length + 1, points, gained, award: null };
  });
}

/** Best first, and within a shared place by name. */
export function tableOf(competitors: readonly Competitor[], games: readonly PlayedGame[]): CupRow[] {
  const running = competitors.filter(({ isOut }) => !isOut);
  const before = rank(running, games.slice(0, -1));
  return rank(running, games)
    .map((row, index) => ({ ...row, placeBefore: (before[index] as CupRow).place }))
    .sort((a, b) => a.place - b.place || byName(a.name, b.name));
}

export const placeIn = (table: readonly CupRow[], id: string): number =>
  table.find((row) => row.id === id)?.place ?? Infinity;

/** Says so if a match that was played had no winner. In a cooperative game, all who stay are one side. */
export function verdictOf({
  finishers,
  spec,
}: Pick<MatchResult, "finishers" | "spec">): Pick<PlayedGame, "noWinner"> {
  if (finishers.some(({ won }) => won)) return {};
  const firstSides = new Set(finishers.flatMap(({ id, team, place }) => (place === 1 ? (team ?? id) : [])));
  return { noWinner: firstSides.size > 1 && !isCooperative(spec.settings) ? "draw" : "no-rivals" };
}

/** Computer snakes take places, but get no row. */
export function scoreGame(table: readonly CupRow[], finishers: readonly Finisher[], weight: number): Results {
  return finishers
    .filter(({ id }) => table.some((row) => row.id === id))
    .map(({ id, place, points, cutOffs, award }) => ({
      id,
      place,
      points: Math.round(weight * points),
      cutOffs,
      ...(award && award.claim !== "own" && isModeFeat(award.feat) && { award }),
    }));
}

/**
 * The final's winner takes the cup. After a dead heat, that is whichever of the two was ahead before it, and both if
 * neither was. A stand-in cannot win it from someone who is `present`.
 */
export function scoreFinal(
  table: readonly CupRow[],
  finishers: readonly Finisher[],
  present: readonly string[],
): Pick<PlayedGame, "results" | "forfeitedBy"> {
  const scored = scoreGame(table, finishers, 0);
  const compare = (a: Results[number], b: Results[number]): number =>
    a.place - b.place || placeIn(table, a.id) - placeIn(table, b.id);
  const bestOf = (field: Results): Results => field.filter((a) => field.every((b) => compare(a, b) <= 0));
  const attending = scored.filter(({ id }) => present.includes(id));
  const winners = bestOf(attending.length > 0 ? attending : scored);
  const behind = (table[0]?.points ?? 0) - (table.find(({ id }) => id === winners[0]?.id)?.points ?? 0);
  const points = Math.max(FINAL_POINTS, behind + 1);
  const results = scored.map((result) =>
    winners.includes(result) ? { ...result, place: 1, points } : { ...result, place: 2 },
  );
  const forfeited = bestOf(scored).find((result) => !winners.includes(result));
  return forfeited ? { results, forfeitedBy: forfeited.id } : { results };
}
