// A person may have had several ids in a room: one for each tab or device, and those of players since joined to them.
// One of them stands for the person in the standings and in features' tables: that of the seat which they are using.

import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import type { OpenRoom, RoomPeople } from "./interfaces.ts";
import type { Finisher } from "./match/spec.ts";
import { KICKED_MESSAGE } from "./members/admission.ts";
import { dismiss, expel } from "./members/exits.ts";
import { type Client, type Member, tell } from "./members/member.ts";
import { setProfile } from "./members/profiles.ts";
import { DEFAULT_SETUP } from "./setup.ts";

/** What has become of the players and devices that a room knows. */
export interface PlayerChanges {
  /** For each identity that is no more: the one that it was joined to, or `null` if it was erased. */
  moved: Record<string, string | null>;
  withdrawn: readonly string[];
}

const disowned = (): Refusal => new Refusal("kicked", msg("This device is no longer that player."));

/** Keeps each person one in a room, whatever ids they have had. */
export class People implements RoomPeople {
  readonly #room: OpenRoom;
  /** The muted ids that each client was last sent. */
  readonly #toldMutes = new WeakMap<Client, string>();

  constructor(room: OpenRoom) {
    this.#room = room;
  }

  idOf({ id, identity, bot }: Pick<Finisher, "id" | "identity" | "bot">): string {
    return (identity && !bot && this.#leadOf(identity)) || id;
  }

  get players(): Member[] {
    return this.#room.players.filter((member) => this.idOf(member) === member.id);
  }

  playersOf(ids: readonly string[]): { id: string; player: string }[] {
    return [...this.#idsByIdentity()].flatMap(([player, own]) =>
      ids.filter((id) => own.has(id)).map((id) => ({ id, player })),
    );
  }

  bestOf(finishers: readonly Finisher[]): Finisher[] {
    const renamed = finishers.map((finisher) => ({ ...finisher, id: this.idOf(finisher) }));
    return renamed.filter((each) => each === renamed.find(({ id }) => id === each.id));
  }

  mute(member: Member, ids: readonly string[], on: boolean): void {
    const room = this.#room;
    for (const [identity, own] of this.#idsByIdentity())
      if (ids.some((id) => own.has(id))) room.members.mutes.set(member.identity, identity, on);
    if (member.client) this.#toldMutes.set(member.client, "unanswered");
    room.events.emit("changed");
  }

  /** Call after any change to the members. */
  review(): void {
    const { members, history } = this.#room;
    const known = this.#idsByIdentity();
    const isProgram = (id: string): boolean => members.all.some((each) => each.id === id && each.bot);
    for (const [identity, ids] of known) {
      const lead = ids.size > 1 && this.#leadOf(identity);
      if (!lead) continue;
      history.merge(identity, lead);
      for (const id of ids) if (id !== lead && !isProgram(id)) this.#tellFeatures(id, lead);
    }
    for (const member of members.all) {
      const { client, identity } = member;
      const ids = members.mutes.of(identity).flatMap((muted) => [...(known.get(muted) ?? [])]);
      if (!client || (this.#toldMutes.get(client) ?? "") === ids.join()) continue;
      this.#toldMutes.set(client, ids.join());
      tell(member, { type: "muted", ids });
    }
  }

  /** Whether any of this is news to the room. */
  areAmong({ moved, withdrawn }: PlayerChanges): boolean {
    return (
      this.identities.some((identity) => identity in moved) ||
      this.#room.members.tokenHolders.some(({ device }) => withdrawn.includes(device))
    );
  }

  /** Call within the room's `update`. */
  follow({ moved, withdrawn }: PlayerChanges): void {
    const room = this.#room;
    const { members } = room;
    const ids = this.#idsByIdentity();
    const arrivalOf = (identity: string): number =>
      Math.min(...[...(ids.get(identity) ?? ["p0"])].map((id) => Number(id.slice(1))));
    // Of several who are joined to a player that has never been here, the first to have come gives the name.
    const gone = this.identities.filter((each) => each in moved).sort((a, b) => arrivalOf(a) - arrivalOf(b));
    if (withdrawn.includes(members.hostDevice?.device ?? "")) members.voidHostToken();
    for (const member of members.all)
      if (withdrawn.includes(member.device) && moved[member.identity] !== null)
        dismiss(room, member, disowned());
    for (const from of gone) {
      const to = moved[from] ?? null;
      if (to === null) this.#erase(from);
      else this.#join(from, to);
      room.match?.roster.move(from, to);
    }
    room.events.emit("changed");
  }

  get regulars(): string[] {
    return [...this.#idsByIdentity().keys()];
  }

  /** Everyone of whom the room keeps anything. */
  get identities(): string[] {
    const { members, match } = this.#room;
    const all = [
      ...this.regulars,
      ...members.mutes.save().flat(),
      ...(match?.roster.identities ?? []),
      members.creator,
    ];
    return [...new Set(all)].filter((identity) => typeof identity === "string");
  }

  #join(from: string, to: string): void {
    const room = this.#room;
    const { members, history, services } = room;
    const [olderSeat] = members.seatsOf(to);
    const name = olderSeat?.name ?? history.rowOf(to)?.name;
    const look = olderSeat?.look ?? members.visitors.find(to)?.kept?.look;
    const newerSeats = members.seatsOf(from);
    const newer = newerSeats.find(({ client }) => client) ?? newerSeats[0];
    members.move(from, to);
    history.move(from, to);

    const seats = members.seatsOf(to);
    const present = seats.filter(({ client }) => client);
    // Someone who types a code has left the room's page for a moment, and will be back for the newer seat.
    const kept = present.length === 0 && newer ? [newer] : present;
    for (const stale of kept.length > 0 ? seats.filter((seat) => !kept.includes(seat)) : []) {
      // The seat goes to its own person, if they are waiting for one.
      if (stale.role === "player") for (const member of kept) member.queuedAt = -1;
      members.remove(stale, "left");
    }
    if (newer && kept.length === 1 && kept.includes(newer))
      setProfile(room, newer, { name: services.names.takes(name) ? name : undefined, ...look });
    if (seats[0] && members.keepsOut(to)) expel(room, seats[0], new Refusal("kicked", KICKED_MESSAGE));
    const lead = this.#leadOf(to);
    if (lead) history.merge(to, lead, name);
  }

  #erase(identity: string): void {
    const room = this.#room;
    const { members, history, setup } = room;
    const ids = this.#idsByIdentity().get(identity) ?? [];
    // The page names a room after its creator.
    if (members.isCreator(identity)) room.configure({ ...setup, name: DEFAULT_SETUP.name });
    for (const member of members.seatsOf(identity)) dismiss(room, member, disowned());
    members.move(identity, null);
    for (const id of ids) {
      history.forget(id);
      this.#tellFeatures(id, null);
    }
  }

  #tellFeatures(id: string, lead: string | null): void {
    const room = this.#room;
    for (const each of [room.director, ...room.services.hooks]) each.idReplaced?.(room, id, lead);
  }

  #leadOf(identity: string): string | undefined {
    const { members, history } = this.#room;
    const use = ({ role, away, client }: Member): number =>
      4 * Number(role === "player") + 2 * Number(!away) + Number(client !== null);
    const seats = members.seatsOf(identity).filter(({ bot }) => !bot);
    return (
      seats.sort((a, b) => use(b) - use(a))[0] ??
      history.rowOf(identity) ??
      members.visitors.find(identity)
    )?.id;
  }

  #idsByIdentity(): Map<string, Set<string>> {
    const { members, history } = this.#room;
    const rows = Object.entries(history.identities).map(([id, identity]) => ({ id, identity }));
    const known = new Map<string, Set<string>>();
    for (const { id, identity } of [...members.all, ...members.visitors.save(), ...rows])
      known.set(identity, (known.get(identity) ?? new Set<string>()).add(id));
    return known;
  }
}
