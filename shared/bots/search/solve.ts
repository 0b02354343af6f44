import { type Cell, DIRECTIONS, type Direction, distance } from "../../rules/geometry.ts";
import type { Style } from "../styles.ts";
import { FastBoard, MAX_PLAYERS } from "./fast-board.ts";
import { comfortableArea, crowdJudge, DUEL_WEIGHTS, type DuelWeights, duelJudge } from "./judges.ts";
import type { Advice, Contender, Problem } from "./problem.ts";
import { Race } from "./race.ts";
import { Search } from "./search.ts";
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

function solveFor(problem: Problem, me: Contender, style: Style, budget: Budget): Direction | undefined {
  const { rules, snakes } = problem;
  const { effort = 1, hasTime = () => true, weights = DUEL_WEIGHTS } = budget;
  const gapTo = ({ cells }: Contender): number => distance(rules, cells[0] as Cell, me.cells[0] as Cell);
  const isFoe = (snake: Contender): boolean =>
    snake !== me && (snake.team === null || snake.team !== me.team);
  const duel = rules.winBy === "last-alive" && snakes.length === 2 && snakes.some(isFoe);
  const others = snakes.filter((snake) => snake !== me && (duel || gapTo(snake) <= IN_RANGE));
  const players = [me, ...others.sort((a, b) => gapTo(a) - gapTo(b))].slice(0, MAX_PLAYERS);

  const outsiders = snakes.filter((snake) => !players.includes(snake));
  const comfortable = rules.trails ? 0 : comfortableArea(me.cells.length);
  const board = new FastBoard(problem, players);
  const race = new Race(board);
  const search = new Search(board, race, {
    duel,
    judge: duel
      ? duelJudge(board, race, style, weights, stepsFrom(problem, foodIn(problem), THROUGH_BODIES))
      : crowdJudge(board, race, style, players.findIndex(isFoe)),
    fruit: duel ? DUEL_FRUIT : 0,
    wishes: duel
      ? [0, 0, 0, 0]
      : wishesOf(problem, me, style, snakes.filter(isFoe).sort((a, b) => gapTo(a) - gapTo(b))[0]),
    race: {
      cellBudget: Math.max(RACE_CELLS, MAX_PLAYERS * comfortable),
      enoughArea: duel || rules.trails ? Infinity : comfortable * (rules.winBy === "last-alive" ? 2 : 1),
      distrust: duel ? 1 : DISTRUST.rivals,
      selfDistrust: duel ? 1 : DISTRUST.self,
      outsiderSteps: stepsFrom(
        problem,
        outsiders.map(({ cells }) => cells[0] as Cell),
        0,
      ),
    },
    work: style.work * effort,
    hasTime,
  });
  return DIRECTIONS[search.bestSide()];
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
