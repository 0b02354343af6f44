import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Phrase } from "../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import { EMOJI } from "../board/palette.ts";
import { playSound } from "../platform/sounds.ts";
import { t } from "../words/t.ts";

export interface ChatLine {
  key: number;
  /** Empty, like `name`, for a line from whoever runs the server. */
  id: string;
  name: string;
  text: string;
  /** Set for a set phrase, which everyone reads in their own language. */
  phrase?: Phrase;
}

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
  /** The lines that were sent, and that the room has yet to repeat. */
  #unconfirmed: string[] = [];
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

  /** Empties the draft and returns it for sending. It is remembered until `confirmSent` or `restoreUnsent`. */
  takeDraft(): string {
    const text = this.draft.value;
    this.#unconfirmed.push(text);
    this.draft.value = "";
    return text;
  }

  confirmSent(): void {
    this.#unconfirmed.shift();
  }

  /** Puts the lines that the room has not repeated back in the draft. Returns whether there were any. */
  restoreUnsent(): boolean {
    const lines = this.#unconfirmed.splice(0);
    this.draft.value = [...lines, this.draft.value].filter(Boolean).join(" ");
    return lines.length > 0;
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
