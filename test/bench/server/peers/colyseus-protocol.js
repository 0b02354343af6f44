// What both ends of the Colyseus game share. The load generator reaches the peers' packages through this file.
import { schema, t } from "@colyseus/schema";

export { getMessageBytes, Protocol } from "@colyseus/core";
export { Decoder } from "@colyseus/schema";

/** Numbers, which Colyseus sends in one byte. */
export const MESSAGE_TYPES = { turn: 0, probe: 1, pong: 2 };

/** `body` runs from tail to head, so that a move is one push and one shift. */
export const SnakeState = schema(
  { name: t.string(), direction: t.uint8(), score: t.uint16(), body: t.array("uint16") },
  "SnakeState",
);

export const ArenaState = schema(
  { tick: t.uint16(), snakes: t.array(SnakeState), food: t.array("uint16") },
  "ArenaState",
);
