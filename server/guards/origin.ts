import type { IncomingMessage } from "node:http";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { ownOrigins } from "../site/addresses.ts";
import type { Site } from "../site/site.ts";
import { hostHeaderOf, isTunnelled } from "./visitor.ts";

function isOurs({ origin, host, hostname, protocol }: URL, request: IncomingMessage, site: Site): boolean {
  // Proxies may drop the port, or spell out the usual one.
  const spellings = [host, hostname, `${host}:${protocol === "https:" ? 443 : 80}`];
  return (
    spellings.includes(hostHeaderOf(request, site)) ||
    [site.publicUrl, site.nodeUrl, ...site.peerUrls()].some((url) => url && origin === new URL(url).origin) ||
    // A page opened on the server's own network still sends its socket by way of the public URL. It never uses
    // the tunnel, where the answer would let a stranger guess the LAN address.
    (!isTunnelled(request, site) && ownOrigins(request.socket.localPort ?? 0).includes(origin))
  );
}

/** Refuses a request that another site's page has made. Programs send no Origin, and are let in. */
export function checkOrigin(request: IncomingMessage, site: Site): void {
  const { origin } = request.headers;
  if (origin === undefined || (URL.canParse(origin) && isOurs(new URL(origin), request, site))) return;
  throw new Refusal(
    "wrong-origin",
    msg(
      "This page is not at an address that the server knows as its own. If you host it behind a proxy or tunnel, start Snakepit with --public-url set to the address that players open.",
    ),
  );
}
