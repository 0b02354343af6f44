import proxyAddr from "@fastify/proxy-addr";

export interface SiteOptions {
  /** Such as `/snake`, with no trailing slash. */
  basePath?: string;
  /** This and `nodeUrl` have no trailing slash. A URL without a path gets the base path. */
  publicUrl?: string;
  nodeUrl?: string;
  /** Addresses, ranges, or names of ranges. */
  trustProxy?: string[];
}

/** Where this server stands on the web. No path or URL in it ends in a slash. */
export interface Site {
  /** What browsers see before every path; empty at the root. */
  basePath: string;
  /** The prefixes under which requests reach this process. */
  mounts: string[];
  publicUrl: string | null;
  nodeUrl: string | null;
  /** The URLs of the cluster's other nodes, as far as they are known just now. */
  peerUrls(): string[];
  isTrustedProxy(address: string, hop: number): boolean;
}

export function pathOf(url: string): string {
  return new URL(url).pathname.replace(/\/+$/, "");
}

export function createSite(
  { publicUrl, nodeUrl, trustProxy = [], ...options }: SiteOptions,
  peerUrls: () => string[] = () => [],
): Site {
  const basePath = options.basePath || (publicUrl ? pathOf(publicUrl) : "");
  const siteRoot = (url?: string): string | null => (url ? url + (pathOf(url) ? "" : basePath) : null);
  return {
    basePath,
    // A path that only the public URL names may or may not be cut off by the proxy.
    mounts: [...new Set([basePath, options.basePath ?? ""])],
    publicUrl: siteRoot(publicUrl),
    nodeUrl: siteRoot(nodeUrl),
    peerUrls,
    isTrustedProxy: proxyAddr.compile(trustProxy),
  };
}

/** What comes before the path of a socket on a node, by default this one. */
export function socketRoot(site: Site, nodeUrl: string | null = null): string {
  return (nodeUrl ?? site.nodeUrl ?? site.publicUrl ?? site.basePath).replace(/^http/, "ws");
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
