import { LIMITS } from "../../limits.ts";

/** The identities of a player and of someone whom they have muted. Part of a stored room. */
export type Mute = [by: string, of: string];

/** Who has muted whom in a room. The room only remembers it: each page hides the lines itself. */
export class Mutes {
  /** The latest is at the end. */
  #mutes: Mute[];

  constructor(saved: Mute[] = []) {
    this.#mutes = saved;
  }

  save(): Mute[] {
    return this.#mutes;
  }

  /** The identities that this player has muted. */
  of(player: string): string[] {
    return this.#mutes.flatMap(([by, of]) => (by === player ? of : []));
  }

  /** When there are too many, whoever has the most loses their oldest. */
  set(by: string, of: string, on: boolean): void {
    this.#mutes = this.#mutes.filter((mute) => mute[0] !== by || mute[1] !== of);
    if (on && by !== of) this.#mutes.push([by, of]);
    if (this.#mutes.length <= LIMITS.mutesPerRoom) return;
    const counts = new Map<string, number>();
    for (const [player] of this.#mutes) counts.set(player, (counts.get(player) ?? 0) + 1);
    const most = Math.max(...counts.values());
    this.#mutes.splice(
      this.#mutes.findIndex(([player]) => counts.get(player) === most),
      1,
    );
  }

  /** With `null`, the mutes by and of this player go. */
  move(from: string, to: string | null): void {
    for (const mute of this.#mutes.splice(0)) {
      const [by, of] = mute.map((identity) => (identity === from ? to : identity));
      if (by && of) this.set(by, of, true);
    }
  }
}
