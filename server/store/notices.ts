// What the store has to tell the server's owner, outside any query's answer: a damaged row, or a backup that it made.
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Cancel } from "../../shared/clock.ts";

export interface Notice {
  level: "info" | "warn" | "error";
  details: Record<string, string>;
  message: string;
}

/** A server passes these on to its log, and a command to its terminal. */
export const notices = new EventEmitter<{ notice: [Notice] }>();

const REMEMBERED = 1000;
const REPEAT_MS = 10 * 60_000;

export function notify(level: Notice["level"], details: Notice["details"], message: string): void {
  notices.emit("notice", { level, details, message });
}

/** Passes notices on until it is cancelled, but not those said lately: asking for a damaged row again must not fill a log. */
export function onNotice(tell: (notice: Notice) => void): Cancel {
  const recent = new LRUCache<string, true>({ max: REMEMBERED, ttl: REPEAT_MS });
  function hear(notice: Notice): void {
    const text = JSON.stringify(notice);
    if (recent.has(text)) return;
    recent.set(text, true);
    tell(notice);
  }
  notices.on("notice", hear);
  return () => void notices.off("notice", hear);
}

/** For a terminal. Details are quoted, since they may hold anything that a row did. */
export function printNotice({ details, message }: Notice): void {
  const fields = Object.entries(details).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  console.error([`Note: ${message}`, ...fields].join(" "));
}
