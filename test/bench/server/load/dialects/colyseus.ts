// The matchmaking and messages of Colyseus's SDK, with its own encoder and decoder but not the SDK's cost.
import { DIRECTIONS } from "../../../../../shared/rules/geometry.ts";
import {
  ArenaState,
  Decoder,
  getMessageBytes,
  MESSAGE_TYPES,
  Protocol,
} from "../../peers/colyseus-protocol.js";
import { PRESET } from "../../scenario.js";
import { type Join, post, type Send, type View } from "../dialect.ts";
import { Wire } from "../wire.ts";

function viewOf({ tick, snakes, food }): View {
  return {
    tick,
    snakes: snakes.map(({ name, direction, score, body }) => ({
      name,
      direction: DIRECTIONS[direction],
      score,
      body: body.toArray().reverse(),
    })),
    food: food.toArray(),
  };
}

export async function openRoom(base: string): Promise<Join> {
  let matchmaking = `create/${PRESET}`;
  return async (name, see) => {
    const { processId, roomId, sessionId } = await post(new URL(`/matchmake/${matchmaking}`, base), { name });
    matchmaking = `joinById/${roomId}`;
    const decoder = see && new Decoder(new ArenaState());

    return new Promise<Send>((seated) => {
      const send: Send = ({ type, ...fields }) =>
        wire.send(getMessageBytes.raw(Protocol.ROOM_DATA, MESSAGE_TYPES[type], fields));
      const wire = new Wire(new URL(`/${processId}/${roomId}?sessionId=${sessionId}`, base), (payload) => {
        const code = payload[0];
        if (code === Protocol.ERROR) throw new Error(`Colyseus refused: ${payload}`);
        if (code === Protocol.JOIN_ROOM) wire.send(Uint8Array.of(Protocol.JOIN_ROOM));
        if (code === Protocol.ROOM_STATE) seated(send);
        if (decoder && (code === Protocol.ROOM_STATE || code === Protocol.ROOM_STATE_PATCH)) {
          decoder.decode(payload, { offset: 1 });
          see(viewOf(decoder.state));
        }
      });
    });
  };
}
