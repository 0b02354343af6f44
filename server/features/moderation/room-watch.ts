import { LRUCache } from "lru-cache";
import type { Report } from "../../../shared/features/moderation/admin.ts";
import { MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { hashSecret, newId } from "../../lib/secrets.ts";
import { cleanText } from "../../lib/text.ts";
import { LIMITS } from "../../limits.ts";
import type { OpenRoom } from "../../rooms/interfaces.ts";
import type { Member, Source } from "../../rooms/members/member.ts";
import { type Person, PROXY_ADDRESS } from "./bans.ts";
import { MODERATION_LIMITS } from "./options.ts";

/** What moderation remembers of one open room: who has been in it, and its last lines of chat. */
export class RoomWatch {
  readonly #room: OpenRoom;
  readonly #addresses = new WeakMap<Member, Source>();
  /** By id. It includes those who have left, who can still be reported and banned. */
  readonly #seen = new LRUCache<string, Member>({
    maxSize: LIMITS.visitorsPerRoom,
    sizeCalculation: () => 1,
  });
  #chat: Report["chat"] = [];

  constructor(room: OpenRoom) {
    this.#room = room;
    room.events.on("spoken", (speech) => {
      if (speech.type !== "chat") return;
      const { id, name, text } = speech;
      this.#chat = [...this.#chat, { id, name, text }].slice(-MODERATION_LIMITS.reportedChatLines);
    });
  }

  noteJoin(member: Member): void {
    if (member.client) this.#addresses.set(member, member.client.source);
    this.#seen.set(member.id, member);
  }

  /** The address of someone who has not come back since a restart is not known, and is empty. */
  addressOf(member: Member): string {
    const source = this.#addresses.get(member);
    return source ? hashSecret(source.address) : "";
  }

  personWith(id: string): Person | null {
    const member = this.#room.members.all.find((each) => each.id === id) ?? this.#seen.get(id);
    if (!member) return null;
    const address = this.#addresses.get(member)?.isProxy ? PROXY_ADDRESS : this.addressOf(member);
    return { name: member.name, player: member.identity, address };
  }

  writeReport(from: Member, id: string, reason: string, at: number): { report: Report; person: Person } {
    const person = this.personWith(id);
    if (!person || id === from.id)
      throw new Refusal("not-allowed", msg("Nobody else in this room has had that id."));
    const { code, match } = this.#room;
    const report = {
      id: newId(),
      at,
      room: { code, name: this.#room.describeAsTyped().name },
      from: { name: from.name },
      about: { id, name: person.name },
      reason: cleanText(reason, MAX_CHAT_LETTERS),
      chat: this.#chat,
      replay: match && { matchId: match.id, tick: match.replayTick },
    };
    return { report, person };
  }
}
