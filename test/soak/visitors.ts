// Clients of the server under test. It trusts loopback as a proxy, so a header gives each an address.
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { postRoom } from "../support/sockets.ts";

export const addressNumber = (number) => `198.18.${(number >> 8) & 255}.${number & 255}`;

export const createRoom = (base, address, body) =>
  postRoom(base, body, { "x-forwarded-for": address, connection: "close" });

/** Asks again for as long as the room is refused, as a troll would. */
export async function insistOnRoom(base, address, body) {
  for (;;) {
    const room = await createRoom(base, address, body);
    if (room.status === 201) return room;
    await sleep(500);
  }
}

/** `null` if the handshake was refused. */
export async function joinRoom(base, room, address, fields = {}) {
  const socket = new WebSocket(new URL(room.socketUrl, base), { headers: { "x-forwarded-for": address } });
  socket.on("error", () => {});
  if (!(await once(socket, "open").catch(() => null))) return null;
  socket.send(JSON.stringify({ type: "join", protocol: 1, ...fields }));
  return socket;
}

export function rawConnection(base, text) {
  const socket = connect(Number(new URL(base).port), "127.0.0.1").on("error", () => {});
  socket.write(text);
  return socket;
}

export function inParallel(lanes, run) {
  return Promise.all(Array.from({ length: lanes }, (_, lane) => run(lane)));
}
