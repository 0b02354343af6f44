import type { Standing } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "../limits.ts";
import type { Finisher } from "./match/spec.ts";
import type { Member } from "./members/member.ts";

/** A room's table across matches. A row follows its player's secret from one visit to the next. */
export class Standings {
  #rows: Standing[];
  #identities: Record<string, string>;

  constructor(rows: Standing[], identities: Record<string, string>) {
    this.#rows = rows;
    this.#identities = identities;
  }

  /** Best first. */
  get rows(): Standing[] {
    return this.#rows;
  }

  /** Whose each row is, by the row's id. */
  get identities(): Record<string, string> {
    return this.#identities;
  }

  add(finishers: readonly Finisher[]): void {
    const rows = new Map(this.#rows.map((row) => [row.id, row]));
    for (const { id, name, score, won, identity } of finishers.filter(({ left }) => !left)) {
      const before = rows.get(id) ?? { matches: 0, wins: 0, score: 0 };
      rows.set(id, {
        id,
        name,
        bot: identity === null,
        matches: before.matches + 1,
        wins: before.wins + Number(won),
        score: before.score + score,
      });
      if (identity) this.#identities[id] = identity;
    }
    this.#rows = [...rows.values()]
      .sort((a, b) => b.wins - a.wins || b.score - a.score)
      .slice(0, LIMITS.standingsPerRoom);
    const kept = Object.entries(this.#identities).filter(([id]) => this.#rows.some((row) => row.id === id));
    this.#identities = Object.fromEntries(kept);
  }

  /** Gives a newcomer the row from their last visit, unless another of their tabs is still connected to it. */
  welcome(newcomer: Member, members: readonly Member[]): void {
    const isFree = (id: string): boolean => !members.some((member) => member.id === id && member.client);
    const row = this.#rows.find(({ id }) => this.#identities[id] === newcomer.identity && isFree(id));
    if (!row) return;
    delete this.#identities[row.id];
    this.#identities[newcomer.id] = newcomer.identity;
    this.#rows = this.#rows.map((other) => (other === row ? { ...row, id: newcomer.id } : other));
  }
}
