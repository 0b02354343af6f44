import { randomUUID } from "node:crypto";
import { DELTA_FORMAT, PROTOCOL_VERSION } from "../../../../../shared/protocol/constants.ts";
import { applyDelta, splitFrame } from "../../../../../shared/protocol/deltas/decoder.ts";
import type { Snapshot } from "../../../../../shared/protocol/snapshot.ts";
import { type Point, toCell } from "../../../../../shared/rules/geometry.ts";
import { PRESET, SETTINGS } from "../../scenario.js";
import { type Join, post, type Send, type View } from "../dialect.ts";
import { Wire } from "../wire.ts";

const cellOf = (point: Point) => toCell(SETTINGS, point);

function viewOf({ tick, time, snakes, food }: Snapshot): View {
  return {
    tick,
    time,
    snakes: snakes.map(({ name, direction, score, body }) => ({
      name,
      direction,
      score,
      body: body.map(cellOf),
    })),
    food: food.map(cellOf),
  };
}

export async function openRoom(base: string, bots: number): Promise<Join> {
  const settings = { ...SETTINGS, bots, botLevel: "medium" };
  const { socketUrl } = await post(new URL("/api/rooms", base), { preset: PRESET, settings });

  return (name, see) =>
    new Promise<Send>((seated) => {
      let snapshot: Snapshot;
      const show = (next: Snapshot): void => {
        snapshot = next;
        see?.(viewOf(next));
      };
      const send = (message: object): void => wire.send(JSON.stringify(message));
      const wire = new Wire(new URL(socketUrl, base), (payload, isBinary) => {
        if (isBinary) {
          if (see) show(applyDelta(snapshot, splitFrame(payload).delta));
          return;
        }
        const message = JSON.parse(payload.toString());
        if (message.type === "error") throw new Error(`Snakepit refused: ${message.message}`);
        if (message.type === "welcome") seated(send);
        if (message.type === "snapshot" && see) show(message);
      });
      const stream = { stream: "deltas", deltaFormat: DELTA_FORMAT };
      const join = { type: "join", protocol: PROTOCOL_VERSION, name, ...stream, secret: randomUUID() };
      void wire.opened.then(() => send(join));
    });
}
