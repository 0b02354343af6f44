import type { Scene } from "../../shared/protocol/scene.ts";
import type { Speech } from "../../shared/protocol/server-messages.ts";
import { msg } from "../../shared/words.ts";
import type { NameRules, OpenRoom } from "./interfaces.ts";
import { type Client, tell } from "./members/member.ts";

type Badges = Scene["badges"];

const NAME_HIDDEN = msg(
  "This room is public, and the word filter hides your name here. Pick another name, or ask whoever runs this server to allow it.",
);
const NAME_BARRED = msg("Whoever runs this server has barred your name, so it is hidden. Pick another name.");

/** Shows what was typed in one room as the server's rules on names ask. The room itself keeps it as typed. */
export class Screening {
  readonly #names: NameRules;
  readonly #room: OpenRoom;
  /** The same badges always give the same map, because the delta encoder notices a change by identity. */
  #shownBadges = new WeakMap<Badges, Badges>();
  #shownUnder: object | null = null;
  /** The hidden name that each client has been told of. */
  readonly #told = new WeakMap<Client, string>();

  constructor(room: OpenRoom) {
    this.#names = room.services.names;
    this.#room = room;
  }

  /** Once this is true, it stays so. */
  get #isPublic(): boolean {
    return this.#room.setup.wasListed;
  }

  badges(typed: Badges): Badges {
    if (!this.#names.screens(this.#isPublic)) return typed;
    if (this.#shownUnder !== this.#names.rulings) this.#shownBadges = new WeakMap();
    this.#shownUnder = this.#names.rulings;
    const shown = this.#shownBadges.get(typed) ?? new Map(this.#names.show([...typed], this.#isPublic));
    this.#shownBadges.set(typed, shown);
    return shown;
  }

  speech(typed: Speech): Speech {
    const shown = this.#names.show(typed, this.#isPublic);
    return shown.type === "chat"
      ? { ...shown, text: this.#names.showChat(shown.text, this.#isPublic) }
      : shown;
  }

  /** Tells each member whose name is hidden, once. */
  tellOfHiddenNames(): void {
    for (const member of this.#room.members.all) {
      const { client, name } = member;
      if (!client) continue;
      if (!this.#names.hides(name, this.#isPublic)) this.#told.delete(client);
      else if (this.#told.get(client) !== name) {
        this.#told.set(client, name);
        const message = this.#names.isBarred(name) ? NAME_BARRED : NAME_HIDDEN;
        tell(member, { type: "error", code: "name-hidden", message });
      }
    }
  }
}
