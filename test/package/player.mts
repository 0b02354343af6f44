// An outside program: it follows a game against an expert on the binary stream, with `snakepit/shared`.
import {
  applyDelta,
  type ClientMessage,
  DELTA_FORMAT,
  PROTOCOL_VERSION,
  type RoomInfo,
  type RoomSetup,
  type ServerMessage,
  type Snapshot,
  splitFrame,
} from "snakepit/shared";
// @ts-expect-error: its types are not installed.
import { WebSocket } from "ws";

declare const process: { argv: string[] };

const base = process.argv[2];
const setup: RoomSetup = { preset: "arena", settings: { bots: 1, botLevel: "expert" } };
const headers = { "content-type": "application/json" };
const response = await fetch(`${base}/api/rooms`, { method: "POST", headers, body: JSON.stringify(setup) });
const room: RoomInfo = await response.json();

const socket = new WebSocket(new URL(room.socketUrl, base));
const join: ClientMessage = {
  type: "join",
  protocol: PROTOCOL_VERSION,
  stream: "deltas",
  deltaFormat: DELTA_FORMAT,
};
let snapshot: Snapshot;
socket.on("open", () => socket.send(JSON.stringify(join)));
socket.on("message", (data: Uint8Array, isBinary: boolean) => {
  const message: ServerMessage = isBinary
    ? applyDelta(snapshot, splitFrame(data).delta)
    : JSON.parse(`${data}`);
  if (message.type === "snapshot") snapshot = message;
  if (snapshot?.elapsedMs > 1000) socket.close();
});
socket.on("close", () => console.log(snapshot.phase));
