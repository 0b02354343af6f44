// Who sent a request. Plain requests and sockets both ask here, so they believe the same proxies.
import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import proxyAddr from "@fastify/proxy-addr";
import ipaddr from "ipaddr.js";
import { isLoopback } from "../site/addresses.ts";
import { isTunnelSource, type Site } from "../site/site.ts";

/** A home is commonly given a /56, and can send from any address in it. */
const IPV6_PREFIX_BYTES = 7;

/** Headers that only a proxy or a tunnel adds. */
const RELAY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip|cf-connecting-ip)$/;

/** The key that the per-address limits count under: an IPv4 address, or an IPv6 prefix. */
export function addressKey(ip = ""): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  if (address.kind() === "ipv4") return address.toString();
  return `${ipaddr.fromByteArray(address.toByteArray().fill(0, IPV6_PREFIX_BYTES))}/${IPV6_PREFIX_BYTES * 8}`;
}

/** The visitor's address as far as trusted proxies vouch for it, or else that of the first proxy that is not trusted. */
function senderOf(request: IncomingMessage, site: Site): string {
  return proxyAddr.all(request, site.isTrustedProxy).findLast((hop) => isIP(hop) !== 0) ?? "";
}

export function addressOf(request: IncomingMessage, site: Site): string {
  return addressKey(senderOf(request, site));
}

/** Whether a request's address is a proxy's or this computer's, which all visitors would share. */
export function hasProxyAddress(request: IncomingMessage, site: Site): boolean {
  const sender = senderOf(request, site);
  if (isLoopback(sender)) return true;
  if (isFromTrustedProxy(request, site)) return !isForwarded(request);
  // Anyone can send a proxy's headers. From the internet they count only where HTTPS shows that there is a proxy.
  return isRelayed(request, site) && (isPrivate(sender) || Boolean(site.publicUrl?.startsWith("https:")));
}

/** Whether an address, or its key, is one of a local network. */
export function isPrivate(address: string): boolean {
  const [ip = ""] = address.split("/");
  return ipaddr.isValid(ip) && ["private", "uniqueLocal", "linkLocal"].includes(ipaddr.process(ip).range());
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
  // An nginx that is given nothing but `proxy_pass` adds no header, and shows itself only by speaking HTTP/1.0.
  const hasTraces =
    request.httpVersion === "1.0" || Object.keys(headers).some((name) => RELAY_HEADER.test(name));
  return hasTraces || Boolean(isForHttpsSite);
}

/** Whether a program on this computer asked the server directly. `listening` is where the server listens. */
export function isFromThisComputer(request: IncomingMessage, site: Site, listening: AddressInfo): boolean {
  const isOwn = (ip: string): boolean => isIP(ip) !== 0 && (isLoopback(ip) || ip === listening.address);
  // A forwarded port keeps the name that its visitor asked for, as does a site whose name leads to 127.0.0.1.
  const name = (request.headers.host ?? "")
    .toLowerCase()
    .replace(/:\d+$/, "")
    .replace(/^\[|\]$/g, "");
  const namesThisComputer = name === "localhost" || isOwn(name);
  return isOwn(request.socket.remoteAddress ?? "") && namesThisComputer && !isRelayed(request, site);
}

/** Whether a request came through the tunnel of `--share`. */
export function isTunnelled(request: IncomingMessage, site: Site): boolean {
  return isTunnelSource(site, request.socket.remoteAddress ?? "") && isRelayed(request, site);
}

export function isFromTrustedProxy({ socket }: IncomingMessage, site: Site): boolean {
  return site.isTrustedProxy(socket.remoteAddress ?? "", 0);
}

/** The hostname that the visitor asked for, with its port if one came along. */
export function hostHeaderOf(request: IncomingMessage, site: Site): string {
  // The tunnel keeps the Host header, and passes on any X-Forwarded-Host that the visitor has made up.
  const isBelieved = isFromTrustedProxy(request, site) && !isTunnelled(request, site);
  const forwarded = isBelieved ? request.headers["x-forwarded-host"] : undefined;
  const hostnames = String(forwarded ?? request.headers.host ?? "");
  return hostnames.replace(/.*,/, "").trim().toLowerCase();
}
