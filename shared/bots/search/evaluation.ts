// What a position is worth to player 0, once the race for its cells has been run.
import { ringOf } from "../../rules/geometry.ts";
import { NEVER } from "../model/occupancy.ts";
import type { Style } from "../model/styles.ts";
import type { FastBoard } from "./fast-board.ts";
import type { Race } from "./voronoi.ts";

export type Judge = () => number;

/** In hundredths of a segment of lead. Found by self-play on the duel board. */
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
/** Room matters more the longer the snakes are; `area` is its weight at this length. */
const MIDDLING_LENGTH = 10;
/** Added to the way to food that a rival reaches first. */
const UNCLAIMED_STEPS = 6;
const FAR_FOOD = 22;
const HEALTH_TO_SPARE = 20;

/** 0 with a way out, and up to 1 the further the area falls short of lasting until one opens. */
function shortfall(board: FastBoard, race: Race, player: number): number {
  const exitIn = race.exitIn[player] as number;
  const area = race.area[player] as number;
  if (exitIn === 0) return 0;
  if (board.rules.trails || exitIn === NEVER) return 1 / (1 + area / board.length(player));
  return exitIn > area ? 1 - (0.5 * area) / exitIn : (0.3 * exitIn) / area;
}

/** `foodSteps` is the way to food from any cell, as it was before the search. */
function stepsToEat(board: FastBoard, race: Race, foodSteps: Uint16Array, player: number): number {
  if (race.food[player]) return race.foodIn[player] as number;
  const steps = foodSteps[board.head(player)] as number;
  // On a cell where food was, that food is gone.
  return steps === 0 || steps === NEVER ? FAR_FOOD : steps + UNCLAIMED_STEPS;
}

/** Grows steeply as health falls short of reaching food with some to spare. */
function hunger(board: FastBoard, player: number, steps: number): number {
  return Math.max(0, steps + HEALTH_TO_SPARE - board.health(player)) ** 2;
}

/** One rival, and only one can win: what is good for it is as bad for the snake. */
export function duelJudge(
  board: FastBoard,
  race: Race,
  style: Style,
  weights: DuelWeights,
  foodSteps: Uint16Array,
): Judge {
  const { rules } = board;
  const appetite = rules.headOn === "longer-wins" ? style.appetite : 0;
  const standing = (player: number, steps: number, perCell: number): number =>
    perCell * (race.area[player] as number) +
    weights.areaShare * Math.log1p(race.area[player] as number) +
    appetite * weights.ownFood * Math.min(2, race.food[player] as number) +
    (rules.edges === "solid" ? weights.centre * ringOf(rules, board.head(player)) : 0) -
    (rules.trails ? 0 : weights.shutIn * shortfall(board, race, player)) -
    weights.starving * hunger(board, player, steps);
  return () => {
    const mine = stepsToEat(board, race, foodSteps, 0);
    const theirs = stepsToEat(board, race, foodSteps, 1);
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

/** In steps toward food. */
const CROWD = { shutIn: 80, cramped: 5, roomToLast: 6, kill: 3, death: 150 };
/** Each further tick asks one more exact move of the rivals. */
const THREAT_DECAY = 0.8;

/**
 * A death that rivals could force is worse than any position, but they seldom play that well. Were it beyond
 * price, the snake would flee from a mere threat into a pocket that is sure to kill it later.
 */
export function crowdDeath(ply: number): number {
  return -CROWD.shutIn - CROWD.cramped - CROWD.death * THREAT_DECAY ** ply;
}

/** Room enough that a rival cannot easily shut a snake of this length in. */
export function comfortableArea(length: number): number {
  return 30 + 1.5 * length;
}

/**
 * In a crowd the search only weighs danger, and the chance to shut `prey` in. It is no judge of food: it takes
 * every rival to be out for this one snake, and would give up fruit that they are not even after.
 */
export function crowdJudge(board: FastBoard, race: Race, style: Style, prey: number): Judge {
  const { rules } = board;
  const room = rules.winBy === "last-alive" ? CROWD.roomToLast : 0;
  return () => {
    const area = race.area[0] as number;
    const lack = rules.trails ? 0 : Math.max(0, 1 - area / comfortableArea(board.length(0)));
    const trapped = prey < 0 ? 0 : board.length(prey) === 0 ? 1 : shortfall(board, race, prey);
    return (
      room * Math.log1p(rules.trails ? area : Math.min(area, 2 * comfortableArea(board.length(0)))) -
      CROWD.cramped * lack ** 2 -
      CROWD.shutIn * shortfall(board, race, 0) +
      style.aggression * CROWD.kill * trapped
    );
  };
}
