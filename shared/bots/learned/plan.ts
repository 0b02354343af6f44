// The search with a learned evaluation, for a small pit in which the longer snake wins a meeting and the last alive wins.
import { MAX_CELLS } from "../model/bitboard.ts";
import type { Problem } from "../model/problem.ts";
import type { FastBoard } from "../search/fast-board.ts";
import { duelDeath, type Plan } from "../search/search.ts";
import { Features } from "./features.ts";
import { kindFor, type Networks } from "./network.ts";
import { Race } from "./race.ts";

/** A position's worth is its log-odds of a win times this. */
export const PER_LOG_ODDS = 100;
const DRAW = -60;
/** A bonus for eating. Without it, a search that expects the worst would leave contested food to bolder rivals. */
const FRUIT = { duel: 25, crowd: 50 };
/** Rivals in a crowd seldom play the worst case, so a death has a finite cost. A head-on, which they may avoid, costs less. */
const CROWD_DEATH = { headOn: -450, tie: -300, trapped: -700, perPly: 15 };
const CROWD_WIN = 1000;
/** In the units of `Plan.work`. */
const WORK = { perLeaf: 40, perTick: 3 };
/** The most cells in a row for which a bitboard's shifts work. */
const MAX_WIDTH = 30;

/** Whether the networks were trained for a game like this one. */
export function suitsNetworks({ rules, snakes }: Problem): boolean {
  const { width, height, edges, portals, headOn, trails, winBy, maxLength } = rules;
  const fits = width * height <= MAX_CELLS && width <= MAX_WIDTH && edges === "solid" && portals.length === 0;
  const isPit = headOn === "longer-wins" && winBy === "last-alive" && !trails && maxLength === null;
  return fits && isPit && snakes.length > 1 && snakes.every(({ team }) => team === null);
}

function crowdDeath(board: FastBoard): number {
  let worth = CROWD_DEATH.trapped;
  for (let rival = 1; rival < board.count; rival++)
    if (board.head(rival) === board.head(0))
      worth = board.length(rival) === 0 ? CROWD_DEATH.tie : CROWD_DEATH.headOn;
  return worth + CROWD_DEATH.perPly * board.ply;
}

export function learnedPlan(
  problem: Problem,
  board: FastBoard,
  networks: Networks,
  { work, hasTime }: Pick<Plan, "work" | "hasTime">,
): Plan {
  const race = new Race(board, problem);
  const features = new Features(board, race);
  const duel = problem.snakes.length === 2;
  return {
    work,
    hasTime,
    duel,
    fruit: duel ? FRUIT.duel : FRUIT.crowd,
    moveScores: [0, 0, 0, 0],
    survey: () => WORK.perLeaf + WORK.perTick * race.run(),
    death: () => (duel ? duelDeath(board, DRAW) : crowdDeath(board)),
    evaluate() {
      const snakes = features.read();
      return snakes === 1
        ? CROWD_WIN
        : PER_LOG_ODDS * networks[kindFor(snakes)].logOdds(features.values, snakes);
    },
  };
}
