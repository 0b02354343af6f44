import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Clock } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { Refusal } from "../../shared/refusal.ts";
import { type Directory, roomMoved } from "../cluster/directory.ts";
import type { Guards } from "../guards/guards.ts";
import { checkOrigin } from "../guards/origin.ts";
import { addressOf, hasProxyAddress } from "../guards/visitor.ts";
import { endWithError, explain, SERVER_FAULT } from "../http/errors.ts";
import { asksForWebSocket, serveAsPlainHttp } from "../http/upgrades.ts";
import type { Log } from "../lib/system.ts";
import { LIMITS } from "../limits.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import type { Players } from "../players/players.ts";
import type { JoinableRoom, NameRules } from "../rooms/interfaces.ts";
import type { Source } from "../rooms/members/member.ts";
import type { Registry } from "../rooms/registry.ts";
import type { Site } from "../site/site.ts";
import type { Workload } from "../workload/workload.ts";
import { Connection } from "./connection.ts";
import { SocketWire } from "./outbox.ts";

const SOCKET_PATH = /^(?<mount>[^?]*)\/api\/(?:rooms\/(?<code>[\w-]{1,32})|checkup)\/socket(?:\?|$)/;
/** How long a closing socket may take to say goodbye before it is cut. */
export const CLOSE_MS = 2000;

interface GatewayParts {
  server: Server;
  site: Site;
  guards: Guards;
  registry: Registry;
  directory: Directory;
  players: Players;
  names: NameRules;
  workload: Workload;
  clock: Clock;
  log: Log;
  /** In place of the usual limit on a client's silence. */
  silenceMs?: number;
  noteRefusal: NoteRefusal;
  runOverdueTicks(): void;
}

/** Accepts the WebSockets of an HTTP server. Returns a function that closes them all. */
export function openGateway(parts: GatewayParts): () => void {
  const { server, site, guards, registry, directory, clock, log, silenceMs, noteRefusal, runOverdueTicks } =
    parts;
  const options = {
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    // The rate limit counts whole messages only, and by default ws allows one to come in 16,384 pieces.
    maxFragments: guards.limits.fragmentsPerMessage,
    // By default ws silently cuts a socket after a burst of 60 pings. The rate limit should do it, and say why.
    maxPendingAutoPongs: 2 * LIMITS.messages.burst,
    closeTimeout: CLOSE_MS,
  };
  const sockets = new WebSocketServer(options);

  function attach(socket: WebSocket, stream: Duplex, source: Source, findRoom: () => JoinableRoom): void {
    const connection: Connection = new Connection(new SocketWire(socket, stream), clock, findRoom, {
      workload: parts.workload,
      async identify(secret) {
        const identity = await parts.players.identifyToPlay(secret);
        // Without the database, a pupil still gets in, and the room names them later.
        const dealt = await parts.names.deal(identity.player, connection.budget?.id).catch(() => null);
        // The room will not hear of a join or a withdrawal that came while the name was dealt.
        return dealt ? parts.players.identifyToPlay(secret) : identity;
      },
      onFault,
      noteRefusal,
      silenceMs,
      source,
      budget: guards.budgetOf(source.address),
    });
    function onFault(error: unknown): void {
      log.error({ err: error }, "socket failed");
      connection.close(CLOSE_CODES.roomFailed, "server fault");
    }
    function receive(text: string | null): void {
      runOverdueTicks();
      try {
        connection.receive(text);
      } catch (error) {
        onFault(error);
      }
    }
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
    const reach = (): Promise<JoinableRoom | null> =>
      directory.reach(code, guards.budgetOf(address)).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        refusal = error;
        return null;
      });
    await guards.lookUp(address, code, reach);
    const source = { address, isProxy: hasProxyAddress(request, site) };
    const findRoom = (): JoinableRoom => {
      const room = registry.find(code);
      if (room) return room;
      throw refusal ?? roomMoved();
    };
    sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, stream, source, findRoom));
  }

  function refuse(stream: Duplex, error: Error): void {
    const answer = explain(error);
    if (answer === SERVER_FAULT) log.error({ err: error }, "socket failed");
    noteRefusal(answer);
    endWithError(stream, answer);
  }

  server.on("upgrade", (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    if (!asksForWebSocket(request)) return serveAsPlainHttp(server, request, stream, head);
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
