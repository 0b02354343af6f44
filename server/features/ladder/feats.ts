import type { Feats } from "../../../shared/features/ladder/goals.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import type { Replay } from "../../../shared/replay/file-format.ts";
import { distance } from "../../../shared/rules/geometry.ts";
import type { Game, GameEvent, Snake } from "../../../shared/rules/state.ts";

const COUNTED_EVENTS: Partial<Record<GameEvent["type"], "crashes" | "fruit" | "cutOffs" | "pickups">> = {
  death: "crashes",
  eat: "fruit",
  "cut-off": "cutOffs",
  pickup: "pickups",
};

function leadOf({ snakes, teams }: Game, player: Snake | undefined): number {
  const scoreOf = (snake: Snake): number => (teams[snake.team ?? -1] ?? snake).score;
  return (player ? scoreOf(player) : 0) - Math.max(0, ...snakes.filter(({ bot }) => bot).map(scoreOf));
}

/** Plays a match again from its log, and counts what one player did. */
export function featsIn(replay: Pick<Replay, "settings" | "seed" | "log">, playerId: string): Feats {
  const cursor = new Cursor(replay);
  const { game } = cursor;
  const findPlayer = (): Snake | undefined => game.snakes.find(({ id }) => id === playerId);
  // With solid edges, a trip over an edge measures as long as a trip through a portal.
  const flat = { ...replay.settings, edges: "solid" } as const;
  const counts = { crashes: 0, fruit: 0, jumps: 0, boostedMoves: 0, cutOffs: 0, pickups: 0, length: 0 };
  const most = { gain: 0, haul: 0 };
  let bornAtMs = 0;
  let longestLifeMs = 0;

  while (!cursor.atEnd) {
    const { body: bodyBefore, score: scoreBefore = 0 } = findPlayer() ?? {};
    const headBefore = bodyBefore?.head;
    cursor.advance();
    for (const event of game.events.filter(({ id }) => id === playerId)) {
      const feat = COUNTED_EVENTS[event.type];
      if (feat) counts[feat]++;
      if (event.type === "bank") most.haul = Math.max(most.haul, event.amount);
    }
    const { body, boosting, score = 0 } = findPlayer() ?? {};
    if (!body) continue;
    if (body !== bodyBefore) bornAtMs = game.elapsedMs;
    else most.gain = Math.max(most.gain, score - scoreBefore);
    const moved = body === bodyBefore ? distance(flat, headBefore as number, body.head) : 0;
    if (moved > 1) counts.jumps++;
    if (moved > 0 && boosting) counts.boostedMoves++;
    counts.length = Math.max(counts.length, body.length);
    longestLifeMs = Math.max(longestLifeMs, game.elapsedMs - bornAtMs);
  }

  const won = game.outcome?.matchWinners?.includes(playerId) ?? false;
  return {
    won,
    lead: leadOf(game, findPlayer()),
    ...counts,
    ...most,
    seconds: Math.floor(longestLifeMs / 1000),
  };
}
