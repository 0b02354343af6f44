import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../../shared/refusal.ts";
import type { Guards } from "../guards/guards.ts";
import { isForwarded, isFromThisComputer, isFromTrustedProxy } from "../guards/visitor.ts";
import { addressesOf } from "../site/addresses.ts";
import { type Site, socketRoot } from "../site/site.ts";

/** How a request looked on arrival, for `snakepit doctor`. */
interface Checkup {
  basePath: string;
  publicUrl: string | null;
  /** A socket to no room. It is pinged like any other, and closed when its time to join is up. */
  socketUrl: string;
  forwarded: boolean;
  proxyTrusted: boolean;
}

const UPGRADE_ADVICE =
  "A WebSocket request arrived without its Upgrade header. If a proxy is in front of Snakepit, have it use " +
  "HTTP/1.1 and pass on the Upgrade and Connection headers.";

/** The routes that describe the deployment itself. */
export function addSiteRoutes(app: FastifyInstance, { site, guards }: { site: Site; guards: Guards }): void {
  app.get("/api/site", ({ raw }) => {
    const listening = app.server.address() as AddressInfo;
    // Only a browser on this very machine needs the LAN address, so nobody else learns it.
    const lan = isFromThisComputer(raw, site, listening) ? addressesOf(listening).lan : [];
    const [lanUrl = null, ...otherLanUrls] = lan.map((url) => url + site.basePath);
    return {
      lanUrl,
      ...(otherLanUrls.length > 0 && { otherLanUrls }),
      publicUrl: site.publicUrl,
      tunnel: site.tunnel?.state,
      ...(site.linkLost && { linkLost: true }),
      passwordRequired: guards.passwordRequired,
    };
  });

  app.get(
    "/api/checkup",
    ({ raw }): Checkup => ({
      basePath: site.basePath,
      publicUrl: site.publicUrl,
      socketUrl: `${socketRoot(site)}/api/checkup/socket`,
      forwarded: isForwarded(raw),
      proxyTrusted: isFromTrustedProxy(raw, site),
    }),
  );

  for (const path of ["/api/rooms/:code/socket", "/api/checkup/socket"]) {
    app.get(path, (_, reply) => {
      reply.header("upgrade", "websocket");
      throw new Refusal("upgrade-required", UPGRADE_ADVICE);
    });
  }
}
