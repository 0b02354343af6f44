import { DIRECTIONS, type Direction, distance } from "../rules/geometry.ts";
import { areFoes } from "../rules/state.ts";
import { aimsOf } from "./crowd/aims.ts";
import { moveScores, temperamentScores } from "./crowd/move-scores.ts";
import { learnedSide, suitsNetworks } from "./learned/choice.ts";
import {
  type Advice,
  foodIn,
  headOf,
  type MoveContext,
  type Problem,
  type SearchSnake,
  stepsFrom,
  THROUGH_BODIES,
} from "./model/problem.ts";
import type { Style } from "./model/styles.ts";
import { fillingSide } from "./search/endgame.ts";
import {
  comfortableArea,
  crowdDeath,
  crowdEvaluation,
  DUEL_WEIGHTS,
  type DuelWeights,
  duelEvaluation,
} from "./search/evaluation.ts";
import { countOf, FastBoard, MAX_PLAYERS, optionAt } from "./search/fast-board.ts";
import { hazardCost, isFatal, thirstCosts } from "./search/hazards.ts";
import { duelDeath, type Plan, Search } from "./search/search.ts";
import { Voronoi, type VoronoiLimits } from "./search/voronoi.ts";

export interface Budget {
  /** Multiplies each style's work. */
  effort?: number;
  hasTime?(): boolean;
  /** Given only when tuning, in place of `DUEL_WEIGHTS`. */
  weights?: DuelWeights;
}

/** The search does not move rivals further off than this. They just free their cells from the tail. */
const IN_RANGE = 14;
/** Where the search only weighs danger, a rival further off than this cannot interfere soon. */
const NEAR = 6;
/** The bonus for a meal in a duel. Length is scored anyway, so this only makes a snake eat now rather than later. */
const DUEL_FRUIT = 25;
/** Roughly what a fruit is worth in the units of each evaluation. */
const FRUIT_WORTH = { duel: 130, crowd: 20 };
const DUEL_DRAW = -250;
/** The score of a move into a hazard that kills at once. It must be below that of any death further ahead. */
const FATAL_MOVE = -10_000;
const VORONOI_CELLS = 900;
const TAIL_DELAY = { rivals: 3, self: 1.5 };

/** In a crowd most of the work goes on `moveScores`, since a deeper search gains little there. */
const CROWD_SEARCH_SHARE = 0.25;

/** All that a `Plan` is made from. */
interface SearchContext extends MoveContext {
  /** The snakes on the fast board, in its order: the searching snake first. */
  players: SearchSnake[];
  board: FastBoard;
  voronoi: Voronoi;
}

function voronoiLimits({ problem, me, others, players }: SearchContext): VoronoiLimits {
  const { trails, winBy } = problem.rules;
  const comfortable = comfortableArea(me.cells.length);
  return {
    cellBudget: trails ? VORONOI_CELLS : Math.max(VORONOI_CELLS, MAX_PLAYERS * comfortable),
    enoughArea: trails ? Infinity : comfortable * (winBy === "last-alive" ? 2 : 1),
    rivalDelay: TAIL_DELAY.rivals,
    ownDelay: TAIL_DELAY.self,
    outsiderSteps: stepsFrom(problem, others.filter((snake) => !players.includes(snake)).map(headOf), 0),
  };
}

function oneOnOne(context: SearchContext, weights: DuelWeights): Plan {
  const { problem, style, board, voronoi, work, hasTime } = context;
  const limits = { ...voronoiLimits(context), enoughArea: Infinity, rivalDelay: 1, ownDelay: 1 };
  return {
    work,
    hasTime,
    duel: true,
    evaluate: duelEvaluation(
      board,
      voronoi,
      style,
      weights,
      stepsFrom(problem, foodIn(problem), THROUGH_BODIES),
    ),
    fruit: DUEL_FRUIT,
    moveScores: [0, 0, 0, 0],
    survey: () => voronoi.run(limits),
    death: () => duelDeath(board, DUEL_DRAW),
  };
}

function inCrowd(context: SearchContext): Plan {
  const { problem, me, style, others, players, board, voronoi, work, hasTime } = context;
  const target = others.find((snake) => areFoes(me, snake));
  const aims = aimsOf(problem, style);
  const limits = voronoiLimits(context);
  return {
    work: aims.onlySpace ? work : CROWD_SEARCH_SHARE * work,
    hasTime,
    duel: false,
    near: NEAR,
    evaluate: crowdEvaluation(board, voronoi, style, aims, target ? players.indexOf(target) : -1),
    fruit: 0,
    moveScores: aims.onlySpace ? temperamentScores(context) : moveScores(context, aims),
    survey: () => voronoi.run(limits),
    death: () => aims.danger * crowdDeath(board.ply),
  };
}

function withHazards(plan: Plan, { problem, me, board }: SearchContext, fruit: number): Plan {
  if (!problem.damage) return plan;
  const cost = hazardCost(problem, problem.damage, board);
  const thirst = thirstCosts(problem, headOf(me), me.health);
  return {
    ...plan,
    evaluate: () => plan.evaluate() - fruit * cost(),
    moveScores: plan.moveScores.map((score, side) =>
      isFatal(board, side) ? FATAL_MOVE : score - fruit * (thirst[side] as number),
    ),
  };
}

/** An index into `DIRECTIONS`; -1 if every way is blocked. */
function searchedSide(problem: Problem, me: SearchSnake, style: Style, budget: Budget): number {
  const { rules, snakes } = problem;
  const { effort = 1, hasTime = () => true, weights = DUEL_WEIGHTS } = budget;
  const gapTo = (snake: SearchSnake): number => distance(rules, headOf(snake), headOf(me));
  const others = snakes.filter((snake) => snake !== me).sort((a, b) => gapTo(a) - gapTo(b));
  const duel =
    rules.winBy === "last-alive" && others.length === 1 && others.every((snake) => areFoes(me, snake));
  const isLearned = style.isMaster && suitsNetworks(problem);
  const players = [me, ...others.filter((snake) => duel || isLearned || gapTo(snake) <= IN_RANGE)].slice(
    0,
    MAX_PLAYERS,
  );

  const board = new FastBoard(problem, players);
  const options = board.options(0);
  const first = optionAt(options, 0);
  if (countOf(options) === 1) return board.opensIn(board.next(0, first)) <= 1 ? first : -1;
  const work = style.work * effort;
  if (isLearned) return learnedSide(problem, board, { work, hasTime });
  const context = { problem, me, style, others, players, board, voronoi: new Voronoi(board), work, hasTime };
  const plan = duel
    ? withHazards(oneOnOne(context, weights), context, FRUIT_WORTH.duel)
    : withHazards(inCrowd(context), context, FRUIT_WORTH.crowd);
  return new Search(board, plan).bestSide();
}

function solveFor(problem: Problem, me: SearchSnake, style: Style, budget: Budget): Direction | undefined {
  const { trails, hunger, winBy } = problem.rules;
  const onlyLasts = style.isMaster && trails && hunger === null && winBy === "last-alive";
  return DIRECTIONS[
    (onlyLasts ? fillingSide(problem, me) : undefined) ?? searchedSide(problem, me, style, budget)
  ];
}

/** Searches for each snake that has a style. One that is boxed in, or not reached in time, gets no advice. */
export function solve(problem: Problem, budget: Budget = {}): Advice {
  const advice: Advice = new Map();
  for (const snake of problem.snakes) {
    if (advice.size > 0 && budget.hasTime?.() === false) break;
    const move = snake.style && solveFor(problem, snake, snake.style, budget);
    if (move) advice.set(snake.id, move);
  }
  return advice;
}
