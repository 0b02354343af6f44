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

/** What has been said in the room, less whoever this screen has muted. */
export class ChatLog {
  readonly muted = new Set<string>();
  #lines: ChatLine[] = [];
  #emotes: { id: string; emoji: string; until: number }[] = [];
  /** Lines ever shown. */
  count = 0;

  get lines(): ChatLine[] {
    return this.#lines.filter(({ id }) => !this.muted.has(id));
  }

  add(message: Extract<ServerMessage, { type: "chat" | "emote" }>, now: number): void {
    const { id, name } = message;
    if (this.muted.has(id)) return;
    const text = message.type === "chat" ? message.text : EMOJI[message.emote];
    this.#lines = [...this.#lines.slice(1 - KEPT_LINES), { key: this.count++, id, name, text }];
    if (message.type === "chat") playSound("message");
    else
      this.#emotes = [
        ...this.#emotes.filter(({ until }) => until > now),
        { id, emoji: text, until: now + EMOTE_SHOWN_MS },
      ];
  }

  /** The emoji to show over each snake. */
  emojiAt(now: number): Map<string, string> {
    return new Map(this.#emotes.filter(({ until }) => until > now).map(({ id, emoji }) => [id, emoji]));
  }
}
