import { type Cell, DIRECTIONS, type Direction, distance } from "../../rules/geometry.ts";
import { areFoes } from "../../rules/state.ts";
import type { Style } from "../styles.ts";
import { FastBoard, MAX_PLAYERS } from "./fast-board.ts";
import { comfortableArea, crowdJudge, DUEL_WEIGHTS, type DuelWeights, duelJudge } from "./judges.ts";
import type { Advice, Contender, Problem } from "./problem.ts";
import { Race, type RaceLimits } from "./race.ts";
import { type Plan, Search } from "./search.ts";
import { foodIn, stepsFrom } from "./steps.ts";
import { wishesOf } from "./wishes.ts";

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

const headOf = ({ cells }: Contender): Cell => cells[0] as Cell;

type Approach = Omit<Plan, "work" | "hasTime">;

/** One snake's search, before it is known what the snake is after. */
interface Context {
  problem: Problem;
  me: Contender;
  style: Style;
  /** Every other snake, nearest first. */
  others: Contender[];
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

function oneOnOne(context: Context, weights: DuelWeights): Approach {
  const { problem, style, board, race } = context;
  return {
    duel: true,
    judge: duelJudge(board, race, style, weights, stepsFrom(problem, foodIn(problem), THROUGH_BODIES)),
    fruit: DUEL_FRUIT,
    wishes: [0, 0, 0, 0],
    race: { ...raceLimits(context), enoughArea: Infinity, distrust: 1, selfDistrust: 1 },
  };
}

function inCrowd(context: Context): Approach {
  const { problem, me, style, others, players, board, race } = context;
  const quarry = others.find((snake) => areFoes(me, snake));
  return {
    duel: false,
    judge: crowdJudge(board, race, style, quarry ? players.indexOf(quarry) : -1),
    fruit: 0,
    wishes: wishesOf(problem, me, style, quarry),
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
  const context = { problem, me, style, others, players, board, race };
  const approach = duel ? oneOnOne(context, weights) : inCrowd(context);
  return DIRECTIONS[new Search(board, race, { ...approach, work: style.work * effort, hasTime }).bestSide()];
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
