import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import { EMOJI } from "../board/palette.ts";
import { playSound } from "../platform/sounds.ts";

export interface ChatLine {
  key: number;
  id: string;
  name: string;
  text: string;
}

const KEPT_LINES = 60;
const EMOTE_SHOWN_MS = 2200;

/** What has been said in the room, except by the people whom this screen has muted. */
export class ChatLog {
  readonly mutedIds: Signal<ReadonlySet<string>>;
  /** How many lines have been shown in all, including those since dropped. */
  readonly count = signal(0);
  readonly #kept = signal<ChatLine[]>([]);
  readonly lines: ReadonlySignal<ChatLine[]> = computed(() =>
    this.#kept.value.filter(({ id }) => !this.mutedIds.value.has(id)),
  );
  #emotes: { id: string; emoji: string; until: number }[] = [];

  constructor(mutedIds: readonly string[] = []) {
    this.mutedIds = signal(new Set(mutedIds));
  }

  add(message: Extract<ServerMessage, { type: "chat" | "emote" }>, now: number): void {
    const { id, name } = message;
    if (this.mutedIds.value.has(id)) return;
    const text = message.type === "chat" ? message.text : EMOJI[message.emote];
    this.#kept.value = [
      ...this.#kept.value.slice(1 - KEPT_LINES),
      { key: this.count.value++, id, name, text },
    ];
    if (message.type === "chat") playSound("message");
    else
      this.#emotes = [
        ...this.#emotes.filter(({ until }) => until > now),
        { id, emoji: text, until: now + EMOTE_SHOWN_MS },
      ];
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
}
