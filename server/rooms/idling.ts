import { LIMITS } from "./limits.ts";
import type { Match } from "./match.ts";
import { isAway, type Member, tell } from "./member.ts";

/** Counts one tick of play against everyone who could be steering. Returns those whose time is up. */
export function findIdlers({ game, cast }: Match, alone: boolean): Member[] {
  const idlers: Member[] = [];
  for (const { player, snake } of cast.parts) {
    // Someone alone who has yet to press a key holds nobody up.
    if (!snake || isAway(player) || snake.lives === 0 || (alone && snake.direction === null)) continue;
    const warned = player.idleMs >= LIMITS.idleWarningMs;
    player.idleMs += game.tickMs;
    if (player.idleMs >= LIMITS.idleBenchMs) idlers.push(player);
    else if (!warned && player.idleMs >= LIMITS.idleWarningMs) {
      tell(player, { type: "idle", benchedInMs: Math.round(LIMITS.idleBenchMs - player.idleMs) });
    }
  }
  return idlers;
}
