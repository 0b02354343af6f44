// How an expert moves in a small pit, in which the longer snake wins a meeting and the last alive wins.
import { MAX_CELLS } from "../model/bitboard.ts";
import type { Problem } from "../model/problem.ts";
import type { FastBoard } from "../search/fast-board.ts";
import { isFatal, thirstCosts } from "../search/hazards.ts";
import type { Allowance } from "../search/search.ts";
import { Judge } from "./judge.ts";
import { MonteCarlo } from "./monte-carlo.ts";
import { isTrap } from "./traps.ts";
import { NETWORKS } from "./weights.ts";

/** The most cells in a row for which a bitboard's shifts work. */
const MAX_WIDTH = 30;
/** Multiplies `thirstCosts`, against the log of how often a move was tried. */
const THIRST = 3;
const SIDES = [0, 1, 2, 3];

/** Whether the networks were trained for a game like this one. */
export function suitsNetworks({ rules, snakes }: Problem): boolean {
  const { width, height, edges, portals, headOn, trails, winBy, maxLength } = rules;
  const fits = width * height <= MAX_CELLS && width <= MAX_WIDTH && edges === "solid" && portals.length === 0;
  const isPit = headOn === "longer-wins" && winBy === "last-alive" && !trails && maxLength === null;
  return fits && isPit && snakes.length > 1 && snakes.every(({ team }) => team === null);
}

/** The move that the tree search tried most. If it can, it passes over a trap in a duel, and a hazard that kills. */
export function learnedSide(problem: Problem, board: FastBoard, allowance: Allowance): number {
  const isDeadly = SIDES.map((side) => (board.count === 2 ? isTrap : isFatal)(board, side));
  const tree = new MonteCarlo(board, new Judge(problem, board, NETWORKS));
  tree.grow(allowance);
  const thirst = thirstCosts(problem, board.head(0), board.health(0));
  const scores = tree.shares(0).map((share, side) => Math.log(share) - THIRST * (thirst[side] as number));
  const sides = SIDES.filter((side) => Number.isFinite(scores[side])).sort(
    (a, b) => (scores[b] as number) - (scores[a] as number),
  );
  return sides.find((side) => !isDeadly[side]) ?? (sides[0] as number);
}
