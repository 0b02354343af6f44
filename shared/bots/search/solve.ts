import { DIRECTIONS, type Direction, distance } from "../../rules/geometry.ts";
import { areFoes } from "../../rules/state.ts";
import { moveScores, temperamentScores } from "../crowd/move-scores.ts";
import {
  type Advice,
  foodIn,
  headOf,
  type MoveContext,
  type Problem,
  type SearchSnake,
  stepsFrom,
} from "../model/problem.ts";
import type { Style } from "../model/styles.ts";
import {
  comfortableArea,
  crowdEvaluation,
  DUEL_WEIGHTS,
  type DuelWeights,
  duelEvaluation,
} from "./evaluation.ts";
import { FastBoard, MAX_PLAYERS } from "./fast-board.ts";
import { type Plan, Search } from "./search.ts";
import { Voronoi, type VoronoiLimits } from "./voronoi.ts";

export interface Budget {
  /** Multiplies each style's work. */
  effort?: number;
  hasTime?(): boolean;
  /** Given only when tuning, in place of `DUEL_WEIGHTS`. */
  weights?: DuelWeights;
}

/** The search does not move rivals further off than this. They just free their cells from the tail. */
const IN_RANGE = 14;
/** The bonus for a meal in a duel. Length is scored anyway, so this only makes a snake eat now rather than later. */
const DUEL_FRUIT = 25;
const VORONOI_CELLS = 900;
/** A `headStart` for `stepsFrom` that is so long that no body is in the way. */
const THROUGH_BODIES = 10_000;
const TAIL_DELAY = { rivals: 3, self: 1.5 };

/** In a crowd most of the work goes on `moveScores`, since a deeper search gains little there. */
const CROWD_SEARCH_SHARE = 0.25;

/** What the plans for a duel and for a crowd are both made from. */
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
    voronoi: { ...voronoiLimits(context), enoughArea: Infinity, rivalDelay: 1, ownDelay: 1 },
  };
}

function inCrowd(context: SearchContext): Plan {
  const { problem, me, style, others, players, board, voronoi, work, hasTime } = context;
  const target = others.find((snake) => areFoes(me, snake));
  // With trails and nothing to eat there is only room to play for, and the search judges that best.
  const forRoom = problem.rules.trails && !problem.hasFood.includes(1);
  return {
    work: forRoom ? work : CROWD_SEARCH_SHARE * work,
    hasTime,
    duel: false,
    evaluate: crowdEvaluation(board, voronoi, style, target ? players.indexOf(target) : -1),
    fruit: 0,
    moveScores: forRoom ? temperamentScores(context) : moveScores(context),
    voronoi: voronoiLimits(context),
  };
}

function solveFor(problem: Problem, me: SearchSnake, style: Style, budget: Budget): Direction | undefined {
  const { rules, snakes } = problem;
  const { effort = 1, hasTime = () => true, weights = DUEL_WEIGHTS } = budget;
  const gapTo = (snake: SearchSnake): number => distance(rules, headOf(snake), headOf(me));
  const others = snakes.filter((snake) => snake !== me).sort((a, b) => gapTo(a) - gapTo(b));
  const duel =
    rules.winBy === "last-alive" && others.length === 1 && others.every((snake) => areFoes(me, snake));
  const players = [me, ...others.filter((snake) => duel || gapTo(snake) <= IN_RANGE)].slice(0, MAX_PLAYERS);

  const board = new FastBoard(problem, players);
  const voronoi = new Voronoi(board);
  const context = { problem, me, style, others, players, board, voronoi, work: style.work * effort, hasTime };
  const plan = duel ? oneOnOne(context, weights) : inCrowd(context);
  return DIRECTIONS[new Search(board, voronoi, plan).bestSide()];
}

/** Searches for each snake that has a style. There is no advice for one that is boxed in, or left when time is up. */
export function solve(problem: Problem, budget: Budget = {}): Advice {
  const advice: Advice = new Map();
  for (const snake of problem.snakes) {
    if (advice.size > 0 && budget.hasTime?.() === false) break;
    const move = snake.style && solveFor(problem, snake, snake.style, budget);
    if (move) advice.set(snake.id, move);
  }
  return advice;
}
