// Asks the server where friends can reach it.

import { apiUrl, request } from "./api.ts";
import { siteRoot } from "./router.ts";
import { type SiteAddresses, sharedAddresses } from "./sharing.ts";

/** A tunnel may open, close or change its address while a link is on the screen. */
export const SITE_REFRESH_MS = 5000;

let knownSite: SiteAddresses | null = null;

/** The site's addresses, or the last known ones while the server is away. */
export async function fetchSite(): Promise<SiteAddresses | null> {
  knownSite = await request<SiteAddresses>(apiUrl("site")).catch(() => knownSite);
  return knownSite;
}

/** The site's address to give to friends, who cannot use this machine's `localhost`. */
export async function sharedRoot(): Promise<string> {
  return sharedAddresses(await fetchSite(), siteRoot)[0].root;
}
