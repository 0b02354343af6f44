import { DIRECTIONS, type Direction, distance } from "../../rules/geometry.ts";
import { areFoes } from "../../rules/state.ts";
import { leaningsOf, wishesOf } from "../crowd/move-scores.ts";
import type { Outing } from "../model/problem.ts";
import { type Advice, type Contender, foodIn, headOf, type Problem, stepsFrom } from "../model/problem.ts";
import type { Style } from "../model/styles.ts";
import { comfortableArea, crowdJudge, DUEL_WEIGHTS, type DuelWeights, duelJudge } from "./evaluation.ts";
import { FastBoard, MAX_PLAYERS } from "./fast-board.ts";
import { type Plan, Search } from "./search.ts";
import { Race, type RaceLimits } from "./voronoi.ts";

export interface Budget {
  /** Multiplies each style's work. */
  effort?: number;
  hasTime?(): boolean;
  /** Other than the usual ones only when tuning. */
  weights?: DuelWeights;
}

/** Rivals further off than this are scenery whose tails shrink. */
const IN_RANGE = 14;
/** Only enough to eat now rather than later. */
const DUEL_FRUIT = 25;
const RACE_CELLS = 900;
/** A head start by which every body has moved on. */
const THROUGH_BODIES = 10_000;
const DISTRUST = { rivals: 3, self: 1.5 };

/** In a crowd most of the work goes on wishes, since a deeper search gains little there. */
const CROWD_SEARCH_SHARE = 0.25;

/** One snake's search, before it is known what the snake is after. */
interface Context extends Outing {
  /** Those on the fast board, in its order. */
  players: Contender[];
  board: FastBoard;
  race: Race;
}

function raceLimits({ problem, me, others, players }: Context): RaceLimits {
  const { trails, winBy } = problem.rules;
  const comfortable = comfortableArea(me.cells.length);
  return {
    cellBudget: trails ? RACE_CELLS : Math.max(RACE_CELLS, MAX_PLAYERS * comfortable),
    enoughArea: trails ? Infinity : comfortable * (winBy === "last-alive" ? 2 : 1),
    distrust: DISTRUST.rivals,
    selfDistrust: DISTRUST.self,
    outsiderSteps: stepsFrom(problem, others.filter((snake) => !players.includes(snake)).map(headOf), 0),
  };
}

function oneOnOne(context: Context, weights: DuelWeights): Plan {
  const { problem, style, board, race, work, hasTime } = context;
  return {
    work,
    hasTime,
    duel: true,
    judge: duelJudge(board, race, style, weights, stepsFrom(problem, foodIn(problem), THROUGH_BODIES)),
    fruit: DUEL_FRUIT,
    wishes: [0, 0, 0, 0],
    race: { ...raceLimits(context), enoughArea: Infinity, distrust: 1, selfDistrust: 1 },
  };
}

function inCrowd(context: Context): Plan {
  const { problem, me, style, others, players, board, race, work, hasTime } = context;
  const quarry = others.find((snake) => areFoes(me, snake));
  // With trails and nothing to eat there is only room to play for, and the search judges that best.
  const forRoom = problem.rules.trails && !problem.hasFood.includes(1);
  return {
    work: forRoom ? work : CROWD_SEARCH_SHARE * work,
    hasTime,
    duel: false,
    judge: crowdJudge(board, race, style, quarry ? players.indexOf(quarry) : -1),
    fruit: 0,
    wishes: forRoom ? leaningsOf(context) : wishesOf(context),
    race: raceLimits(context),
  };
}

function solveFor(problem: Problem, me: Contender, style: Style, budget: Budget): Direction | undefined {
  const { rules, snakes } = problem;
  const { effort = 1, hasTime = () => true, weights = DUEL_WEIGHTS } = budget;
  const gapTo = (snake: Contender): number => distance(rules, headOf(snake), headOf(me));
  const others = snakes.filter((snake) => snake !== me).sort((a, b) => gapTo(a) - gapTo(b));
  const duel =
    rules.winBy === "last-alive" && others.length === 1 && others.every((snake) => areFoes(me, snake));
  const players = [me, ...others.filter((snake) => duel || gapTo(snake) <= IN_RANGE)].slice(0, MAX_PLAYERS);

  const board = new FastBoard(problem, players);
  const race = new Race(board);
  const context = { problem, me, style, others, players, board, race, work: style.work * effort, hasTime };
  const plan = duel ? oneOnOne(context, weights) : inCrowd(context);
  return DIRECTIONS[new Search(board, race, plan).bestSide()];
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
