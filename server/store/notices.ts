// What the store has to tell whoever runs it, though no caller asked: a damaged row, or a backup that it made.
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";

export interface Notice {
  level: "info" | "warn" | "error";
  details: Record<string, string>;
  message: string;
}

/** A server passes these on to its log, and a command to its terminal. */
export const notices = new EventEmitter<{ notice: [Notice] }>();

const REMEMBERED = 1000;
const REPEAT_MS = 10 * 60_000;
const recent = new LRUCache<string, true>({ max: REMEMBERED, ttl: REPEAT_MS });

/** Keeps quiet about what it has said lately, so that asking for a damaged row again and again cannot fill the log. */
export function notify(level: Notice["level"], details: Notice["details"], message: string): void {
  const text = JSON.stringify([details, message]);
  if (recent.has(text)) return;
  recent.set(text, true);
  notices.emit("notice", { level, details, message });
}

/** For a terminal. Details are quoted, since they may hold anything that a row did. */
export function printNotice({ details, message }: Notice): void {
  const fields = Object.entries(details).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  console.error([`Note: ${message}`, ...fields].join(" "));
}
