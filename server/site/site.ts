import proxyAddr from "@fastify/proxy-addr";
import { isLoopback } from "./addresses.ts";

export interface SiteOptions {
  /** Such as `/snake`, with no trailing slash. */
  basePath?: string;
  /** This and `nodeUrl` have no trailing slash. A URL without a path gets the base path. */
  publicUrl?: string;
  nodeUrl?: string;
  /** Addresses, ranges, or names of ranges. */
  trustProxy?: string[];
}

/** The tunnel of `--share`. `source` is the address of this computer that it connects to, and so comes from. */
type Tunnel =
  | { state: "connecting"; source: string }
  | { state: "open"; source: string; url: string }
  | { state: "closed" };

/** Where this server stands on the web. No path or URL in it ends in a slash. */
export interface Site {
  /** What browsers see before every path; empty at the root. */
  basePath: string;
  /** The prefixes under which requests reach this process. */
  mounts: string[];
  /** Where invitations lead: the owner's public URL, or the tunnel's while that is open. */
  readonly publicUrl: string | null;
  /** `null` without `--share`. */
  tunnel: Tunnel | null;
  /** Whether a link that the tunnel has had no longer works. */
  linkLost: boolean;
  nodeUrl: string | null;
  /** The URLs of the cluster's other nodes, as far as they are known just now. */
  peerUrls(): string[];
  isTrustedProxy(address: string, hop: number): boolean;
}

export function pathOf(url: string): string {
  return new URL(url).pathname.replace(/\/+$/, "");
}

/** Whether a connection from this address may be the tunnel's. Other programs on this computer look the same. */
export function isTunnelSource({ tunnel }: Site, address: string): boolean {
  return tunnel !== null && tunnel.state !== "closed" && (isLoopback(address) || address === tunnel.source);
}

export function createSite(
  { publicUrl, nodeUrl, trustProxy = [], ...options }: SiteOptions,
  peerUrls: () => string[] = () => [],
): Site {
  const basePath = options.basePath || (publicUrl ? pathOf(publicUrl) : "");
  const siteRoot = (url?: string): string | null => (url ? url + (pathOf(url) ? "" : basePath) : null);
  const isNamedProxy = proxyAddr.compile(trustProxy);
  const site: Site = {
    basePath,
    // A path that only the public URL names may or may not be cut off by the proxy.
    mounts: [...new Set([basePath, options.basePath ?? ""])],
    get publicUrl() {
      return siteRoot(site.tunnel?.state === "open" ? site.tunnel.url : publicUrl);
    },
    tunnel: null,
    linkLost: false,
    nodeUrl: siteRoot(nodeUrl),
    peerUrls,
    // Cloudflare adds one address to X-Forwarded-For. Any before it are the visitor's own claim.
    isTrustedProxy: (address, hop) =>
      (hop === 0 && isTunnelSource(site, address)) || isNamedProxy(address, hop),
  };
  return site;
}

/** What comes before the path of a socket on a node, by default this one. */
export function socketRoot(site: Site, nodeUrl: string | null = null): string {
  // Beside a tunnel, a socket goes the way that its page came, so players on the LAN stay off the tunnel.
  const publicUrl = site.tunnel ? null : site.publicUrl;
  return (nodeUrl ?? site.nodeUrl ?? publicUrl ?? site.basePath).replace(/^http/, "ws");
}

export function roomLinks(
  site: Site,
  code: string,
  ownerNodeUrl: string | null = null,
): { url: string; socketUrl: string } {
  return {
    url: `${site.publicUrl ?? site.basePath}/r/${code}`,
    socketUrl: `${socketRoot(site, ownerNodeUrl)}/api/rooms/${code}/socket`,
  };
}
