// What "Why did I die?" needs of Turf. A snake is out of a rival's reach only at home.
import { distance, toCell } from "../../rules/geometry.ts";
import type { Hindsight } from "../mode.ts";
import { NOBODY } from "./layers.ts";
import { sideOf, Turf } from "./state.ts";

export const turfHindsight: Hindsight<Turf> = {
  hunts: ["trail", "head-on"],

  stateFrom(snapshot) {
    const { land = [], trails = [] } = snapshot;
    const turf = new Turf(snapshot);
    for (const [cell, owner] of [...land.join("")].entries())
      if (owner !== NOBODY) turf.give(cell, Number.parseInt(owner, 36) + 1);
    for (const [index, trail] of trails.entries())
      for (const point of trail) turf.extendTrail({ slot: index + 1 }, toCell(snapshot, point));
    return turf;
  },

  movesToSafety(game, snake) {
    const { modeState: turf, settings } = game;
    if (turf.trailOf(snake).length === 0) return 0;
    const side = sideOf(game, snake);
    let nearest = Infinity;
    for (let cell = 0; cell < turf.owners.length; cell++)
      if (turf.isHeldBy(cell, side)) nearest = Math.min(nearest, distance(settings, snake.body.head, cell));
    // Land that a team-mate has just claimed under the head counts only from the next move.
    return Math.max(1, nearest);
  },
};
