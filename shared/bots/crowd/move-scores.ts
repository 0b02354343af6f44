// Scores each move of a snake in a crowd by what its rivals are likely to do. The search covers the worst case.
import { type Cell, DIRECTIONS, distance, ringOf } from "../../rules/geometry.ts";
import { areFoes } from "../../rules/state.ts";
import { neighbourTable } from "../model/occupancy.ts";
import { headOf, type MoveContext, stepsFrom } from "../model/problem.ts";
import type { Aims } from "./aims.ts";
import { fruitNear } from "./fruit.ts";
import { Paths } from "./paths.ts";
import { crowding, positionScore } from "./position-score.ts";
import { MIN_ROLLOUTS, risksOf } from "./risks.ts";
import { Traffic } from "./traffic.ts";

/** The unit of a score is one step toward food. A fruit is worth this many. */
const FRUIT = 20;
/** The cost of the risk of being shut in. The squared term makes a large risk outweigh any meal. */
const RISK = { linear: 260, squared: 2400 };
const HUNGRY = { health: 35, factor: 6 };
/** Multiplies a hunter's pull toward rivals. Path and risk scores both avoid rivals, and would otherwise drown it. */
const PURSUIT_FACTOR = 4;
const STRAIGHT_ON = 0.02;

/** How many ticks ahead paths are planned. Their cost grows as the cube of that. */
const PATH_TICKS = { perCubeRootOfWork: 0.5, least: 4, most: 18 };

/** One rollout is sampled for each `work` of the budget. */
const ROLLOUTS = { work: 2400, least: MIN_ROLLOUTS, most: 128 };

const roundInto = ({ least, most }: { least: number; most: number }, wanted: number): number =>
  Math.max(least, Math.min(most, Math.round(wanted)));

const cellsBeside = ({ problem, me }: MoveContext): Cell[] =>
  DIRECTIONS.map((_, side) => neighbourTable(problem.rules)[headOf(me) * 4 + side] as Cell);

/** A score for each of `DIRECTIONS`, from the snake's temperament alone. */
export function temperamentScores(context: MoveContext, pursuitFactor = 1): number[] {
  const { problem, me, style, others } = context;
  const target = others.find((snake) => areFoes(me, snake));
  return cellsBeside(context).map(
    (cell, side) =>
      (DIRECTIONS[side] === me.lastMove ? STRAIGHT_ON : 0) -
      style.edgePull * Math.min(4, ringOf(problem.rules, cell)) -
      (target ? pursuitFactor * style.pursuit * distance(problem.rules, cell, headOf(target)) : 0),
  );
}

/** A score for each of `DIRECTIONS`: the food that it leads to, less the risk, plus temperament. */
export function moveScores(context: MoveContext, aims: Aims): number[] {
  const { problem, me, style, others, work } = context;
  const { opensIn } = problem;
  const byTemperament = temperamentScores(context, PURSUIT_FACTOR);
  const cells = cellsBeside(context);
  const firsts = cells.filter((cell) => (opensIn[cell] as number) <= 1);
  if (firsts.length < 2) return byTemperament;

  const traffic = new Traffic(
    opensIn.length,
    roundInto(PATH_TICKS, PATH_TICKS.perCubeRootOfWork * Math.cbrt(work)),
  );
  const risks = risksOf(context, firsts, traffic, roundInto(ROLLOUTS, work / ROLLOUTS.work));
  const rivalSteps = stepsFrom(problem, others.map(headOf), 0);
  const fruit = fruitNear(problem, me, others, rivalSteps);
  const paths = new Paths(problem, me, fruit, traffic, crowding(context, fruit));
  const hungry = me.health !== null && me.health < HUNGRY.health;
  const appetite = style.appetite * FRUIT * (hungry ? HUNGRY.factor : 1);

  return cells.map((cell, side) => {
    const risk = risks[firsts.indexOf(cell)];
    if (risk === undefined) return 0;
    return (
      appetite * (paths.bestFrom(cell) + positionScore(context, aims, cell, fruit, rivalSteps)) -
      aims.danger * risk * (RISK.linear + RISK.squared * risk) +
      (byTemperament[side] as number)
    );
  });
}
