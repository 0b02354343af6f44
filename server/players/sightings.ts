import { type Cancel, every } from "../../shared/clock.ts";
import { MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import type { ProfileChange } from "../../shared/protocol/players.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import { oneAtATime } from "../lib/async.ts";
import { cleanText } from "../lib/text.ts";
import type { OpenRoom, RoomHooks } from "../rooms/interfaces.ts";
import type { Member } from "../rooms/members/member.ts";
import { PLAYER_LIMITS, type Sighting } from "./identity.ts";

/** What a message says of its sender's profile, less a name that nobody may have here. */
function profileIn(room: OpenRoom, { name, colour, pattern, hat }: ProfileChange): ProfileChange {
  const taken = room.services.names.takes(name) && cleanText(name ?? "", MAX_NAME_LETTERS);
  const fields = Object.entries({ name: taken || undefined, colour, pattern, hat });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Learns from rooms who has been there and as whom, since a program tells the server in no other way. */
export class Sightings {
  /** Stores what has been noted. If that fails it is dropped, and learnt again at the next visit. */
  readonly flush = oneAtATime(() => this.#flush());
  readonly #node: ClusterNode;
  readonly #waiting = new Map<Member, Sighting>();

  constructor(node: ClusterNode) {
    this.#node = node;
  }

  readonly hooks: RoomHooks = {
    joined: (room, member, request) => {
      const device = member.client?.device;
      if (!device) return;
      const wished = request.screen ? {} : profileIn(room, request);
      this.#note(member, { device, wished });
    },
    handled: (room, member, command) => {
      if (command.type !== "profile" || !member.client?.player || member.screen) return;
      this.#note(member, { chosen: { ...this.#waiting.get(member)?.chosen, ...profileIn(room, command) } });
    },
  };

  /** Stores them regularly while the database works, and once more when it is cancelled. */
  start(): Cancel {
    const { clock, health } = this.#node;
    const cancel = every(
      clock,
      PLAYER_LIMITS.writeSightingsMs,
      () => health.problems.length === 0 && this.flush(),
    );
    return () => {
      cancel();
      // At once, since the store is about to take no more queries.
      void this.#flush();
    };
  }

  #note(member: Member, news: Partial<Sighting>): void {
    const earlier = this.#waiting.get(member);
    if (earlier || this.#waiting.size < PLAYER_LIMITS.waitingSightings)
      this.#waiting.set(member, {
        ...earlier,
        player: member.identity,
        payer: member.client?.budget?.id,
        ...news,
      });
  }

  async #flush(): Promise<void> {
    const sightings = [...this.#waiting.values()];
    this.#waiting.clear();
    if (sightings.length > 0)
      await this.#node.store.query("noteSightings", sightings, Date.now()).catch(() => {});
  }
}
