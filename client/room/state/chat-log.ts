import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Phrase } from "../../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../../shared/protocol/server-messages.ts";
import { EMOJI } from "../../board/palette.ts";
import { playSound } from "../../platform/sounds.ts";
import { t } from "../../words/t.ts";

export interface ChatLine {
  key: number;
  /** Empty, like `name`, for a line from whoever runs the server. */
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

/** What has been said in the room, except by the people whom this screen has muted, and what is being written. */
export class ChatLog {
  readonly mutedIds: Signal<ReadonlySet<string>>;
  /** How many lines have been shown in all, including those since dropped. */
  readonly count = signal(0);
  readonly #kept = signal<ChatLine[]>([]);
  readonly lines: ReadonlySignal<ChatLine[]> = computed(() =>
    this.#kept.value
      .filter(({ id }) => !this.mutedIds.value.has(id))
      .map((line) => (line.phrase ? { ...line, text: t(line.text) } : line)),
  );
  /** The text of the chat's field. It is kept here because the field is made anew for each screen. */
  readonly draft = signal("");
  /** The lines that were refused, or lost in a cut, in the order of their writing. */
  readonly unsent = signal<OwnLine[]>([]);
  /** The lines that were sent, and that the room has yet to answer. */
  #unconfirmed: OwnLine[] = [];
  #written = 0;
  #emotes: { id: string; emoji: string; until: number }[] = [];

  constructor(mutedIds: readonly string[] = []) {
    this.mutedIds = signal(new Set(mutedIds));
  }

  add(message: Extract<ServerMessage, { type: "chat" | "emote" }>, now: number): void {
    const { id, name } = message;
    if (this.mutedIds.value.has(id)) return;
    const text = message.type === "chat" ? message.text : EMOJI[message.emote];
    this.#append({ id, name, text, phrase: message.type === "chat" ? message.phrase : undefined });
    if (message.type === "chat") playSound("message");
    else
      this.#emotes = [
        ...this.#emotes.filter(({ until }) => until > now),
        { id, emoji: text, until: now + EMOTE_SHOWN_MS },
      ];
  }

  addServerLine(text: string): void {
    this.#append({ id: "", name: "", text });
  }

  /** Empties the draft. Returns it as a line, unless it is blank. */
  takeDraft(): OwnLine | null {
    const text = this.draft.value.trim();
    this.draft.value = "";
    return text ? { key: this.#written++, text } : null;
  }

  /** Remembers a line until `confirmSent` or `markUnsent`. */
  noteSent(line: OwnLine): void {
    this.discard(line);
    this.#unconfirmed.push(line);
  }

  /** The room has repeated this text. If that line is among the unsent, it was blamed for another message's refusal. */
  confirmSent(text: string): void {
    const blamed =
      this.#unconfirmed[0]?.text !== text && this.unsent.value.find((line) => line.text === text);
    if (blamed) this.discard(blamed);
    else this.#unconfirmed.shift();
  }

  /** Gives up on the oldest `count` of the lines that await an answer. Returns whether there were any. */
  markUnsent(count = Infinity): boolean {
    const lines = this.#unconfirmed.splice(0, count);
    if (lines.length === 0) return false;
    this.unsent.value = [...this.unsent.value, ...lines].sort((a, b) => a.key - b.key).slice(-KEPT_LINES);
    return true;
  }

  discard(line: OwnLine): void {
    if (this.unsent.value.includes(line))
      this.unsent.value = this.unsent.value.filter((other) => other !== line);
  }

  toggleMute(id: string): void {
    const muted = new Set(this.mutedIds.value);
    if (!muted.delete(id)) muted.add(id);
    this.mutedIds.value = muted;
  }

  /** The emoji to show over each snake. */
  emojiAt(now: number): Map<string, string> {
    return new Map(this.#emotes.filter(({ until }) => until > now).map(({ id, emoji }) => [id, emoji]));
  }

  #append(line: Omit<ChatLine, "key">): void {
    this.#kept.value = [...this.#kept.value.slice(1 - KEPT_LINES), { key: this.count.value++, ...line }];
  }
}
