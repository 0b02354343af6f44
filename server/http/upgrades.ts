// Node treats any request with an Upgrade header as the start of a socket. Java's HTTP client offers HTTP/2 that way
// by default, and must get an ordinary answer.
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";

export function asksForWebSocket({ headers }: IncomingMessage): boolean {
  return headers.upgrade?.toLowerCase() === "websocket";
}

/** Hands the connection back to the server, with the same request less its offer. It closes after the answer. */
export function serveAsPlainHttp(
  server: Server,
  request: IncomingMessage,
  stream: Duplex,
  head: Buffer,
): void {
  const { upgrade: _offer, ...headers } = { ...request.headers, connection: "close" };
  const lines = [
    `${request.method} ${request.url} HTTP/${request.httpVersion}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
  ];
  stream.unshift(Buffer.concat([Buffer.from(`${lines.join("\r\n")}\r\n\r\n`, "latin1"), head]));
  server.emit("connection", stream);
}
