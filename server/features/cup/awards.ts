// Something to be proud of for everyone at a ceremony. Each title goes to one person, and the rest get a feat of their own.
import { type CupAward, type CupRow, type PlayedGame, titleOf } from "../../../shared/features/cup/cup.ts";
import { placeIn, resultOf, sumOver, tableOf, winsIn } from "./table.ts";

/** How well someone has earned an award, and the award. With a merit of 0 or less they have not. */
type Title = (id: string) => [merit: number, award: CupAward];

/** Three games are the fewest in which a start, a finish or steadiness means anything. */
const MIN_GAMES_FOR_FORM = 3;
const PODIUM = 3;

function titlesFor(table: readonly CupRow[], games: readonly PlayedGame[]): Title[] {
  const halfWay = tableOf(table, games.slice(0, Math.ceil(games.length / 2)));
  const counted = (
    kind: "most-wins" | "climber" | "most-cut-offs",
    countOf: (id: string) => number,
  ): Title => {
    return (id) => [countOf(id), { kind, count: countOf(id) }];
  };
  /** How far into the top half of its field someone finished a game. */
  const form = (game: PlayedGame | undefined, id: string): number => {
    const points = game?.results.map((result) => result.points) ?? [];
    return (resultOf(game, id)?.points ?? 0) - points.reduce((sum, each) => sum + each, 0) / points.length;
  };
  const titles = [
    counted("most-wins", (id) => winsIn(games, id)),
    counted("most-cut-offs", (id) => sumOver(games, id, ({ cutOffs }) => cutOffs)),
    counted("climber", (id) => placeIn(halfWay, id) - placeIn(table, id)),
  ];
  if (games.length < MIN_GAMES_FOR_FORM) return titles;
  const spread = (id: string): number => {
    const places = games.map((game) => resultOf(game, id)?.place ?? Infinity);
    return Math.max(...places) - Math.min(...places);
  };
  const isAboveAverage = (id: string): boolean => games.reduce((sum, game) => sum + form(game, id), 0) >= 0;
  return [
    ...titles,
    (id) => [form(games[0], id), { kind: "fast-start" }],
    (id) => [form(games.at(-1), id), { kind: "strong-finish" }],
    (id) => [isAboveAverage(id) ? Math.max(2, table.length / 3) - spread(id) : 0, { kind: "steady" }],
  ];
}

/** Whether a place is worth naming: a win, or one on the podium or in the top half with somebody behind it. */
const isProud = ({ results }: PlayedGame, place: number): boolean =>
  place === 1 ||
  (place <= Math.max(PODIUM, results.length / 2) && results.some((other) => other.place > place));

/** A lead in a game's own feat if there is one, or else a place on the podium, or else the best rival beaten, or else a good place. None names a poor one. */
function ownAward(table: readonly CupRow[], games: readonly PlayedGame[], id: string): CupAward {
  for (const game of games.toReversed()) {
    const award = resultOf(game, id)?.award;
    if (award) return { kind: "feat", award, ...titleOf(game) };
  }
  const finishIn = (game: PlayedGame, who: string): number => resultOf(game, who)?.place ?? Number.NaN;
  const [best] = games.filter((game) => resultOf(game, id)).sort((a, b) => finishIn(a, id) - finishIn(b, id));
  if (!best) return { kind: "good-sport" };
  const place = finishIn(best, id);
  const isShared = best.results.some((result) => result.id !== id && result.place === place);
  const above = table.filter((row) => row.place < placeIn(table, id));
  for (const rival of place <= PODIUM && isProud(best, place) && !isShared ? [] : above) {
    const game = games.find((each) => finishIn(each, id) < finishIn(each, rival.id));
    if (game) return { kind: "upset", name: rival.name, ...titleOf(game) };
  }
  return isProud(best, place) ? { kind: "best-game", ...titleOf(best), place } : { kind: "good-sport" };
}

export function withAwards(table: readonly CupRow[], played: readonly PlayedGame[]): CupRow[] {
  const games = played.filter(({ matchId, isFinal }) => matchId && !isFinal);
  const awards = new Map<string, CupAward>();
  for (const { id, place, points } of table)
    if (place <= 2 && points > 0) awards.set(id, { kind: place === 1 ? "champion" : "runner-up" });
  for (const title of titlesFor(table, games)) {
    const claims = table.filter(({ id }) => !awards.has(id)).map(({ id }) => [id, ...title(id)] as const);
    const [best] = claims.filter(([, merit]) => merit > 0).sort((a, b) => b[1] - a[1]);
    if (best) awards.set(best[0], best[2]);
  }
  return table.map((row) => ({ ...row, award: awards.get(row.id) ?? ownAward(table, games, row.id) }));
}
