// A match's results. The server and a replay both work them out here, so the two agree.
import type { PlacedResult, Result } from "../protocol/records.ts";
import type { Badge } from "../protocol/snapshot.ts";
import { withPlacings } from "../rules/places.ts";
import { type Game, isSeatless, type Snake } from "../rules/state.ts";

const MAX_LEAVERS = 64;

/** The points that a player took with them when their snake left the game. */
export interface Leaver extends Omit<Result, "won"> {
  id: string;
}

/** The leavers once this snake has gone too, best first. A computer snake, or one with no points, adds none. */
export function withLeaver(
  leavers: readonly Leaver[],
  snake: Snake,
  { name, bot }: Badge,
): readonly Leaver[] {
  if (snake.bot || snake.score === 0) return leavers;
  const { id } = snake;
  const score = snake.score + (leavers.find((leaver) => leaver.id === id)?.score ?? 0);
  return [...leavers.filter((leaver) => leaver.id !== id), { id, name, bot, score }]
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_LEAVERS);
}

/** Gives a snake that has just joined the points that its player left with. Returns the leavers who are still out. */
export function welcomeBack(leavers: readonly Leaver[], snake: Snake, { settings }: Game): readonly Leaver[] {
  const own = leavers.find(({ id }) => id === snake.id);
  if (!own || settings.returnsFromZero) return leavers;
  snake.score = Math.max(snake.score, own.score);
  return leavers.filter((leaver) => leaver !== own);
}

/** One row for each id, winners first and then by score. Someone who left and came back has all of their points. */
export function resultsOf(
  game: Game,
  badges: ReadonlyMap<string, Badge>,
  leavers: readonly Leaver[],
): PlacedResult[] {
  const gone = { won: false, left: true, team: null, wins: 0, cutOffs: 0 };
  const left = new Map(leavers.map((leaver) => [leaver.id, { ...leaver, ...gone }]));
  const stayed = game.snakes
    .filter((snake) => !isSeatless(snake))
    .map(({ id, score, team, wins, cutOffs }) => {
      const { name, bot } = badges.get(id) as Badge;
      const earlier = left.get(id)?.score ?? 0;
      left.delete(id);
      const won = game.outcome?.matchWinners?.includes(id) ?? false;
      return { id, name, bot, score: earlier + score, won, left: false, team, wins, cutOffs };
    });
  const rows = [...stayed, ...left.values()].sort(
    (a, b) => Number(b.won) - Number(a.won) || b.score - a.score,
  );
  return withPlacings(game, rows);
}
