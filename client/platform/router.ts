// The page's addresses: where the site is served from, which screen is open, and the paths of screens.

import { type ReadonlySignal, signal } from "@preact/signals";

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

function readAddress(): Address {
  return {
    path: (location.origin + location.pathname).slice(siteRoot.length) || "/",
    search: location.search,
  };
}

const address = signal(readAddress());

export const router = {
  address: address as ReadonlySignal<Address>,

  /** Picks the screen again, even if the address is the same. */
  refresh(): void {
    address.value = readAddress();
  },

  go(path: string): void {
    history.pushState(null, "", siteUrl(path));
    router.refresh();
  },

  /** Like `go`, but adds no step for the Back button. */
  replace(path: string): void {
    history.replaceState(null, "", siteUrl(path));
    router.refresh();
  },
};

addEventListener("popstate", router.refresh);

export const replayPath = (matchId: string, tick?: number): string =>
  `/replay/${encodeURIComponent(matchId)}${tick ? `?tick=${tick}` : ""}`;

/** Names the browser's tab. The title that the server wrote is for link previews, and is in English. */
export function showTitle(name?: string): void {
  document.title = name ? `${name} · Snakepit` : "Snakepit";
}
