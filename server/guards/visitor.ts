// Who sent a request. Plain requests and sockets both ask here, so they believe the same proxies.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddr from "@fastify/proxy-addr";
import ipaddr from "ipaddr.js";
import { isTunnelSource, type Site } from "../site/site.ts";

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

/** Whether a request has passed a proxy or a tunnel, trusted or not. Its coming from loopback then means nothing. */
export function isRelayed(request: IncomingMessage, { publicUrl }: Site): boolean {
  const { headers } = request;
  // Snakepit has no HTTPS of its own, so a request for an HTTPS address was relayed even if no header says so.
  const isForHttpsSite =
    publicUrl?.startsWith("https:") && headers.host?.toLowerCase() === new URL(publicUrl).host;
  return isForwarded(request) || "cf-connecting-ip" in headers || Boolean(isForHttpsSite);
}

/** Whether a request came through the tunnel of `--share`. */
export function isTunnelled(request: IncomingMessage, site: Site): boolean {
  return isTunnelSource(site, request.socket.remoteAddress ?? "") && isRelayed(request, site);
}

export function isFromTrustedProxy({ socket }: IncomingMessage, site: Site): boolean {
  return site.isTrustedProxy(socket.remoteAddress ?? "", 0);
}

/** The host that the visitor asked for, with its port if one came along. */
export function hostOf(request: IncomingMessage, site: Site): string {
  // The tunnel keeps the Host header, and passes on any X-Forwarded-Host that the visitor has made up.
  const isBelieved = isFromTrustedProxy(request, site) && !isTunnelled(request, site);
  const forwarded = isBelieved ? request.headers["x-forwarded-host"] : undefined;
  const hosts = String(forwarded ?? request.headers.host ?? "");
  return hosts.replace(/.*,/, "").trim().toLowerCase();
}
