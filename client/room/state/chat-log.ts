import { computed, signal } from "@preact/signals";
import type { Clock } from "../../../shared/clock.ts";
import { HIDDEN_NAME } from "../../../shared/friendly-names.ts";
import { MAX_MUTED_IDS, type Phrase } from "../../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../../shared/protocol/server-messages.ts";
import { msg } from "../../../shared/words.ts";
import { EMOJI } from "../../board/palette.ts";
import type { Session, SessionEvent } from "../../session/session.ts";
import { playSound } from "../../sound/speaker.ts";
import { t } from "../../words/t.ts";
import { describeRestart } from "../wording/room.ts";
import type { Notices } from "./notices.ts";
import type { Seats } from "./seats.ts";

export interface ChatLine {
  key: number;
  /** Empty, like `name`, for a line from the server's owner. */
  id: string;
  name: string;
  text: string;
  /** Set for a set phrase, which everyone reads in their own language. */
  phrase?: Phrase;
}

/** A line that was written here, and that the room has not repeated. */
export type OwnLine = Pick<ChatLine, "key" | "text">;

const KEPT_LINES = 60;
const EMOTE_SHOWN_MS = 2200;
const UNSENT = msg("The connection is down, so your message is waiting in the chat for you to send again.");

export interface ChatOptions {
  clock: Clock;
  /** Mutes that this browser has stored, and that the room has yet to take. */
  mutedIds?: readonly string[];
  saveMutes(ids: string[]): void;
}

/** What has been said in the room, except by the people whom this player has muted, and what is being written. */
export class ChatLog {
  readonly mutedIds = signal<ReadonlySet<string>>(new Set());
  /** How many lines have been shown in all, including those since dropped. */
  readonly count = signal(0);
  readonly #kept = signal<ChatLine[]>([]);
  readonly lines = computed(() =>
    this.#kept.value
      .filter(({ id }) => !this.mutedIds.value.has(id))
      .map((line) => (line.phrase ? { ...line, text: t(line.text) } : line)),
  );
  /** The text of the chat's field. It is kept here because the field is made anew for each screen. */
  readonly draft = signal("");
  /** The lines that were refused, or lost in a cut, in the order of their writing. */
  readonly unsent = signal<OwnLine[]>([]);
  readonly #session: Session;
  readonly #notices: Notices;
  readonly #options: ChatOptions;
  /** The lines that were sent, and that the room has yet to answer. */
  #unconfirmed: OwnLine[] = [];
  #written = 0;
  /** The mutes that the room has not confirmed. They are sent again on each connection. */
  #untaken: string[];
  #emotes: { id: string; emoji: string; until: number }[] = [];

  constructor({ main, onEvent }: Seats, notices: Notices, options: ChatOptions) {
    this.#session = main.session;
    this.#notices = notices;
    this.#options = options;
    this.mutedIds.value = new Set(options.mutedIds);
    this.#untaken = [...this.mutedIds.value];
    onEvent((event, seat) => seat === main && this.#hear(event));
  }

  /** Returns `false` if the connection is down. The line then waits among the unsent. */
  send(line: OwnLine): boolean {
    const isOnline = this.#session.status === "online";
    this.discard(line);
    this.#unconfirmed.push(line);
    if (isOnline) this.#session.send({ type: "chat", text: line.text });
    else this.#keepThroughCut();
    return isOnline;
  }

  /** Empties the draft, and sends it as `send` does unless it is blank. */
  sendDraft(): boolean {
    const text = this.draft.value.trim();
    this.draft.value = "";
    return !text || this.send({ key: this.#written++, text });
  }

  discard(line: OwnLine): void {
    if (this.unsent.value.includes(line))
      this.unsent.value = this.unsent.value.filter((other) => other !== line);
  }

  toggleMute(id: string): void {
    const muted = new Set(this.mutedIds.value);
    if (!muted.delete(id)) muted.add(id);
    this.mutedIds.value = muted;
    this.#session.send({ type: "mute", ids: [id], on: muted.has(id) });
    this.#keepUntaken([...this.#untaken, id].filter((each) => muted.has(each)));
  }

  /** Takes these names off the lines that have been shown. */
  hideNames(names: readonly string[]): void {
    this.#kept.value = this.#kept.value.map((line) =>
      names.includes(line.name) ? { ...line, name: HIDDEN_NAME } : line,
    );
  }

  /** The emoji to show over each snake now. */
  emoji(): Map<string, string> {
    const now = this.#options.clock.now();
    return new Map(this.#emotes.filter(({ until }) => until > now).map(({ id, emoji }) => [id, emoji]));
  }

  #hear(event: SessionEvent): void {
    if (event.type === "chat" || event.type === "emote") this.#add(event);
    if (event.type === "chat" && event.id === this.#session.playerId && !event.phrase)
      this.#confirm(event.text);
    if (event.type === "welcome" && this.#untaken.length > 0)
      this.#session.send({ type: "mute", ids: this.#untaken.slice(-MAX_MUTED_IDS), on: true });
    if (event.type === "muted") {
      this.mutedIds.value = new Set(event.ids);
      if (this.#untaken.length > 0) this.#keepUntaken([]);
    }
    if (event.type === "announcement") this.#append({ id: "", name: "", text: describeRestart(event) });
    if (event.type === "status" && this.#session.status === "reconnecting") this.#keepThroughCut();
    // The room answers in order, so the oldest line that it has not repeated is the likely cause.
    if (event.type === "error" && event.code !== "room-moved") this.#giveUpOn(1);
  }

  #keepUntaken(ids: string[]): void {
    this.#untaken = ids;
    this.#options.saveMutes(ids);
  }

  #add(message: Extract<ServerMessage, { type: "chat" | "emote" }>): void {
    const { id, name } = message;
    if (this.mutedIds.value.has(id)) return;
    if (message.type === "chat") {
      this.#append({ id, name, text: message.text, phrase: message.phrase });
      playSound("message");
    } else {
      const emoji = EMOJI[message.emote];
      const now = this.#options.clock.now();
      this.#append({ id, name, text: emoji });
      this.#emotes = [
        ...this.#emotes.filter(({ until }) => until > now),
        { id, emoji, until: now + EMOTE_SHOWN_MS },
      ];
    }
  }

  #append(line: Omit<ChatLine, "key">): void {
    this.#kept.value = [...this.#kept.value.slice(1 - KEPT_LINES), { key: this.count.value++, ...line }];
  }

  /** The room has repeated this text. If it is among the unsent, the refusal that put it there was for another message. */
  #confirm(text: string): void {
    const blamed =
      this.#unconfirmed[0]?.text !== text && this.unsent.value.find((line) => line.text === text);
    if (blamed) this.discard(blamed);
    else this.#unconfirmed.shift();
  }

  #keepThroughCut(): void {
    if (this.#unconfirmed.length > 0) this.#notices.show(t(UNSENT));
    this.#giveUpOn(Infinity);
  }

  /** Moves the oldest `count` of the lines that await an answer to the unsent. */
  #giveUpOn(count: number): void {
    const lines = this.#unconfirmed.splice(0, count);
    if (lines.length > 0)
      this.unsent.value = [...this.unsent.value, ...lines].sort((a, b) => a.key - b.key).slice(-KEPT_LINES);
  }
}
