import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Clock } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { Refusal } from "../../shared/refusal.ts";
import { type Directory, roomMoved } from "../directory/directory.ts";
import type { Guards } from "../guards/guards.ts";
import { checkOrigin } from "../guards/origin.ts";
import { addressOf } from "../guards/visitor.ts";
import { endWithError, explain, SERVER_FAULT } from "../http/errors.ts";
import type { Site } from "../http/site.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import { LIMITS } from "../rooms/limits.ts";
import type { Registry } from "../rooms/registry.ts";
import type { Room } from "../rooms/room.ts";
import type { LogError } from "../rooms/services.ts";
import { Connection } from "./connection.ts";
import { DirectWire } from "./direct-wire.ts";
import type { FrameBatch } from "./frame-batch.ts";
import type { Inbox } from "./inbox.ts";
import { offerPackets } from "./packets.ts";
import { shortFrameReader } from "./short-frames.ts";

const SOCKET_PATH = /^(?<mount>[^?]*)\/api\/(?:rooms\/(?<code>[\w-]{1,32})|checkup)\/socket(?:\?|$)/;
/** How long a closing socket may take to say goodbye before it is cut. */
export const CLOSE_MS = 2000;

interface GatewayParts {
  server: Server;
  site: Site;
  guards: Guards;
  batch: FrameBatch;
  inbox: Inbox;
  registry: Registry;
  directory: Directory;
  clock: Clock;
  logError: LogError;
  noteRefusal: NoteRefusal;
  runOverdueTicks(): void;
}

/** Accepts the WebSockets of an HTTP server. Returns a function that closes them all. */
export function openGateway(parts: GatewayParts): () => void {
  const {
    server,
    site,
    guards,
    batch,
    inbox,
    registry,
    directory,
    clock,
    logError,
    noteRefusal,
    runOverdueTicks,
  } = parts;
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

  function attach(
    socket: WebSocket,
    stream: Duplex,
    head: Buffer,
    address: string,
    findRoom: () => Room,
  ): void {
    const connection = new Connection(new DirectWire(socket, stream, batch), clock, findRoom, {
      noteRefusal,
      account: guards.accountOf(address),
    });
    function receive(text: string | null): void {
      runOverdueTicks();
      try {
        connection.receive(text);
      } catch (error) {
        logError({ err: error }, "socket failed");
        connection.close(CLOSE_CODES.roomFailed, "server fault");
      }
    }
    const takeShortFrame = shortFrameReader(socket, stream, head, (text) => inbox.add(receive, text));
    offerPackets(stream, takeShortFrame, inbox.flush);
    socket.on("message", (data, isBinary) => receive(isBinary ? null : data.toString()));
    socket.on("ping", () => connection.spend(1));
    socket.on("pong", () => connection.spend(1) && connection.receivePong());
    socket.on("close", () => {
      runOverdueTicks();
      connection.ended();
    });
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
    // A browser can read an error message but not a failed handshake, so what is wrong with a room waits for `join`.
    let refusal: Refusal | null = null;
    const reach = (): Promise<Room | null> =>
      directory.reach(code).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
        return null;
      });
    await guards.lookUp(address, code, reach);
    const findRoom = (): Room => {
      const room = registry.find(code);
      if (room) return room;
      throw refusal ?? roomMoved();
    };
    sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, stream, head, address, findRoom));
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
