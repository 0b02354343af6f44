// Thinking up loops, and judging each by the land that it brings for its moves and by how soon a foe could cut it.
import { type Cell, distance, type Surface } from "../../../rules/geometry.ts";
import { moveMsOf } from "../../../rules/pace.ts";
import { nextBelow, type Random } from "../../../rules/random.ts";
import { areFoes, type LiveSnake } from "../../../rules/state.ts";
import type { Outlook, Route } from "./outlook.ts";
import { standingOf, type Traits } from "./traits.ts";

const MOST_LEGS = 6;
/** The most moves over its own land that a loop may begin with. */
const LONGEST_APPROACH = 30;
/** About how many moves pass between one loop and the next. */
const MOVES_BETWEEN = 4;
/** A loop's land is counted this far from the head, each way. */
const SPAN = 40;
/** The share of its worth that is left to a loop which is shorter than the snake likes. */
const TOO_SHORT = 0.01;

/** Carries on from `start` with straight legs of random lengths that all turn one way. `null` if they miss home. */
function drawLoop(outlook: Outlook, start: Route, { longestTrail }: Traits, random: Random): Route | null {
  const { board, head, neck, trail } = outlook;
  const route = [...start];
  let cell = route.at(-1) ?? head;
  let behind = route.length > 0 ? (route.at(-2) ?? head) : neck;
  let trailLength = trail.length + route.filter((each) => !outlook.isHome(each)).length;
  let side = outlook.sideBetween(cell, behind) + 1 + nextBelow(random, 3);
  const turn = nextBelow(random, 2) === 0 ? 1 : 3;
  for (let leg = 0; leg < MOST_LEGS; leg++, side += turn) {
    // The later legs are those that lead back, so they go further.
    for (let left = 1 + nextBelow(random, longestTrail / (leg < 2 ? 3 : 2)); left > 0; ) {
      const next = board.next(cell, side & 3);
      const isPortal = board.surface.portals.length > 0 && distance(board.surface, cell, next) > 1;
      if (next === behind || !outlook.isOpen(next) || isPortal || route.includes(next)) break;
      route.push(next);
      behind = cell;
      cell = next;
      const isHome = outlook.isHome(cell);
      if (isHome && trailLength > 0) return route;
      if (isHome ? route.length > LONGEST_APPROACH : ++trailLength > longestTrail) return null;
      if (!isHome || leg === 0) left--;
    }
  }
  return null;
}

/** What a cell is worth to this snake, by the slot that holds it. */
function pricesFor({ game, snake }: Outlook, { envy }: Traits): number[] {
  const foes = game.snakes.filter((other) => other !== snake && areFoes(snake, other));
  const best = Math.max(...foes.map((foe) => standingOf(game, foe)));
  const prices = [1];
  for (const { slot } of game.snakes) prices[slot] = 0;
  for (const foe of foes) prices[foe.slot] = 1 + (standingOf(game, foe) === best ? envy : envy / 2);
  return prices;
}

/** How far `to` lies beyond `from` along a side of this size, the short way round, and within `SPAN`. */
function offset({ edges }: Surface, size: number, from: number, to: number): number {
  const gap = edges === "wrap" ? ((to - from + size + (size >> 1)) % size) - (size >> 1) : to - from;
  return Math.max(-SPAN, Math.min(SPAN, gap));
}

// Where a loop begins and ends in each row, as offsets from the head.
const lefts = new Int8Array(2 * SPAN + 1);
const rights = new Int8Array(2 * SPAN + 1);

/**
 * About what a loop would claim: in each row, all that lies between its outermost cells, with a straight line from
 * its end to its start. The rules' own answer can cost a search of the whole board.
 */
function gainOf({ game, board, head }: Outlook, loop: readonly Cell[], prices: readonly number[]): number {
  const { surface } = board;
  const { width, height } = surface;
  const headX = head % width;
  const headY = Math.floor(head / width);
  const xOf = (cell: Cell): number => offset(surface, width, headX, cell % width);
  const yOf = (cell: Cell): number => offset(surface, height, headY, Math.floor(cell / width));
  let top = SPAN;
  let bottom = -SPAN;
  const cover = (x: number, y: number): void => {
    lefts[y + SPAN] = Math.min(lefts[y + SPAN] as number, x);
    rights[y + SPAN] = Math.max(rights[y + SPAN] as number, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  };
  lefts.fill(SPAN);
  rights.fill(-SPAN);
  for (const cell of loop) cover(xOf(cell), yOf(cell));
  const first = loop[0] as Cell;
  const last = loop.at(-1) as Cell;
  const rows = yOf(last) - yOf(first);
  for (let row = 0; row !== rows; row += Math.sign(rows))
    cover(Math.round(xOf(first) + ((xOf(last) - xOf(first)) * row) / rows), yOf(first) + row);

  let gain = 0;
  for (let y = top; y <= bottom; y++) {
    const rowStart = ((headY + y + height) % height) * width;
    for (let x = lefts[y + SPAN] as number; x <= (rights[y + SPAN] as number); x++) {
      const cell = rowStart + ((headX + x + width) % width);
      if (board.opensIn[cell] === 0) gain += prices[game.modeState.owners[cell] as number] as number;
    }
  }
  return gain;
}

/** The best of these loops and of some new ones, half of which begin as the best so far does. */
export function bestLoop(
  outlook: Outlook,
  foes: readonly LiveSnake[],
  known: readonly (Route | null)[],
  traits: Traits,
  random: Random,
): Route | null {
  const { game, trail } = outlook;
  const prices = pricesFor(outlook, traits);
  const movesLeft = ((game.settings.roundMs ?? Infinity) - game.elapsedMs) / moveMsOf(game);
  let best: Route = [];
  let bestWorth = -1;
  const consider = (route: Route | null): void => {
    if (!route || route.length > movesLeft) return;
    const loop = trail.concat(
      route.filter((cell) => !outlook.isHome(cell)),
      route.slice(-1),
    );
    const liking = loop.length > traits.shortestTrail ? 1 : TOO_SHORT;
    const rate = (liking * gainOf(outlook, loop, prices)) / (trail.length + route.length + MOVES_BETWEEN);
    if (rate <= bestWorth) return;
    const movesAtRisk = Math.min(loop.length, Math.max(0, route.length - outlook.movesToCut(foes, route)));
    const worth = rate * Math.exp(-traits.wariness * movesAtRisk);
    if (worth <= bestWorth) return;
    best = route;
    bestWorth = worth;
  };
  known.forEach(consider);
  for (let idea = 0; idea < traits.ideas; idea++) {
    const kept = nextBelow(random, 2) * nextBelow(random, best.length);
    consider(drawLoop(outlook, best.slice(0, kept), traits, random));
  }
  return best.length > 0 ? best : null;
}
