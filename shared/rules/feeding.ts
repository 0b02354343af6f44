import { type Cell, distance, OFF_BOARD, toPoint } from "./geometry.ts";
import { digest } from "./movement.ts";
import { moveMsOf } from "./pace.ts";
import { award, fruitPoints } from "./scoring.ts";
import { laySetFruit } from "./set-fruit.ts";
import { type Game, isAlive, type Move } from "./state.ts";

const PERCENT_SPEED_UP = { factor: 0.98, floorMs: 50 };
/** A round's first fruit is fair when no snake is more than this many moves nearer to one than another is. */
const FAIR_GAP_MOVES = 2;
/** How many layouts to try for that, and the most distances to measure in all. */
const FAIR_SEARCH = { layouts: 200, distances: 20_000 };
const LENGTH_SPEED_UP_FLOOR_MS = 30;

/** A speed-up stops at its `floorMs`. A game that was set faster than that keeps its speed. */
function speedUp(game: Game, newLength: number): void {
  const { speedUp, width, height } = game.settings;
  const moveMs = moveMsOf(game);
  const quicken = (toMs: number, floorMs: number): void => {
    game.tickMs = Math.min(moveMs, Math.max(floorMs, toMs)) / game.ticksPerMove;
  };
  if (speedUp === "percent") quicken(moveMs * PERCENT_SPEED_UP.factor, PERCENT_SPEED_UP.floorMs);
  if (speedUp === "by-length")
    quicken(moveMs - (newLength * (height / width + 10)) / 1000, LENGTH_SPEED_UP_FLOOR_MS);
}

export function starve(moves: readonly Move[]): void {
  for (const { snake, rests } of moves)
    if (!rests && snake.health !== null && snake.direction !== null) snake.health--;
}

export function eat(game: Game, moves: readonly Move[]): void {
  const { board, settings } = game;
  // Collected first, because heads that meet on a fruit all eat it.
  const meals = moves.filter(({ to, waits }) => !waits && board.hasFood(to));
  for (const { snake, to } of meals) {
    if (game.mode?.conservesLength && meals.find((meal) => meal.to === to)?.snake !== snake) continue;
    game.events.push({ type: "eat", id: snake.id, cell: toPoint(settings, to) });
    award(game, snake, fruitPoints(game, snake.body.length));
    digest(settings, snake, board.hasDropping(to));
    // Otherwise a snake could live on its own droppings.
    if (board.hasDropping(to)) continue;
    snake.health = settings.hunger;
    speedUp(game, snake.body.length);
  }
  for (const { to } of meals) board.removeFood(to);
}

export function replenishFood(game: Game): void {
  if (game.settings.fruitSeed !== null) laySetFruit(game, game.settings.fruitSeed);
  else if (game.mode?.layFruit) game.mode.layFruit(game);
  else scatterFruit(game);
}

function scatterFruit({ board, random, settings }: Game): void {
  while (board.food.length < settings.foodCount) {
    const cell = board.randomFreeCell(random);
    if (cell === OFF_BOARD) return;
    board.addFood(cell);
  }
}

/** Lays out a round's first fruit: the first fair layout that it finds, or else the fairest. */
export function dealFood(game: Game): void {
  const { board, settings } = game;
  const heads = game.snakes.filter(isAlive).map(({ body }) => body.head);
  replenishFood(game);
  if (settings.fruitSeed !== null || game.mode?.layFruit) return;
  if (settings.anyFirstFruit || heads.length < 2 || board.food.length === 0) return;

  const measure = (): { food: Cell[]; gap: number } => {
    const nearest = heads.map((head) =>
      Math.min(...board.food.map((cell) => distance(settings, head, cell))),
    );
    return { food: [...board.food], gap: Math.max(...nearest) - Math.min(...nearest) };
  };
  const clear = (): void => {
    while (board.food.length > 0) board.removeFood(board.food[0] as Cell);
  };
  const layouts = Math.min(FAIR_SEARCH.layouts, FAIR_SEARCH.distances / (heads.length * board.food.length));
  let best = measure();
  for (let tried = 1; tried < layouts && best.gap > FAIR_GAP_MOVES; tried++) {
    clear();
    replenishFood(game);
    const next = measure();
    if (next.gap < best.gap) best = next;
  }
  clear();
  for (const cell of best.food) board.addFood(cell);
}
