import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Clock } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Registry } from "../rooms/registry.ts";
import type { RoomServices } from "../rooms/room.ts";
import { Connection } from "./connection.ts";

const SOCKET_PATH = /^\/api\/rooms\/([\w-]{1,32})\/socket(?:\?|$)/;
/** How long a closing socket may take to say goodbye before it is cut. */
const CLOSE_MS = 2000;

interface GatewayParts {
  server: Server;
  registry: Registry;
  clock: Clock;
  logError: RoomServices["logError"];
}

/** Accepts the WebSockets of an HTTP server. Returns a function that closes them all. */
export function openGateway({ server, registry, clock, logError }: GatewayParts): () => void {
  const options = { noServer: true, maxPayload: LIMITS.messageBytes, closeTimeout: CLOSE_MS };
  const sockets = new WebSocketServer(options);

  function attach(socket: WebSocket, code: string): void {
    const connection = new Connection(socket, clock, () => registry.get(code));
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
    socket.on("error", () => connection.ended());
  }

  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const code = SOCKET_PATH.exec(request.url ?? "")?.[1];
    if (code) {
      // Even for an unknown room: a browser can read an error message, but not a failed handshake.
      sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, code));
    } else {
      stream.on("error", () => stream.destroy());
      stream.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n", () =>
        stream.destroy(),
      );
    }
  });

  return () => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(CLOSE_CODES.serverStopping, "server stopping");
  };
}
