// The page's addresses: where the site is served from, which screen is open, and the paths of screens.

import { type ReadonlySignal, signal } from "@preact/signals";
import { dequal } from "dequal/lite";

/** The site's address with no trailing slash. It includes the base path, which the server puts in `<base>`. */
export const siteRoot = document.baseURI.replace(/\/$/, "");

/** The address of one of the site's own paths, such as `/editor`. */
export const siteUrl = (path: string): string => siteRoot + path;

interface Address {
  /** Without the base path. */
  path: string;
  /** The query, with its question mark. */
  search: string;
}

function readAddress({ origin, pathname, search }: URL | Location = location): Address {
  return { path: (origin + pathname).slice(siteRoot.length) || "/", search };
}

const address = signal(readAddress());

/** Picks the screen again, even if the address is the same. */
function refresh(): void {
  address.value = readAddress();
}

/** What closes each open dialog, the topmost last. Each has an entry in the history, for Back to take away. */
let dialogs: (() => void)[] = [];
/** Changes of address that wait until the dialogs' entries are gone. */
const moves: (() => void)[] = [];
/** The browser goes back in its own time, and the history must be left alone until it has. */
let isGoingBack = false;

const dialogEntries = (): number => history.state?.dialogs ?? 0;

/** Brings the history in line with the address and the open dialogs. */
function settleHistory(): void {
  if (isGoingBack) return;
  const spare = dialogEntries() - (moves.length > 0 ? 0 : dialogs.length);
  if (spare > 0) {
    isGoingBack = true;
    history.go(-spare);
    return;
  }
  for (const move of moves.splice(0)) move();
  for (let count = dialogEntries() + 1; count <= dialogs.length; count++)
    history.pushState({ dialogs: count }, "");
}

function moveTo(path: string, write: "pushState" | "replaceState"): void {
  const url = new URL(siteUrl(path));
  moves.push(() => history[write](null, "", url));
  settleHistory();
  address.value = readAddress(url);
}

export const router = {
  address: address as ReadonlySignal<Address>,

  go: (path: string): void => moveTo(path, "pushState"),

  /** Like `go`, but adds no step for the Back button. */
  replace: (path: string): void => moveTo(path, "replaceState"),
};

/** Has Back call `close` and stay on this screen. Returns what to call once the dialog has closed, in any way. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  // A moment later, so that a dialog which takes another's place also takes over its entry.
  queueMicrotask(settleHistory);
  return () => {
    dialogs = dialogs.filter((each) => each !== close);
    queueMicrotask(settleHistory);
  };
}

addEventListener("popstate", () => {
  if (!isGoingBack) {
    const closed = dialogs.splice(dialogEntries()).reverse();
    for (const close of closed) close();
    if (closed.length === 0 || !dequal(readAddress(), address.peek())) refresh();
  }
  isGoingBack = false;
  settleHistory();
});

/** A reload closes the dialogs, but keeps their entries. This takes them away. */
export function dropStaleEntries(): void {
  if (dialogEntries() === 0) return;
  moves.push(refresh);
  settleHistory();
}

export const replayPath = (matchId: string, tick?: number): string =>
  `/replay/${encodeURIComponent(matchId)}${tick ? `?tick=${tick}` : ""}`;

let title = "Snakepit";
let call: string | null = null;

/** Puts some news before the tab's name, until it is given `null`. */
export function showCall(news: string | null): void {
  call = news;
  document.title = call ? `${call} · ${title}` : title;
}

/** Names the browser's tab. The title that the server wrote is for link previews, and is in English. */
export function showTitle(name?: string): void {
  title = name ? `${name} · Snakepit` : "Snakepit";
  showCall(call);
}
