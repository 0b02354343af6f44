import { type Cell, DIRECTIONS, type Direction, distance, OPPOSITE, ringOf } from "../rules/geometry.ts";
import { nextFraction, type Random } from "../rules/random.ts";
import { areFoes, type Game, type LiveSnake } from "../rules/state.ts";
import type { Occupancy } from "./model/occupancy.ts";
import type { Style } from "./model/styles.ts";
import { thirstCosts } from "./search/hazards.ts";
import { type Survey, survey } from "./territory.ts";

// Parts of a move's score. Dangers outweigh every preference, and a surer death scores lower.
const CRASH = -10_000;
const DEAD_END = -1000;
const HEAD_ON_RISK = -400;
const SHUT_IN = -300;
const CRAMPED = -25;
const PER_BLOCKED_SIDE = 3;
const PER_BLOCKED_SIDE_WITH_TRAILS = 0.05;
const TRAPS_RIVAL = 8;
/** For a hazard that takes all of a snake's health. A weaker one costs in proportion. */
const FULL_DAMAGE = -30;
/** Multiplies `thirstCosts`, which are in fruit. */
const THIRST = -20;
const PER_STEP_TO_GOAL = -1.5;
/** Enough to settle a tie, so that a snake does not zigzag. */
const STRAIGHT_ON = 0.02;
const NOISE = 0.03;

interface Surroundings {
  game: Game;
  occupancy: Occupancy;
  me: LiveSnake;
  style: Style;
  /** Nearest first. */
  rivals: LiveSnake[];
  /** The nearest rival on another side, however far. */
  target: LiveSnake | undefined;
  cellBudget: number;
  /** A cell to make for, in place of the nearest food. */
  goal: Cell | undefined;
}

function risksHeadOn({ game, occupancy, me, rivals }: Surroundings, cell: Cell): boolean {
  const canReach = (head: Cell): boolean =>
    head === cell || DIRECTIONS.some((_, side) => occupancy.next(head, side) === cell);
  return rivals.some(({ body }) => {
    const outweighed = game.settings.headOn === "longer-wins" && me.body.length > body.length;
    return !outweighed && canReach(body.head);
  });
}

function hasWayOut({ me }: Surroundings, { open, followsTail, area }: Survey): boolean {
  return open || followsTail || area > 3 * me.body.length;
}

/** How many of the cell's neighbours are blocked. In a closed area, keeping to the walls wastes the fewest cells. */
function blockedSides({ occupancy }: Surroundings, cell: Cell): number {
  return DIRECTIONS.filter((_, side) => occupancy.opensIn[occupancy.next(cell, side)] !== 0).length;
}

function safety(around: Surroundings, cell: Cell, contested: Survey): number {
  const { game, occupancy, rivals, cellBudget } = around;
  if (game.settings.trails)
    return contested.open ? 0 : PER_BLOCKED_SIDE_WITH_TRAILS * blockedSides(around, cell);
  if (hasWayOut(around, contested)) return 0;
  // Rivals rarely take all that they could, so only an area that is too small without them is a dead end.
  const alone = rivals.length > 0 ? survey(occupancy, cell, [], cellBudget) : contested;
  if (hasWayOut(around, alone)) return CRAMPED * (1 + 8 / contested.area);
  const spare = alone.area - alone.exitIn;
  const base = spare > 0 ? SHUT_IN + Math.min(spare, 50) : DEAD_END + Math.min(alone.area, 200);
  return base + PER_BLOCKED_SIDE * blockedSides(around, cell);
}

function foodScore(
  { game, me, style, occupancy, goal }: Surroundings,
  cell: Cell,
  { foodIn, open }: Survey,
): number {
  if (goal !== undefined) return PER_STEP_TO_GOAL * distance(game.settings, cell, goal);
  if (style.appetite < 0) return occupancy.hasFood[cell] ? style.appetite * 10 : 0;
  let steps = foodIn;
  if (steps === Infinity) {
    // All food is out of sight, or nearer to a rival. Drift toward the nearest all the same.
    for (const food of game.board.food) steps = Math.min(steps, distance(game.settings, cell, food));
    if (steps === Infinity) return 0;
    steps = open ? steps + 4 : steps / 2 + 20;
  }
  const starving = me.health !== null && me.health < steps + 20;
  return -style.appetite * (starving ? 4 : 1) * (0.3 * steps + Math.log1p(steps));
}

function attackScore({ style, rivals, target }: Surroundings, { rivalAreas }: Survey): number {
  const index = target ? rivals.indexOf(target) : -1;
  const prey = rivals[index];
  if (!prey) return 0;
  const area = rivalAreas[index] as number;
  return style.aggression * ((area < prey.body.length ? TRAPS_RIVAL : 0) - Math.log1p(area));
}

function damageScore({ occupancy: { damage, hasFood }, me: { health } }: Surroundings, cell: Cell): number {
  const harm = damage?.[cell] ?? 0;
  if (harm <= 0 || hasFood[cell] || health === null) return 0;
  return harm + 1 >= health ? CRASH : (FULL_DAMAGE * harm) / health;
}

function score(around: Surroundings, side: number): number {
  const { game, occupancy, me, style, rivals, target, cellBudget } = around;
  const cell = occupancy.next(me.body.head, side);
  // Moving onto a ring that is about to close is still better than crashing now.
  if ((occupancy.opensIn[cell] as number) > 1) return game.board.isPassable(cell) ? CRASH / 2 : CRASH;

  const found = survey(
    occupancy,
    cell,
    rivals.map(({ body }) => body.head),
    cellBudget,
  );
  // With no rival in sight, all open areas are as good as each other.
  const space = found.open && rivals.length === 0 ? cellBudget : Math.min(found.area, cellBudget);
  return (
    safety(around, cell, found) +
    damageScore(around, cell) +
    (risksHeadOn(around, cell) ? HEAD_ON_RISK : 0) +
    style.caution * Math.log1p(space) +
    foodScore(around, cell, found) +
    attackScore(around, found) -
    style.edgePull * Math.min(4, ringOf(game.settings, cell)) -
    (target ? style.pursuit * distance(game.settings, cell, target.body.head) : 0)
  );
}

/** Chooses a move without a search: tries each one, and scores it by who would then reach each cell first. */
export function chooseMove(
  game: Game,
  occupancy: Occupancy,
  me: LiveSnake,
  style: Style,
  random: Random,
  goal?: Cell,
): Direction {
  const thirst =
    occupancy.damage && thirstCosts({ ...occupancy, rules: occupancy.surface }, me.body.head, me.health);
  if (me.direction && style.daydreaming > 0 && nextFraction(random) < style.daydreaming) {
    const side = DIRECTIONS.indexOf(me.direction);
    const ahead = occupancy.next(me.body.head, side);
    if (occupancy.opensIn[ahead] === 0 && !occupancy.damage?.[ahead] && !thirst?.[side]) return me.direction;
  }
  const gapTo = ({ body }: LiveSnake): number => distance(game.settings, body.head, me.body.head);
  const careless = nextFraction(random) < style.carelessness;
  const others = occupancy.snakes.filter((snake) => snake !== me).sort((a, b) => gapTo(a) - gapTo(b));
  const isAtPortal = ({ body }: LiveSnake): boolean =>
    occupancy.surface.portals.some(({ cell }) => distance(game.settings, cell, body.head) <= 1);
  const isInSight = (snake: LiveSnake): boolean => gapTo(snake) ** 2 <= style.sight || isAtPortal(snake);
  const rivals = careless ? [] : others.filter(isInSight);
  const target = others.find((snake) => areFoes(snake, me));
  const cellBudget = style.sight * Math.max(1, me.body.length / 60);
  const around = { game, occupancy, me, style, rivals, target, cellBudget, goal };

  let best = me.direction ?? "up";
  let bestScore = -Infinity;
  DIRECTIONS.forEach((direction, side) => {
    if (OPPOSITE[direction] === me.lastMove) return;
    const total =
      score(around, side) +
      THIRST * (thirst?.[side] ?? 0) +
      (direction === me.direction ? STRAIGHT_ON : 0) +
      NOISE * nextFraction(random);
    if (total > bestScore) [best, bestScore] = [direction, total];
  });
  return best;
}
