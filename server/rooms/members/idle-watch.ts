import { LIMITS } from "../../limits.ts";
import type { Match } from "../match/match.ts";
import type { Player } from "../match/spec.ts";
import { type Member, tell } from "./member.ts";
import type { SeatedRoom } from "./members.ts";
import { bench } from "./seating.ts";

/** Warns and then benches the players who have stopped steering, so that their seats can go to people who want them. */
export class IdleWatch {
  readonly #room: SeatedRoom;
  /** How much play has gone by since each player last steered. */
  readonly #idleMs = new WeakMap<Player, number>();

  constructor(room: SeatedRoom) {
    this.#room = room;
  }

  reset(player: Player): void {
    this.#idleMs.set(player, 0);
  }

  /** Counts one tick against everyone who could be steering. */
  count({ roster, game }: Match): void {
    const alone = this.#room.members.all.length === 1;
    for (const { player, snake } of roster.playerSnakes) {
      // Someone alone who has yet to press a key holds nobody up.
      if (!snake || player.away || snake.lives === 0 || (alone && snake.direction === null)) continue;
      const before = this.#idleMs.get(player) ?? 0;
      const idleMs = before + game.tickMs;
      const benchedInMs = Math.max(0, Math.round(LIMITS.idleBenchMs - idleMs));
      this.#idleMs.set(player, idleMs);
      if (benchedInMs === 0) this.#bench(player as Member);
      else if (before < LIMITS.idleWarningMs && idleMs >= LIMITS.idleWarningMs)
        tell(player as Member, { type: "idle", benchedInMs });
    }
  }

  #bench(member: Member): void {
    this.#room.update(() => bench(this.#room, member, false));
  }
}
