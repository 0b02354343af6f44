// What each move is worth to a snake in a crowd, if its rivals behave as rivals mostly do.
import { type Cell, DIRECTIONS, distance, ringOf } from "../../rules/geometry.ts";
import { areFoes } from "../../rules/state.ts";
import { neighbourTable } from "../model/occupancy.ts";
import { headOf, type Outing, stepsFrom } from "../model/problem.ts";
import { fruitNear } from "./fruit.ts";
import { Paths } from "./paths.ts";
import { bustle, prospects } from "./position-score.ts";
import { MIN_FUTURES, risksOf } from "./risks.ts";
import { Traffic } from "./traffic.ts";

/** Worths are in steps toward food, of which a fruit is this many. */
const FRUIT = 20;
/** The cost of a chance of being shut in. A slight one mostly passes, and a large one outweighs any meal. */
const RISK = { linear: 260, squared: 2400 };
const HUNGRY = { health: 35, factor: 6 };
/** Paths and risks both shy away from rivals, which would otherwise hide a hunter's temperament. */
const HUNTERS_KEENNESS = 4;
const STRAIGHT_ON = 0.02;

/** The number of paths grows as the cube of their length. */
const PATH_TICKS = { perCubeRootOfWork: 0.5, least: 4, most: 18 };

/** One future is drawn for each `work` of the budget. */
const FUTURES = { work: 2400, least: MIN_FUTURES, most: 128 };

const roundInto = ({ least, most }: { least: number; most: number }, wanted: number): number =>
  Math.max(least, Math.min(most, Math.round(wanted)));

const cellsBeside = ({ problem, me }: Outing): Cell[] =>
  DIRECTIONS.map((_, side) => neighbourTable(problem.rules)[headOf(me) * 4 + side] as Cell);

/** A worth for each direction, by temperament alone. */
export function leaningsOf(outing: Outing, keenness = 1): number[] {
  const { problem, me, style, others } = outing;
  const quarry = others.find((snake) => areFoes(me, snake));
  return cellsBeside(outing).map(
    (cell, side) =>
      (DIRECTIONS[side] === me.lastMove ? STRAIGHT_ON : 0) -
      style.wallLove * Math.min(4, ringOf(problem.rules, cell)) -
      (quarry ? keenness * style.pursuit * distance(problem.rules, cell, headOf(quarry)) : 0),
  );
}

/** A worth for each direction. */
export function wishesOf(outing: Outing): number[] {
  const { problem, me, style, others, work } = outing;
  const { opensIn } = problem;
  const leanings = leaningsOf(outing, HUNTERS_KEENNESS);
  const cells = cellsBeside(outing);
  const firsts = cells.filter((cell) => (opensIn[cell] as number) <= 1);
  if (firsts.length < 2) return leanings;

  const traffic = new Traffic(
    opensIn.length,
    roundInto(PATH_TICKS, PATH_TICKS.perCubeRootOfWork * Math.cbrt(work)),
  );
  const risks = risksOf(outing, firsts, traffic, roundInto(FUTURES, work / FUTURES.work));
  const rivalSteps = stepsFrom(problem, others.map(headOf), 0);
  const fruit = fruitNear(problem, me, others, rivalSteps);
  const paths = new Paths(problem, me, fruit, traffic, bustle(outing, fruit));
  const hungry = me.health !== null && me.health < HUNGRY.health;
  const appetite = style.appetite * FRUIT * (hungry ? HUNGRY.factor : 1);

  return cells.map((cell, side) => {
    const risk = risks[firsts.indexOf(cell)];
    if (risk === undefined) return 0;
    return (
      appetite * (paths.bestFrom(cell) + prospects(outing, cell, fruit, rivalSteps)) -
      risk * (RISK.linear + RISK.squared * risk) +
      (leanings[side] as number)
    );
  });
}
