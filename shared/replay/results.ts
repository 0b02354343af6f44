// A match's results. The server and a replay both work them out here, so the two agree.
import type { PlacedResult, Result } from "../protocol/records.ts";
import type { Badge } from "../protocol/snapshot.ts";
import { scoresRestart } from "../rules/game.ts";
import { withPlacings } from "../rules/places.ts";
import { type Game, isSeatless, type Snake } from "../rules/state.ts";

const MAX_LEAVERS = 64;

type Earnings = Pick<Snake, "score" | "wins" | "cutOffs">;

/** What a player took with them when their snake left the game. */
export interface Leaver extends Omit<Result, "won">, Earnings {
  id: string;
}

const hasEarned = ({ score, wins, cutOffs }: Earnings): boolean => score > 0 || wins > 0 || cutOffs > 0;

const added = (own: Earnings, earlier: Earnings | undefined): Earnings => ({
  score: own.score + (earlier?.score ?? 0),
  wins: own.wins + (earlier?.wins ?? 0),
  cutOffs: own.cutOffs + (earlier?.cutOffs ?? 0),
});

/** The leavers once this snake has gone too, best first. A computer snake, or one that has earned nothing, adds none. */
export function withLeaver(
  leavers: readonly Leaver[],
  snake: Snake,
  { name, bot }: Badge,
  { settings, mode }: Game,
): readonly Leaver[] {
  const { id, wins, cutOffs } = snake;
  const score = mode?.scoreIsHeld ? 0 : snake.score;
  const kept = settings.leaversLoseWins ? { score, wins: 0, cutOffs: 0 } : { score, wins, cutOffs };
  if (snake.bot || !hasEarned(kept)) return leavers;
  const earlier = leavers.find((leaver) => leaver.id === id);
  return [...leavers.filter((leaver) => leaver !== earlier), { id, name, bot, ...added(kept, earlier) }]
    .sort((a, b) => b.wins - a.wins || b.score - a.score)
    .slice(0, MAX_LEAVERS);
}

/** The leavers as a round begins. Where scores start from 0, they keep only their rounds won, as everyone does. */
export function leaversInNewRound(leavers: readonly Leaver[], game: Game): readonly Leaver[] {
  if (!scoresRestart(game)) return leavers;
  return leavers.map((leaver) => ({ ...leaver, score: 0, cutOffs: 0 })).filter(hasEarned);
}

/** Gives a snake that has just joined what its player left with. Returns the leavers who are still out. */
export function welcomeBack(leavers: readonly Leaver[], snake: Snake, { settings }: Game): readonly Leaver[] {
  const own = leavers.find(({ id }) => id === snake.id);
  if (!own || settings.returnsFromZero) return leavers;
  snake.score = Math.max(snake.score, own.score);
  snake.wins = own.wins;
  snake.cutOffs = own.cutOffs;
  return leavers.filter((leaver) => leaver !== own);
}

/** One row for each id, winners first and then by score. Someone who left and came back has all of their points. */
export function resultsOf(
  game: Game,
  badges: ReadonlyMap<string, Badge>,
  leavers: readonly Leaver[],
): PlacedResult[] {
  const gone = { won: false, left: true, team: null };
  const left = new Map(leavers.map((leaver) => [leaver.id, { ...leaver, ...gone }]));
  const stayed = game.snakes
    .filter((snake) => !isSeatless(snake))
    .map((snake) => {
      const { id, team } = snake;
      const { name, bot } = badges.get(id) as Badge;
      const earnings = added(snake, left.get(id));
      left.delete(id);
      const won = game.outcome?.matchWinners?.includes(id) ?? false;
      return { id, name, bot, ...earnings, won, left: false, team };
    });
  const rows = [...stayed, ...left.values()].sort(
    (a, b) => Number(b.won) - Number(a.won) || b.score - a.score,
  );
  return withPlacings(game, rows);
}
