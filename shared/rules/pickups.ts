// Pickups: where they appear, and what taking one does. Both favour whoever is behind.
import { addEffect, EFFECT_MS, effectOf, ITEM_MS, SLOWING } from "./effects.ts";
import { type Cell, DIRECTIONS, distance, neighbour, OFF_BOARD, toPoint } from "./geometry.ts";
import { nextBelow } from "./random.ts";
import { award, POINTS_PER_FRUIT } from "./scoring.ts";
import type { Pickup } from "./setting-values.ts";
import { areFoes, type Game, isAlive, isSeatless, type LiveSnake, type Move, type Snake } from "./state.ts";

/** One pickup appears every `everyMs` for each snake with a seat, as if there were at least `fewestSnakes`. */
const SUPPLY = { everyMs: 14_000, fewestSnakes: 2 };
/** A pickup lands about `cells` from the snake that it is meant for, on the best of `tries` random places. */
const LANDING = { cells: 5, tries: 40 };

/** A golden fruit is worth `fruit` ordinary ones, plus `shareOfGap` of the points by which its eater is behind the leader. */
const GOLDEN = { fruit: 3, shareOfGap: 0.4 };
const SLOW_RANGE_CELLS = 14;
const MAGNET = { rangeCells: 6, cellsPerMove: 2 };

const standing = ({ settings }: Game, { wins, score }: Snake): number =>
  settings.winBy === "last-alive" ? wins : score;

/** From 0 for the leader to 1 for the snake that is last. */
function trailing(game: Game, snake: Snake): number {
  const ahead = game.snakes.filter((other) => standing(game, other) > standing(game, snake));
  return ahead.length / Math.max(1, game.snakes.length - 1);
}

export function goldenPoints({ snakes }: Game, { score }: Snake): number {
  const gap = Math.max(...snakes.map((snake) => snake.score)) - score;
  return POINTS_PER_FRUIT * (GOLDEN.fruit + Math.floor((GOLDEN.shareOfGap * gap) / POINTS_PER_FRUIT));
}

function use(game: Game, snake: LiveSnake, kind: Pickup): void {
  const { elapsedMs, settings } = game;
  if (kind === "golden") award(game, snake, goldenPoints(game, snake));
  else if (kind !== "slow") addEffect(snake, kind, elapsedMs + EFFECT_MS[kind] * (1 + trailing(game, snake)));
  else {
    for (const rival of game.snakes.filter(isAlive)) {
      const isNear = distance(settings, rival.body.head, snake.body.head) <= SLOW_RANGE_CELLS;
      if (rival !== snake && isNear && areFoes(snake, rival) && !effectOf(rival, "slowed"))
        addEffect(rival, "slowed", elapsedMs + SLOWING.noticeMs + SLOWING.lastsMs);
    }
  }
}

/** The heads that survive take what they have landed on. A seatless snake only tramples it. */
export function takeItems(game: Game, moves: readonly Move[]): void {
  for (const { snake, death } of moves) {
    const item = death ? undefined : game.board.removeItem(snake.body.head);
    if (!item || isSeatless(snake)) continue;
    game.events.push({
      type: "pickup",
      id: snake.id,
      cell: toPoint(game.settings, item.cell),
      kind: item.kind,
    });
    use(game, snake, item.kind);
  }
}

/** The free cell beside a fruit that is nearer to the head, or the fruit's own if there is none. */
function stepToward({ board, settings }: Game, fruit: Cell, head: Cell): Cell {
  const steps = DIRECTIONS.map((direction) => neighbour(settings, fruit, direction));
  const gap = distance(settings, fruit, head);
  return steps.find((cell) => board.isFree(cell) && distance(settings, cell, head) < gap) ?? fruit;
}

/** Fruit slides toward each magnet's new head. One that gets there is eaten as usual. */
export function attractFood(game: Game, moves: readonly Move[]): void {
  const { board, settings } = game;
  for (const { snake, to, waits } of moves) {
    if (waits || to === OFF_BOARD || !effectOf(snake, "magnet")) continue;
    const gapTo = (cell: Cell): number => distance(settings, cell, to);
    const near = board.food.filter((cell) => gapTo(cell) <= MAGNET.rangeCells && !board.hasDropping(cell));
    for (const fruit of near.sort((a, b) => gapTo(a) - gapTo(b) || a - b)) {
      let cell = fruit;
      for (let steps = 0; steps < MAGNET.cellsPerMove; steps++) cell = stepToward(game, cell, to);
      if (cell === fruit) continue;
      board.removeFood(fruit);
      board.addFood(cell);
    }
  }
}

function placeItem(game: Game, takers: readonly LiveSnake[]): void {
  const { board, random, settings } = game;
  const anyTaker = (): LiveSnake => takers[nextBelow(random, takers.length)] as LiveSnake;
  const [one, other] = [anyTaker(), anyTaker()];
  const { head } = (standing(game, other) < standing(game, one) ? other : one).body;
  const miss = (cell: Cell): number => Math.abs(distance(settings, cell, head) - LANDING.cells);
  const places = Array.from({ length: LANDING.tries }, () => board.randomFreeCell(random));
  const cell = places.reduce((best, place) => (miss(place) < miss(best) ? place : best));
  const kind = settings.pickups[nextBelow(random, settings.pickups.length)] as Pickup;
  if (cell !== OFF_BOARD) board.addItem({ cell, kind, untilMs: Math.round(game.elapsedMs + ITEM_MS) });
}

/** Clears the pickups that have run out, and adds one if it is due: near whichever of two random snakes is behind. */
export function supplyItems(game: Game, lastTickMs: number): void {
  const { board, elapsedMs, snakes } = game;
  for (const { cell, untilMs } of board.items) if (untilMs <= elapsedMs) board.removeItem(cell);
  const players = snakes.filter((snake) => !isSeatless(snake));
  const periodMs = SUPPLY.everyMs / Math.max(SUPPLY.fewestSnakes, players.length);
  const isDue = Math.floor(elapsedMs / periodMs) > Math.floor((elapsedMs - lastTickMs) / periodMs);
  if (isDue && players.some(isAlive)) placeItem(game, players.filter(isAlive));
}
