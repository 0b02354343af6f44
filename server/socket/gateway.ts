import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Clock } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Guards } from "../guards/guards.ts";
import { checkOrigin } from "../guards/origin.ts";
import { addressOf } from "../guards/visitor.ts";
import { endWithError, explain, SERVER_FAULT } from "../http/errors.ts";
import type { Site } from "../http/site.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Registry } from "../rooms/registry.ts";
import type { RoomServices } from "../rooms/room.ts";
import { Connection } from "./connection.ts";

const SOCKET_PATH = /^(?<mount>[^?]*)\/api\/(?:rooms\/(?<code>[\w-]{1,32})|checkup)\/socket(?:\?|$)/;
/** How long a closing socket may take to say goodbye before it is cut. */
export const CLOSE_MS = 2000;

interface GatewayParts {
  server: Server;
  site: Site;
  guards: Guards;
  registry: Registry;
  clock: Clock;
  logError: RoomServices["logError"];
  noteRefusal: NoteRefusal;
}

/** Accepts the WebSockets of an HTTP server. Returns a function that closes them all. */
export function openGateway(parts: GatewayParts): () => void {
  const { server, site, guards, registry, clock, logError, noteRefusal } = parts;
  const options = {
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    // The message rate does not see the pieces of a message, and ws allows 16,384.
    maxFragments: guards.limits.fragmentsPerMessage,
    // By default ws cuts a burst of 60 pings without a word, before the message rate has had its say.
    maxPendingAutoPongs: 2 * LIMITS.messages.burst,
    closeTimeout: CLOSE_MS,
  };
  const sockets = new WebSocketServer(options);

  function attach(socket: WebSocket, code: string): void {
    const connection = new Connection(socket, clock, () => registry.get(code), noteRefusal);
    socket.on("message", (data, isBinary) => {
      try {
        connection.receive(isBinary ? null : data.toString());
      } catch (error) {
        logError({ err: error }, "socket failed");
        connection.close(CLOSE_CODES.roomFailed, "server fault");
      }
    });
    socket.on("ping", () => connection.spend(1));
    socket.on("pong", () => connection.spend(1) && connection.receivePong());
    socket.on("close", () => connection.ended());
    // ws is already closing the socket with the fitting code. Without a listener, it would end the process.
    socket.on("error", ({ message }) => {
      noteRefusal({ code: "bad-frame", message });
      connection.ended();
    });
  }

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const address = addressOf(request, site);
    guards.spend(address, "requests");
    // The checkup's socket has no code, and so leads to no room.
    const { mount, code = "" } = SOCKET_PATH.exec(request.url ?? "")?.groups ?? {};
    if (mount === undefined || !site.mounts.includes(mount))
      throw new Refusal("not-found", "There is no socket at this address.");
    checkOrigin(request, site);
    guards.admitSocket(address);
    stream.on("close", () => guards.releaseSocket(address));
    await guards.lookUp(address, code, () => registry.find(code));
    // Even for an unknown room: a browser can read an error message, but not a failed handshake.
    sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, code));
  }

  function refuse(stream: Duplex, error: Error): void {
    const answer = explain(error);
    if (answer === SERVER_FAULT) logError({ err: error }, "socket failed");
    noteRefusal(answer);
    endWithError(stream, answer);
  }

  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    // Node has taken its own listener off, and ws has yet to add one.
    stream.on("error", () => stream.destroy());
    upgrade(request, stream, head).catch((error) => refuse(stream, error));
  });
  sockets.on("wsClientError", ({ message }, stream) => refuse(stream, new Refusal("bad-request", message)));

  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(CLOSE_CODES.serverStopping, "server stopping");
  };
}
