// Evaluation functions: what a position is worth to player 0, the searching snake. They read a `Voronoi` that has run.
import { ringOf } from "../../rules/geometry.ts";
import type { Aims } from "../crowd/aims.ts";
import { NEVER } from "../model/occupancy.ts";
import type { Style } from "../model/styles.ts";
import type { FastBoard } from "./fast-board.ts";
import type { Voronoi } from "./voronoi.ts";

type Evaluate = () => number;

/** Being one segment longer than the rival is worth 100. Found by self-play on the duel board. */
export const DUEL_WEIGHTS = {
  area: 0.48,
  areaShare: 5,
  longer: 4,
  length: 30,
  nearFood: 0.83,
  ownFood: 5.5,
  shutIn: 380,
  starving: 0.3,
  centre: 0.15,
};
export type DuelWeights = typeof DUEL_WEIGHTS;

/** Being longer at all is what wins a head-on; a lead beyond this adds little. */
const USEFUL_LEAD = 3;
const LEAD = 100;
/** Space matters more the longer the snakes are. `DUEL_WEIGHTS.area` is its weight at this length. */
const MIDDLING_LENGTH = 10;
/** Added to the steps to food that a rival reaches first. */
const UNCLAIMED_STEPS = 6;
const FAR_FOOD = 22;
const HEALTH_TO_SPARE = 20;

/** How badly a player is shut in, from 0 with a way out to 1 with no space left and no way out soon. */
function shortfall(board: FastBoard, voronoi: Voronoi, player: number): number {
  const exitIn = voronoi.exitIn[player] as number;
  const area = voronoi.area[player] as number;
  if (exitIn === 0) return 0;
  if (board.rules.trails || exitIn === NEVER) return 1 / (1 + area / board.length(player));
  return exitIn > area ? 1 - (0.5 * area) / exitIn : (0.3 * exitIn) / area;
}

/** `foodSteps` is the number of steps to food from each cell, measured before the search. */
function stepsToEat(board: FastBoard, voronoi: Voronoi, foodSteps: Uint16Array, player: number): number {
  if (voronoi.food[player]) return voronoi.foodIn[player] as number;
  const steps = foodSteps[board.head(player)] as number;
  // At 0 steps, the snake has already eaten that food.
  return steps === 0 || steps === NEVER ? FAR_FOOD : steps + UNCLAIMED_STEPS;
}

/** A cost that grows steeply when a snake would reach food with little health left, or none. */
function hunger(board: FastBoard, player: number, steps: number): number {
  return Math.max(0, steps + HEALTH_TO_SPARE - board.health(player)) ** 2;
}

/** For one rival, where only one can win: the snake's standing minus the rival's. */
export function duelEvaluation(
  board: FastBoard,
  voronoi: Voronoi,
  style: Style,
  weights: DuelWeights,
  foodSteps: Uint16Array,
): Evaluate {
  const { rules } = board;
  const appetite = rules.headOn === "longer-wins" ? style.appetite : 0;
  const standing = (player: number, steps: number, perCell: number): number =>
    perCell * (voronoi.area[player] as number) +
    weights.areaShare * Math.log1p(voronoi.area[player] as number) +
    appetite * weights.ownFood * Math.min(2, voronoi.food[player] as number) +
    (rules.edges === "solid" ? weights.centre * ringOf(rules, board.head(player)) : 0) -
    (rules.trails ? 0 : weights.shutIn * shortfall(board, voronoi, player)) -
    weights.starving * hunger(board, player, steps);
  return () => {
    const mine = stepsToEat(board, voronoi, foodSteps, 0);
    const theirs = stepsToEat(board, voronoi, foodSteps, 1);
    const longerBy = board.length(0) - board.length(1);
    // Food within reach counts as part of a segment, never a whole one, so eating it always gains.
    const lead =
      longerBy + (weights.nearFood * (Math.min(FAR_FOOD, theirs) - Math.min(FAR_FOOD, mine))) / FAR_FOOD;
    const useful = Math.max(-USEFUL_LEAD, Math.min(USEFUL_LEAD, lead));
    const perCell = (weights.area * (board.length(0) + board.length(1))) / (2 * MIDDLING_LENGTH);
    const size = weights.longer * Math.sign(longerBy) + LEAD * useful + weights.length * lead;
    return standing(0, mine, perCell) - standing(1, theirs, perCell) + appetite * size;
  };
}

/** The unit is one step toward food, as for `moveScores`. */
const CROWD = { shutIn: 80, cramped: 5, spaceToLast: 6, kill: 3, death: 150 };
/** A forced death costs less for each tick that it lies ahead, since the rivals must play one more move exactly. */
const THREAT_DECAY = 0.8;

/**
 * The score of a death that rivals could force. It is below any position's, but finite, because they seldom play
 * that well. Otherwise the snake would flee from a mere threat into a pocket that is sure to kill it later.
 */
export function crowdDeath(ply: number): number {
  return -CROWD.shutIn - CROWD.cramped - CROWD.death * THREAT_DECAY ** ply;
}

/** An area in which a rival cannot easily shut in a snake of this length. */
export function comfortableArea(length: number): number {
  return 30 + 1.5 * length;
}

/**
 * In a crowd the search only weighs danger, and the chance to shut `prey` in. Food is left to `moveScores`:
 * the search assumes that every rival is after this one snake, so it would give up fruit that nobody contests.
 */
export function crowdEvaluation(
  board: FastBoard,
  voronoi: Voronoi,
  { aggression }: Style,
  { danger, bounty, inland }: Aims,
  prey: number,
): Evaluate {
  const { rules } = board;
  const space = rules.winBy === "last-alive" ? CROWD.spaceToLast : 0;
  const kill = prey < 0 ? 0 : aggression * (CROWD.kill + bounty * board.length(prey));
  return () => {
    const area = voronoi.area[0] as number;
    const lack = rules.trails ? 0 : Math.max(0, 1 - area / comfortableArea(board.length(0)));
    const trapped = prey < 0 ? 0 : board.length(prey) === 0 ? 1 : shortfall(board, voronoi, prey);
    return (
      space * Math.log1p(rules.trails ? area : Math.min(area, 2 * comfortableArea(board.length(0)))) -
      danger * CROWD.cramped * lack ** 2 -
      danger * CROWD.shutIn * shortfall(board, voronoi, 0) +
      kill * trapped +
      inland * ringOf(rules, board.head(0))
    );
  };
}
