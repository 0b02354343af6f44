import { LIMITS } from "../../limits.ts";
import type { Player, PlayerSnake } from "../match/roster.ts";

interface Idler {
  player: Player;
  /** 0 once their time is up. */
  benchedInMs: number;
}

/** Finds the players who have stopped steering, so that their seats can go to people who want them. */
export class IdleWatch {
  /** How much play has gone by since each player last steered. */
  readonly #idleMs = new WeakMap<Player, number>();

  reset(player: Player): void {
    this.#idleMs.set(player, 0);
  }

  /** Counts one tick against everyone who could be steering. Returns those to warn or to bench now. */
  count(playerSnakes: readonly PlayerSnake[], tickMs: number, alone: boolean): Idler[] {
    const idlers: Idler[] = [];
    for (const { player, snake } of playerSnakes) {
      // Someone alone who has yet to press a key holds nobody up.
      if (!snake || player.away || snake.lives === 0 || (alone && snake.direction === null)) continue;
      const before = this.#idleMs.get(player) ?? 0;
      const idleMs = before + tickMs;
      const benchedInMs = Math.max(0, Math.round(LIMITS.idleBenchMs - idleMs));
      const needsWarning = before < LIMITS.idleWarningMs && idleMs >= LIMITS.idleWarningMs;
      this.#idleMs.set(player, idleMs);
      if (needsWarning || benchedInMs === 0) idlers.push({ player, benchedInMs });
    }
    return idlers;
  }
}
