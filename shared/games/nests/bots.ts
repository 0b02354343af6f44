// How a computer snake steers in Nests: toward the target of its job, as far as that is safe.
import { NEVER, type Occupancy } from "../../bots/model/occupancy.ts";
import { survey } from "../../bots/territory.ts";
import { type Cell, DIRECTIONS, type Direction, distance, OPPOSITE } from "../../rules/geometry.ts";
import { nextFraction } from "../../rules/random.ts";
import { areFoes, type Game, type LiveSnake } from "../../rules/state.ts";
import type { BotMove, ModeBots, Senses } from "../mode.ts";
import { isInYard, jobOf, movesToNest } from "./jobs.ts";
import type { Layout } from "./layout.ts";
import { sideToTarget } from "./routes.ts";
import { type Traits, traitsOf } from "./traits.ts";

// Parts of a move's score. Dangers outweigh every preference.
const CRASH = -10_000;
const DEAD_END = -1000;
const MEETS_FOE = -100;
const CRAMPED = -20;
/** Enough to settle a tie, so that a snake does not zigzag. */
const STRAIGHT_ON = 0.2;
const NOISE = 0.3;

/** The most cells that a snake looks at for a way out. */
const MOST_CELLS = 200;
/** It minds the foes whose heads are within this many moves. */
const WARY_MOVES = 5;

/** The board as it is for this snake: in its own yard and in theirs, foes' bodies are not in its way. */
function lookAround(game: Game<Layout>, me: LiveSnake, senses: Senses): Occupancy {
  const view = senses.look();
  for (const foe of view.snakes) {
    if (foe === me || distance(game.settings, foe.body.head, me.body.head) > foe.body.length + 12) continue;
    for (const cell of foe.body.cells()) {
      const passes = isInYard(game, me.team as number, cell) || isInYard(game, foe.team as number, cell);
      if (passes && !game.board.isUnder(cell, me.slot)) view.opensIn[cell] = 0;
    }
  }
  return view;
}

const SIDES = [...DIRECTIONS.keys()];

function danger(game: Game<Layout>, view: Occupancy, me: LiveSnake, foes: LiveSnake[], cell: Cell): number {
  if ((view.opensIn[cell] as number) > 1) return CRASH;
  const budget = Math.min(MOST_CELLS, 2 * me.body.length + 8);
  const isShutIn = (heads: Cell[]): boolean => {
    const { open, followsTail, area } = survey(view, cell, heads, budget * (1 + heads.length));
    return !open && !followsTail && area < budget / 2;
  };
  const heads = foes.map(({ body }) => body.head);
  const meets = heads.some((head) => SIDES.some((side) => view.next(head, side) === cell));
  const risk = meets && !isInYard(game, me.team as number, cell) ? MEETS_FOE : 0;
  return risk + (isShutIn([]) ? DEAD_END : heads.length > 0 && isShutIn(heads) ? CRAMPED : 0);
}

export function steerWith(game: Game<Layout>, me: LiveSnake, traits: Traits, senses: Senses): BotMove {
  const { random } = senses;
  const { head } = me.body;
  const view = lookAround(game, me, senses);
  const ahead = me.direction && view.next(head, DIRECTIONS.indexOf(me.direction));
  if (nextFraction(random) < traits.daydreaming && ahead !== null && view.opensIn[ahead] === 0)
    return { direction: me.direction as Direction };

  const job = jobOf(game, me, traits);
  const isNear = (snake: LiveSnake): boolean =>
    areFoes(me, snake) && distance(game.settings, snake.body.head, head) <= WARY_MOVES;
  const foes = nextFraction(random) < traits.carelessness ? [] : view.snakes.filter(isNear);
  // Straight on comes last, so that it wins where two ways are as short.
  const sides = SIDES.filter((side) => OPPOSITE[DIRECTIONS[side] as Direction] !== me.lastMove).sort(
    (a, b) => Number(DIRECTIONS[a] === me.direction) - Number(DIRECTIONS[b] === me.direction),
  );
  const risks = sides.map((side) => danger(game, view, me, foes, view.next(head, side)));
  const safest = sides.filter((_, index) => risks[index] === Math.max(...risks));
  const wanted = sideToTarget(view, head, safest, job.targets);
  const worthOf = (side: number): number =>
    -Math.min(NEVER, movesToNest(game, job.toward, view.next(head, side))) +
    (DIRECTIONS[side] === me.direction ? STRAIGHT_ON : 0) +
    NOISE * nextFraction(random);
  const worths = safest.map(worthOf);
  const side = wanted ?? (safest[worths.indexOf(Math.max(...worths))] as number);
  return { direction: DIRECTIONS[side] as Direction, boosts: traits.sprints && (job.hurries || me.fuel > 0) };
}

export const nestsBots: ModeBots<Layout> = {
  steer: (game, me, style, senses) => steerWith(game, me, { ...traitsOf(style), ...style.traits }, senses),
};
