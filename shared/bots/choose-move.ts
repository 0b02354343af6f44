import { type Cell, DIRECTIONS, type Direction, distance, OPPOSITE, ringOf } from "../rules/geometry.ts";
import { nextFraction, type Random } from "../rules/random.ts";
import { areFoes, type Game, type LiveSnake } from "../rules/state.ts";
import type { Occupancy } from "./model/occupancy.ts";
import type { Style } from "./model/styles.ts";
import { type Survey, survey } from "./territory.ts";

// Dangers outrank every preference, and the surer a death the worse it is.
const CRASH = -10_000;
const DEAD_END = -1000;
const HEAD_ON_RISK = -400;
const SHUT_IN = -300;
const CRAMPED = -25;
const SNUG = 3;
const SNUG_WITH_TRAILS = 0.05;
const TRAPS_RIVAL = 8;
/** Enough to settle a tie, so that a snake does not zigzag. */
const STRAIGHT_ON = 0.02;
const WHIM = 0.03;

interface Thinker {
  game: Game;
  occupancy: Occupancy;
  me: LiveSnake;
  style: Style;
  /** Nearest first. */
  rivals: LiveSnake[];
  /** The nearest rival on another side, however far. */
  quarry: LiveSnake | undefined;
  cellBudget: number;
}

function risksHeadOn({ game, me, rivals }: Thinker, cell: Cell): boolean {
  const { settings } = game;
  return rivals.some(({ body }) => {
    const outweighed = settings.headOn === "longer-wins" && me.body.length > body.length;
    return !outweighed && distance(settings, body.head, cell) <= 1;
  });
}

function hasWayOut({ me }: Thinker, { open, followsTail, area }: Survey): boolean {
  return open || followsTail || area > 3 * me.body.length;
}

/** Keeping to the walls wastes the fewest cells of an area that must last. */
function snugness({ occupancy }: Thinker, cell: Cell): number {
  return DIRECTIONS.filter((_, side) => occupancy.opensIn[occupancy.next(cell, side)] !== 0).length;
}

function safety(thinker: Thinker, cell: Cell, contested: Survey): number {
  const { game, occupancy, rivals, cellBudget } = thinker;
  if (game.settings.trails) return contested.open ? 0 : SNUG_WITH_TRAILS * snugness(thinker, cell);
  if (hasWayOut(thinker, contested)) return 0;
  // Rivals rarely take all that they could, so only an area that is too small without them is a dead end.
  const alone = rivals.length > 0 ? survey(occupancy, cell, [], cellBudget) : contested;
  if (hasWayOut(thinker, alone)) return CRAMPED * (1 + 8 / contested.area);
  const spare = alone.area - alone.exitIn;
  const base = spare > 0 ? SHUT_IN + Math.min(spare, 50) : DEAD_END + Math.min(alone.area, 200);
  return base + SNUG * snugness(thinker, cell);
}

function foodMerit({ game, me, style, occupancy }: Thinker, cell: Cell, { foodIn, open }: Survey): number {
  if (style.appetite < 0) return occupancy.hasFood[cell] ? style.appetite * 10 : 0;
  let steps = foodIn;
  if (steps === Infinity) {
    // Out of sight, or a rival's: drift toward it all the same.
    for (const food of game.board.food) steps = Math.min(steps, distance(game.settings, cell, food));
    if (steps === Infinity) return 0;
    steps = open ? steps + 4 : steps / 2 + 20;
  }
  const starving = me.health !== null && me.health < steps + 20;
  return -style.appetite * (starving ? 4 : 1) * (0.3 * steps + Math.log1p(steps));
}

function attackMerit({ style, rivals, quarry }: Thinker, { rivalAreas }: Survey): number {
  const index = quarry ? rivals.indexOf(quarry) : -1;
  const prey = rivals[index];
  if (!prey) return 0;
  const area = rivalAreas[index] as number;
  return style.aggression * ((area < prey.body.length ? TRAPS_RIVAL : 0) - Math.log1p(area));
}

function merit(thinker: Thinker, side: number): number {
  const { game, occupancy, me, style, rivals, quarry, cellBudget } = thinker;
  const cell = occupancy.next(me.body.head, side);
  // A ring that is about to close still beats a crash.
  if ((occupancy.opensIn[cell] as number) > 1) return game.board.isPassable(cell) ? CRASH / 2 : CRASH;

  const found = survey(
    occupancy,
    cell,
    rivals.map(({ body }) => body.head),
    cellBudget,
  );
  // With no rival in sight, all open areas are as good as each other.
  const room = found.open && rivals.length === 0 ? cellBudget : Math.min(found.area, cellBudget);
  return (
    safety(thinker, cell, found) +
    (risksHeadOn(thinker, cell) ? HEAD_ON_RISK : 0) +
    style.caution * Math.log1p(room) +
    foodMerit(thinker, cell, found) +
    attackMerit(thinker, found) -
    style.wallLove * Math.min(4, ringOf(game.settings, cell)) -
    (quarry ? style.pursuit * distance(game.settings, cell, quarry.body.head) : 0)
  );
}

/** One turn of area control: tries each move, and sees who would then reach each cell first. */
export function chooseMove(
  game: Game,
  occupancy: Occupancy,
  me: LiveSnake,
  style: Style,
  random: Random,
): Direction {
  if (me.direction && style.daydreaming > 0 && nextFraction(random) < style.daydreaming) {
    if (occupancy.opensIn[occupancy.next(me.body.head, DIRECTIONS.indexOf(me.direction))] === 0)
      return me.direction;
  }
  const gapTo = ({ body }: LiveSnake): number => distance(game.settings, body.head, me.body.head);
  const careless = nextFraction(random) < style.carelessness;
  const others = occupancy.snakes.filter((snake) => snake !== me).sort((a, b) => gapTo(a) - gapTo(b));
  const rivals = others.filter((snake) => !careless && gapTo(snake) ** 2 <= style.sight);
  const quarry = others.find((snake) => areFoes(snake, me));
  const cellBudget = style.sight * Math.max(1, me.body.length / 60);
  const thinker = { game, occupancy, me, style, rivals, quarry, cellBudget };

  let best = me.direction ?? "up";
  let bestMerit = -Infinity;
  DIRECTIONS.forEach((direction, side) => {
    if (OPPOSITE[direction] === me.lastMove) return;
    const total =
      merit(thinker, side) + (direction === me.direction ? STRAIGHT_ON : 0) + WHIM * nextFraction(random);
    if (total > bestMerit) [best, bestMerit] = [direction, total];
  });
  return best;
}
