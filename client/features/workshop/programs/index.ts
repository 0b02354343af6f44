// The page's one library, tied to the server and to the browser. It goes on saving after the workshop is left.
import { effect } from "@preact/signals";
import { apiUrl, request, whoAsks } from "../../../platform/api.ts";
import { playerRefreshes } from "../../../platform/secrets.ts";
import { readStored, writeStored } from "../../../platform/storage.ts";
import { realClock } from "../../../session/clock-sync.ts";
import { storedDrafts } from "./drafts.ts";
import { Library } from "./library.ts";

/** A request that is lost in a cut must not hold up those after it. */
const PATIENCE_MS = 20_000;
/** Browsers let only small requests outlive their page. */
const MAX_KEEPALIVE_BYTES = 60_000;

function ask<T>(content?: object): Promise<T> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  const body = content && JSON.stringify(content);
  return request<T>(apiUrl("me/workshop"), {
    signal: waiting.signal,
    headers: { ...whoAsks(), "content-type": "application/json" },
    ...(body && { method: "POST", body, keepalive: new Blob([body]).size <= MAX_KEEPALIVE_BYTES }),
  }).finally(() => clearTimeout(timer));
}

const { id: lastPlayer } = readStored("localStorage", "player");

export const library = new Library({
  load: () => ask(),
  save: (player, change) => ask({ player, change }),
  drafts: storedDrafts(() => localStorage, Date.now),
  clock: realClock,
  now: Date.now,
  newId: () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join(""),
  lastPlayer: typeof lastPlayer === "string" ? lastPlayer : null,
});

const { synced } = library;

// Each tab comes back to its own program after a reload.
library.switchTo(String(readStored("sessionStorage", "workshop.open").id));
effect(() => writeStored("sessionStorage", "workshop.open", { id: library.chosenId.value }));

playerRefreshes.subscribe(() => void synced.refresh());
for (const type of ["focus", "online"]) addEventListener(type, () => synced.refresh());
document.addEventListener("visibilitychange", () => (document.hidden ? synced.flush() : synced.refresh()));
addEventListener("pagehide", () => synced.flush());
addEventListener("beforeunload", (event) => {
  if (!synced.isAtRisk.peek()) return;
  synced.flush();
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});
