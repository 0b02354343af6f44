import { isDeepStrictEqual } from "node:util";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import { oneAtATime } from "../../lib/async.ts";
import type { OpenRoom } from "../../rooms/interfaces.ts";
import type { Member } from "../../rooms/members/member.ts";
import { setProfile } from "../../rooms/members/profiles.ts";
import type { NamePolicy } from "./name-policy.ts";
import { Rulings } from "./rulings.ts";

/** Keeps the names in this node's rooms in line with the owner's rulings, and with what a classroom has dealt. */
export class NameKeeper {
  /** Reads the rulings again, and has every room follow any change. */
  readonly catchUp = oneAtATime(() => this.#catchUp());
  readonly orders = { enforceRulings: (): Promise<true> => this.catchUp().then(() => true) };
  readonly #node: ClusterNode;
  readonly #names: NamePolicy;
  readonly #beingNamed = new WeakSet<Member>();

  constructor(node: ClusterNode, names: NamePolicy) {
    this.#node = node;
    this.#names = names;
  }

  /** A newcomer has their name already. This is for someone who comes back to an older seat, or joins another player. */
  readonly opened = (room: OpenRoom): void => {
    if (this.#names.isClassroom) room.events.on("changed", () => this.#namePupils(room));
  };

  async #catchUp(): Promise<void> {
    const rows = await this.#node.store.query("readRulings");
    if (isDeepStrictEqual(rows, this.#names.rulings.rows)) return;
    this.#names.follow(new Rulings(rows));
    for (const room of this.#node.registry.rooms) {
      room.update(() => {
        // Setting a room up screens its snakes' names again.
        room.configure(room.setup);
        room.broadcast({ type: "names-reviewed" });
      });
      if (this.#names.isClassroom) this.#namePupils(room);
    }
  }

  #namePupils(room: OpenRoom): void {
    for (const member of room.members.all) {
      // Without a secret, there is no player to have a name.
      const isPupil = member.client && member.identity !== member.tokenHash;
      if (isPupil && !this.#beingNamed.has(member) && !this.#names.isOwn(member.identity, member.name))
        void this.#name(room, member);
    }
  }

  async #name(room: OpenRoom, member: Member): Promise<void> {
    this.#beingNamed.add(member);
    // While the database is away they keep the name that they have, and the room's next change tries again.
    const name = await this.#names.deal(member.identity, member.client?.budget?.id).catch(() => null);
    if (name) room.update(() => setProfile(room, member, { name }));
    this.#beingNamed.delete(member);
  }
}
