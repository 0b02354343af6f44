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
  route: Route;
  /** It is a race: for a foe's trail, or for home. */
  isUrgent?: boolean;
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

/** Whether the snake can move to this cell and still get home before any of these foes reaches its trail. */
function isSafe(outlook: Outlook, foes: readonly LiveSnake[], cell: Cell, { margin }: Traits): boolean {
  if (foes.length === 0 || outlook.isHome(cell)) return true;
  const way = outlook.wayHome(cell);
  return way !== null && outlook.movesToCut(foes, way) - way.length >= margin;
}

/** The way to a foe's trail, if the snake may get there before the foe gets home, and before its own trail is cut. */
function attack(outlook: Outlook, foes: readonly LiveSnake[], prey: LiveSnake, traits: Traits): Route | null {
  const { game, head, board } = outlook;
  const trail = game.modeState.trailOf(prey);
  const isInRange = trail.some((cell) => outlook.movesBetween(head, cell) <= traits.huntingRange);
  if (!isInRange || isGhostly(prey) || effectOf(prey, "shield")) return null;
  const way = outlook.wayTo((cell) => ((game.modeState.trailsAt[cell] as number) & bitOf(prey.slot)) !== 0);
  if (!way || way.length > traits.huntingRange) return null;
  const movesHome = new Outlook(game, prey, board).wayHome()?.length ?? Infinity;
  if (way.length >= movesHome + traits.optimism) return null;
  const winsRace = way.length < movesHome && outlook.movesToCut([prey], way.slice(0, -1)) > way.length;
  const dangers = winsRace ? foes.filter((foe) => foe !== prey) : foes;
  return isSafe(outlook, dangers, way[0] as Cell, traits) ? way : null;
}

function planFor(outlook: Outlook, traits: Traits, random: Random): Plan | null {
  const { snake, trail, board, game } = outlook;
  const planOf = (route: Route | null, isUrgent = false): Plan | null => route && { route, isUrgent };
  const inHand = loopInHand(outlook);
  if (inHand && nextFraction(random) < traits.daydreaming) return planOf(inHand);
  if (trail.length === 0 && !outlook.isHome(outlook.head))
    return planOf(outlook.wayTo((cell) => game.modeState.owners[cell] === 0 || outlook.isHome(cell)));
  const meal = (snake.health ?? Infinity) < HUNGRY && outlook.wayTo((cell) => board.hasFood[cell] === 1);
  if (meal) return planOf(meal);

  const foes = outlook.foes();
  for (const prey of foes.toSorted((a, b) => b.score - a.score)) {
    const way = attack(outlook, foes, prey, traits);
    if (way) return planOf(way, true);
  }

  const wayHome = trail.length > 0 ? outlook.wayHome() : null;
  const loop = bestLoop(outlook, foes, [inHand, wayHome], traits, random);
  if (loop && isSafe(outlook, foes, loop[0] as Cell, traits)) return planOf(loop);
  if (trail.length > 0) return planOf(wayHome, true);
  const toBorder = loop ? null : outlook.wayTo((cell) => !outlook.isHome(cell));
  return planOf(toBorder && toBorder.length > 1 ? toBorder : outlook.wayHome());
}

function steer(game: Game<Turf>, snake: LiveSnake, style: Style, senses: Senses): BotMove {
  const outlook = new Outlook(game, snake, senses.look());
  const plan = planFor(outlook, traitsOf(game, snake, style), senses.random);
  const route = plan?.route ?? outlook.wayTo(() => true) ?? [];
  routes.set(snake.body, route);
  const direction = DIRECTIONS[outlook.sideBetween(outlook.head, route[0] as Cell)] ?? senses.moveToward();
  return { direction, boosts: game.settings.boost && plan?.isUrgent && style.eagerness >= 1 };
}

export const turfBots: ModeBots<Turf> = { steer };
