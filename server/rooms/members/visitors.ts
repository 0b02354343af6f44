import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { LIMITS } from "../../limits.ts";
import type { Member } from "./member.ts";

/** Someone who has been in the room and holds no place in it now. Part of a released format. */
export interface Visitor {
  id: string;
  identity: string;
  showedHostToken: boolean;
  /** How they went. */
  exit: "left" | "timed-out" | "kicked" | "banned";
  /** For someone whom the host removed: their name, and when they may return, in milliseconds since 1970. */
  barred?: { name: string; until: number };
  /** For someone whose place timed out: what they get back if they come with their old token. */
  kept?: Pick<Member, "look" | "hat" | "team">;
}

/** Remembers a room's past members, so that someone who comes back with their secret is the same person again. */
export class Visitors {
  /** The one who went last is at the end. */
  #visitors: Visitor[];

  constructor(saved: Visitor[] = []) {
    this.#visitors = saved;
  }

  save(): Visitor[] {
    return this.#visitors;
  }

  /** A person who had several tabs open comes back as their host's tab, or else as the first. */
  find(identity: string): Visitor | undefined {
    const number = ({ id }: Visitor): number => Number(id.slice(1));
    return this.#visitors
      .filter((visitor) => visitor.identity === identity)
      .sort((a, b) => Number(b.showedHostToken) - Number(a.showedHostToken) || number(a) - number(b))[0];
  }

  /** Those who are kept out at this time. */
  barredAt(time: number): Visitor[] {
    return this.#visitors.filter(({ barred }) => barred && barred.until > time);
  }

  /** A room's creator is kept out only if they were removed as its creator, which only the server's owner can do. */
  keepsOut(identity: string, time: number, showsHostToken = false): boolean {
    const isCreator = showsHostToken || this.find(identity)?.showedHostToken;
    return this.barredAt(time).some(
      (each) => each.identity === identity && (each.showedHostToken || !isCreator),
    );
  }

  /** When there are too many, the guest who went longest ago is forgotten. Hosts and the barred go last. */
  add(visitor: Visitor): void {
    const visitors = [...this.#visitors, visitor];
    const oldestGuest = visitors.findIndex(({ showedHostToken, barred }) => !showedHostToken && !barred);
    if (visitors.length > LIMITS.visitorsPerRoom) visitors.splice(Math.max(0, oldestGuest), 1);
    this.#visitors = visitors;
  }

  /** Lets someone whom the host removed come back, even into a locked room. */
  readmit(id: string, time: number): void {
    const visitor = this.barredAt(time).find((barred) => barred.id === id);
    if (!visitor) throw new Refusal("not-allowed", msg("Nobody with that id is being kept out."));
    this.move(visitor.identity, null);
    this.add({ ...visitor, exit: "left", barred: undefined });
  }

  /** With `null`, the person is forgotten. */
  move(from: string, to: string | null): void {
    this.#visitors = this.#visitors.flatMap((visitor) =>
      visitor.identity !== from ? visitor : to === null ? [] : { ...visitor, identity: to },
    );
  }

  remove(visitor: Visitor): void {
    this.#visitors = this.#visitors.filter((other) => other !== visitor);
  }
}
