import { WebSocket } from "ws";
import { z } from "zod";
import { readRoomCode } from "../../../shared/protocol/room-code.ts";
import type { Location, Network, Socket, SocketEvents } from "../../session/link.ts";
import { firstContact, parseAddress, readJson } from "../lib/http.ts";
import { Failure } from "../lib/process.ts";

/** Large enough for a whole snapshot of the largest board. */
const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;

const roomSchema = z.object({ socketUrl: z.string() });
const goneSchema = z.object({ error: z.object({ code: z.literal(["room-not-found", "damaged-record"]) }) });

/** Where the API describes the room of this link. Whatever comes before `/r/` is the site's base path. */
export function roomAddress(link: string): URL {
  const url = parseAddress(link);
  const [, basePath, typedCode = ""] = /^(.*)\/r\/([^/]+)\/?$/i.exec(url?.pathname ?? "") ?? [];
  const code = readRoomCode(typedCode);
  if (!url || !code) {
    throw new Failure(
      `${JSON.stringify(link)} is not a room's link, such as http://localhost:3000/r/K7M2QX.`,
    );
  }
  return new URL(`${url.origin}${basePath}/api/rooms/${code}`);
}

async function locate(address: URL, signal: AbortSignal): Promise<Location> {
  const response = await fetch(address, { signal });
  const body = await readJson(response, MAX_MESSAGE_BYTES);
  const path = roomSchema.safeParse(body).data?.socketUrl;
  const url = path !== undefined && URL.canParse(path, response.url) ? new URL(path, response.url) : null;
  return url && /^(http|ws)s?:$/.test(url.protocol) && !url.hash
    ? { found: true, socketUrl: url.href }
    : { found: false, gone: goneSchema.safeParse(body).success };
}

function open(socketUrl: string, events: SocketEvents): Socket {
  const socket = new WebSocket(socketUrl, { maxPayload: MAX_MESSAGE_BYTES });
  // Errors need no handling, since a `close` event follows each.
  socket.on("error", () => {});
  socket.on("open", events.opened);
  socket.on("message", (data: Buffer, isBinary) =>
    events.received(isBinary ? new Uint8Array(data) : data.toString()),
  );
  socket.on("close", events.closed);
  return {
    send(text) {
      if (socket.readyState === WebSocket.OPEN) socket.send(text);
    },
    close() {
      for (const event of ["open", "message", "close"]) socket.removeAllListeners(event);
      socket.close();
    },
  };
}

/**
 * The network for a room's link. It fails at once if the link leads nowhere, where a session would keep trying
 * for ever.
 */
export async function networkFor(link: string): Promise<Network> {
  const address = roomAddress(link);
  const first = await firstContact(address, (signal) => locate(address, signal));
  if (!first.found) {
    throw new Failure(
      first.gone
        ? "There is no such room: the code is wrong, or the room was long unused or is damaged."
        : `${address.origin} does not answer as a Snakepit server.`,
    );
  }
  return {
    open,
    locate(answer) {
      const request = new AbortController();
      locate(address, request.signal)
        .catch((): Location => ({ found: false, gone: false }))
        .then((location) => request.signal.aborted || answer(location));
      return () => request.abort();
    },
  };
}
