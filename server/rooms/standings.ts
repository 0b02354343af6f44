import type { Standing } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "./limits.ts";
import type { Match } from "./match.ts";

/** A room's table with one more match added, best first. */
export function addToStandings(standings: readonly Standing[], { game, cast }: Match): Standing[] {
  const rows = new Map(standings.map((row) => [row.id, row]));
  for (const { id, bot, score } of game.snakes) {
    const before = rows.get(id) ?? { matches: 0, wins: 0, score: 0 };
    rows.set(id, {
      id,
      name: cast.badges.get(id)?.name ?? id,
      bot,
      matches: before.matches + 1,
      wins: before.wins + Number(game.outcome?.matchWinners?.includes(id) ?? false),
      score: before.score + score,
    });
  }
  return [...rows.values()]
    .sort((a, b) => b.wins - a.wins || b.score - a.score)
    .slice(0, LIMITS.standingsPerRoom);
}
