// The packets that socket.io-client exchanges over a WebSocket, without the library's cost.
import { randomUUID } from "node:crypto";
import type { Join, Send } from "../dialect.ts";
import { Wire } from "../wire.ts";

/** Engine.IO's packet type, then for a message Socket.IO's. */
const PACKETS = { open: "0", ping: "2", pong: "3", connect: "40", event: "42" };
const SNAPSHOT = `${PACKETS.event}["snapshot"`;

export async function openRoom(base: string): Promise<Join> {
  const room = randomUUID();
  return (name, see) =>
    new Promise<Send>((seated) => {
      const send: Send = ({ type, ...fields }) => wire.send(PACKETS.event + JSON.stringify([type, fields]));
      const wire = new Wire(new URL("/socket.io/?EIO=4&transport=websocket", base), (payload) => {
        const start = payload.toString("latin1", 0, SNAPSHOT.length);
        if (start === SNAPSHOT) see?.(JSON.parse(payload.toString("utf8", PACKETS.event.length))[1]);
        else if (start === PACKETS.ping) wire.send(PACKETS.pong);
        else if (start.startsWith(PACKETS.open)) wire.send(PACKETS.connect + JSON.stringify({ room, name }));
        else if (start.startsWith(PACKETS.connect)) seated(send);
      });
    });
}
