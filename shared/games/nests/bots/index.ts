// How a computer snake steers in Nests: of its safest moves, it takes the one that serves its job best.
import { NEVER, type Occupancy } from "../../../bots/model/occupancy.ts";
import { survey } from "../../../bots/territory.ts";
import { blocksAt } from "../../../rules/collisions.ts";
import { type Cell, DIRECTIONS, type Direction, OPPOSITE } from "../../../rules/geometry.ts";
import { nextFraction, type Random } from "../../../rules/random.ts";
import type { ModeBots } from "../../mode.ts";
import type { Layout } from "../layout.ts";
import { type Job, jobOf } from "./jobs.ts";
import { Outlook } from "./outlook.ts";
import { sideToTarget } from "./routes.ts";
import { traitsOf } from "./traits.ts";

/** What may be wrong with a move. Each outweighs all that follow it. */
const DANGER = { crash: 16, deadEnd: 8, meetsFoe: 4, cramped: 2, guardedYard: 1 };
/** The cells that it wants to have open ahead: `perSegment` of its length, and `spare` more. */
const SPACE = { perSegment: 2, spare: 8, most: 200 };
/** It minds the foes whose heads are within this many moves. */
const WARY_MOVES = 5;
/** In moves. They settle a tie between two ways to a nest: mostly straight on, but not always. */
const TIE = { straightOn: 0.2, noise: 0.3 };

/** A side is an index into `DIRECTIONS`. */
const SIDES = [...DIRECTIONS.keys()];

/** Takes out of the view the foes' segments that lie in a yard, where this snake passes through them. */
function openYards({ game, me, foes }: Outlook, view: Occupancy): void {
  for (const foe of foes)
    for (const cell of foe.body.cells())
      if (!blocksAt(game, cell, foe, me) && !game.board.isUnder(cell, me.slot)) view.opensIn[cell] = 0;
}

function dangerAt(outlook: Outlook, view: Occupancy, job: Job, heads: Cell[], cell: Cell): number {
  const { me, team } = outlook;
  if ((view.opensIn[cell] as number) > 1) return DANGER.crash;
  const space = Math.min(SPACE.most, SPACE.perSegment * me.body.length + SPACE.spare);
  const isShutIn = (by: Cell[]): boolean => {
    const { open, followsTail, area } = survey(view, cell, by, space * (1 + by.length));
    return !open && !followsTail && area < space / 2;
  };
  const meetsFoe = heads.some((head) => SIDES.some((side) => view.next(head, side) === cell));
  return (
    (isShutIn([]) ? DANGER.deadEnd : 0) +
    (meetsFoe && outlook.yardAt(cell) !== team ? DANGER.meetsFoe : 0) +
    (heads.length > 0 && isShutIn(heads) ? DANGER.cramped : 0) +
    (job.name !== "raid" && job.name !== "flee" && outlook.isGuarded(cell) ? DANGER.guardedYard : 0)
  );
}

/** All the sides that have the least cost. */
function cheapest(sides: number[], costOf: (side: number) => number): number[] {
  const costs = sides.map(costOf);
  return sides.filter((_, index) => costs[index] === Math.min(...costs));
}

function sideFor(outlook: Outlook, view: Occupancy, job: Job, heads: Cell[], random: Random): number {
  const { body, direction, lastMove } = outlook.me;
  const isStraight = (side: number): number => Number(DIRECTIONS[side] === direction);
  const legal = SIDES.filter((side) => OPPOSITE[DIRECTIONS[side] as Direction] !== lastMove);
  const safest = cheapest(legal, (side) => dangerAt(outlook, view, job, heads, view.next(body.head, side)));
  safest.sort((a, b) => isStraight(a) - isStraight(b));
  const movesToNest = (side: number): number =>
    Math.min(NEVER, outlook.movesTo(job.toward, view.next(body.head, side))) -
    TIE.straightOn * isStraight(side) +
    TIE.noise * nextFraction(random);
  return sideToTarget(view, body.head, safest, job.targets) ?? (cheapest(safest, movesToNest)[0] as number);
}

export const nestsBots: ModeBots<Layout> = {
  steer(game, me, style, { look, random }) {
    const [outlook, traits, view] = [new Outlook(game, me), traitsOf(style), look()];
    openYards(outlook, view);
    if (me.direction && nextFraction(random) < traits.daydreaming && view.opensIn[outlook.aheadOf(me)] === 0)
      return { direction: me.direction, boosts: me.holdsBoost && me.boosting };

    const job = jobOf(outlook, traits);
    const minded = nextFraction(random) < traits.carelessness ? [] : outlook.foes;
    const heads = minded.map(({ body }) => body.head).filter((head) => outlook.gapTo(head) <= WARY_MOVES);
    return {
      direction: DIRECTIONS[sideFor(outlook, view, job, heads, random)] as Direction,
      boosts: job.hurries ? traits.boosts !== "never" : traits.boosts === "freely" && me.fuel > 0,
    };
  },
};
