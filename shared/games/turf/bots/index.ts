// How computer snakes play Turf. Each move, a snake cuts a trail if it can, runs home if it must, and otherwise
// follows the best loop that it has thought of.
import type { Style } from "../../../bots/model/styles.ts";
import type { Body } from "../../../rules/body.ts";
import { effectOf, isGhostly } from "../../../rules/effects.ts";
import { type Cell, DIRECTIONS } from "../../../rules/geometry.ts";
import { nextFraction, type Random } from "../../../rules/random.ts";
import type { Game, LiveSnake } from "../../../rules/state.ts";
import type { BotMove, ModeBots, Senses } from "../../mode.ts";
import { bitOf, type Turf } from "../state.ts";
import { bestLoop } from "./loops.ts";
import { Outlook, type Route } from "./outlook.ts";
import { type Traits, traitsOf } from "./traits.ts";

interface Plan {
  route: Route | null;
  /** It is racing for a foe's trail, or for home. */
  isRace?: boolean;
}

/** With less health than this, a snake goes for food. */
const HUNGRY = 40;

/** The route that each snake took last. One that has none, as after a checkpoint, thinks of another. */
const routes = new WeakMap<Body, Route>();

/** What is left of the snake's last route, if that is still open and still ends on its first return home. */
function loopInHand(outlook: Outlook): Route | null {
  const { snake, head, trail } = outlook;
  const last = routes.get(snake.body);
  if (last?.[0] !== head) return null;
  let isOut = trail.length > 0;
  for (let index = 1; index < last.length; index++) {
    const cell = last[index] as Cell;
    if (!outlook.isOpen(cell)) return null;
    if (!outlook.isHome(cell)) isOut = true;
    else if (isOut) return last.slice(1, index + 1);
  }
  return null;
}

/** Whether the snake can make this route's first move, and still get home before any of these foes reaches its trail. */
function isSafe(outlook: Outlook, foes: readonly LiveSnake[], route: Route, { margin }: Traits): boolean {
  const first = route[0] as Cell;
  if (foes.length === 0 || outlook.isHome(first)) return true;
  const way = outlook.wayHome(first) ?? route;
  return outlook.movesToCut(foes, way) - way.length >= margin;
}

/** The way to a foe's trail, if it is worth a try and none of the `dangers` would cut the snake's own trail first. */
function attack(
  outlook: Outlook,
  prey: LiveSnake,
  dangers: readonly LiveSnake[],
  traits: Traits,
): Route | null {
  const { game, head, board } = outlook;
  const anger = outlook.isHome(prey.body.head) ? traits.guarding : 0;
  const range = traits.huntingRange + anger;
  const isInRange = game.modeState.trailOf(prey).some((cell) => outlook.movesBetween(head, cell) <= range);
  if (!isInRange || isGhostly(prey) || effectOf(prey, "shield")) return null;
  const way = outlook.wayTo((cell) => ((game.modeState.trailsAt[cell] as number) & bitOf(prey.slot)) !== 0);
  if (!way || way.length > range) return null;
  const movesHome = new Outlook(game, prey, board).wayHome()?.length ?? Infinity;
  if (way.length >= movesHome + traits.optimism + anger) return null;
  const winsRace = way.length < movesHome && outlook.movesToCut([prey], way.slice(0, -1)) > way.length;
  return isSafe(outlook, winsRace ? dangers.filter((foe) => foe !== prey) : dangers, way, traits)
    ? way
    : null;
}

/** An attack on the foe with the most land, of those that are open to one. */
function hunt(
  outlook: Outlook,
  foes: readonly LiveSnake[],
  dangers: readonly LiveSnake[],
  traits: Traits,
): Plan | null {
  for (const prey of foes.toSorted((a, b) => b.score - a.score)) {
    const route = attack(outlook, prey, dangers, traits);
    if (route) return { route, isRace: true };
  }
  return null;
}

/** A snake with no land has no trail to lose. It makes for free floor, or frees some by cutting someone off. */
function resettle(outlook: Outlook, traits: Traits): Plan {
  const { owners } = outlook.game.modeState;
  const route = outlook.wayTo((cell) => owners[cell] === 0) ?? outlook.wayToward(owners.indexOf(0));
  return hunt(outlook, outlook.foes(), [], traits) ?? { route };
}

function planFor(outlook: Outlook, traits: Traits, random: Random): Plan {
  const { snake, head, board } = outlook;
  const inHand = loopInHand(outlook);
  if (inHand && nextFraction(random) < traits.daydreaming) return { route: inHand };
  const meal = (snake.health ?? Infinity) < HUNGRY && outlook.wayTo((cell) => board.hasFood[cell] === 1);
  if (meal) return { route: meal };
  if (outlook.isHomeless) return resettle(outlook, traits);

  const foes = outlook.foes();
  const chase = hunt(outlook, foes, foes, traits);
  if (chase) return chase;

  // At home this is one move that stays there.
  const wayHome = outlook.wayHome();
  const isHome = outlook.isHome(head) && outlook.trail.length === 0;
  if (isHome && !inHand && nextFraction(random) < traits.dawdling) return { route: wayHome };
  const loop = bestLoop(outlook, foes, [inHand, isHome ? null : wayHome], traits, random);
  if (loop && isSafe(outlook, foes, loop, traits)) return { route: loop };
  if (!isHome) return { route: wayHome ?? outlook.wayToward(outlook.someHomeCell()), isRace: true };
  const toBorder = loop ? null : outlook.wayTo((cell) => !outlook.isHome(cell));
  return { route: toBorder && toBorder.length > 1 ? toBorder : wayHome };
}

function steer(game: Game<Turf>, snake: LiveSnake, style: Style, senses: Senses): BotMove {
  const outlook = new Outlook(game, snake, senses.look());
  const plan = planFor(outlook, traitsOf(game, snake, style), senses.random);
  const route = plan.route ?? outlook.wayTo(() => true) ?? [];
  routes.set(snake.body, route);
  const direction = DIRECTIONS[outlook.sideBetween(outlook.head, route[0] as Cell)] ?? senses.moveToward();
  return { direction, boosts: game.settings.boost && plan.isRace && style.eagerness >= 1 };
}

export const turfBots: ModeBots<Turf> = { steer };
