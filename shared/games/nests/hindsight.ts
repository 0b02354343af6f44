// What "Why did I die?" needs of Nests. A raider is out of a defender's reach only with its whole body out of the yard.
import { toPoint } from "../../rules/geometry.ts";
import type { Hindsight } from "../mode.ts";
import type { Layout } from "./layout.ts";
import { inYard } from "./state.ts";

export const nestsHindsight: Hindsight<Layout> = {
  hunts: ["caught"],

  movesToSafety({ modeState: { nests }, settings }, { team, body }) {
    const points = body.cells().map((cell) => toPoint(settings, cell));
    let moves = 0;
    for (const nest of nests) {
      const foremost = nest.team === team ? -1 : points.findIndex((point) => inYard(nest, point));
      if (foremost >= 0) moves = Math.max(moves, points.length - foremost);
    }
    return moves;
  },
};
