// Counts a room's points from the meals and cut-offs that its snapshots show, and never reads a score.
import { POINTS_PER_FRUIT } from "../../shared/rules/scoring.ts";

/** For flat scoring, with no boosts or golden fruit. Feed it every snapshot of a room in order; one that it has seen already is ignored. */
export function createLedger({ winBy, killPoints }) {
  let last = { tick: -1, phase: "lobby", round: 0 };
  let points = new Map();
  /** The points of each match that was played to its end, by id. */
  const matches = [];

  function read(snapshot) {
    if (snapshot.tick <= last.tick) return;
    const isNewMatch = ["lobby", "results"].includes(last.phase);
    if (isNewMatch || (winBy === "score" && snapshot.round !== last.round)) points = new Map();
    for (const { id, type } of snapshot.events)
      points.set(id, (points.get(id) ?? 0) + ({ eat: POINTS_PER_FRUIT, "cut-off": killPoints }[type] ?? 0));
    if (snapshot.phase === "results" && !isNewMatch) matches.push(points);
    last = snapshot;
  }

  return { matches, read, pointsOf: (id) => points.get(id) ?? 0 };
}
