// Which addresses of this site can be given to friends, and who can open each.

/** What `/api/site` says of them. */
export interface SiteAddresses {
  publicUrl: string | null;
  lanUrl: string | null;
  otherLanUrls?: string[];
  tunnel?: "connecting" | "open" | "closed";
  linkLost?: boolean;
}

export type Reach = "anyone" | "network" | "computer";

export interface SharedAddress {
  root: string;
  reach: Reach;
}

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
/** Private, link-local and VPN addresses, and names that only a local network resolves. */
const LOCAL_NETWORK = [
  /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/,
  /^\[f[c-e]/,
  /^[\w-]+$|\.(local|lan|home|internal|home\.arpa)$/,
];

function reachOf(root: string): Reach {
  const { hostname } = new URL(root);
  if (THIS_COMPUTER.test(hostname)) return "computer";
  return LOCAL_NETWORK.some((pattern) => pattern.test(hostname)) ? "network" : "anyone";
}

/** The addresses on offer to a page that was opened at `pageRoot`, the best first. */
export function sharedAddresses(
  site: SiteAddresses | null,
  pageRoot: string,
): [SharedAddress, ...SharedAddress[]] {
  const at = (root: string): SharedAddress => ({ root, reach: reachOf(root) });
  // When the server's owner has set a public URL, sockets use it, so no other address is offered.
  if (site?.publicUrl && !site.tunnel) return [at(site.publicUrl)];
  const page = at(pageRoot);
  const lanRoots = site?.lanUrl ? [site.lanUrl, ...(site.otherLanUrls ?? [])] : [];
  const direct: SharedAddress[] =
    page.reach === "computer" ? lanRoots.map((root) => ({ root, reach: "network" })) : [page];
  const tunnel = site?.publicUrl && site.publicUrl !== pageRoot ? [at(site.publicUrl)] : [];
  const [best = page, ...others] = [...tunnel, ...direct];
  return [best, ...others];
}
