// Who sent a request. Plain requests and sockets both ask here, so they believe the same proxies.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddr from "@fastify/proxy-addr";
import ipaddr from "ipaddr.js";
import type { Site } from "../site/site.ts";

/** A home is commonly given a /56, and can send from any address in it. */
const IPV6_PREFIX_BYTES = 7;

/** The key that the per-address limits count under: an IPv4 address, or an IPv6 prefix. */
export function addressKey(ip = ""): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  if (address.kind() === "ipv4") return address.toString();
  return `${ipaddr.fromByteArray(address.toByteArray().fill(0, IPV6_PREFIX_BYTES))}/${IPV6_PREFIX_BYTES * 8}`;
}

export function addressOf(request: IncomingMessage, site: Site): string {
  const hops = proxyAddr.all(request, site.isTrustedProxy);
  return addressKey(hops.findLast((hop) => isIP(hop) !== 0));
}

export function isForwarded({ headers }: IncomingMessage): boolean {
  return Boolean(headers["x-forwarded-for"] ?? headers.forwarded);
}

export function isFromTrustedProxy({ socket }: IncomingMessage, site: Site): boolean {
  return site.isTrustedProxy(socket.remoteAddress ?? "", 0);
}

/** The host that the visitor asked for, with its port if one came along. */
export function hostOf(request: IncomingMessage, site: Site): string {
  const forwarded = isFromTrustedProxy(request, site) ? request.headers["x-forwarded-host"] : undefined;
  const hosts = String(forwarded ?? request.headers.host ?? "");
  return hosts.replace(/.*,/, "").trim().toLowerCase();
}
