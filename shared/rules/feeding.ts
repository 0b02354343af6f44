import { type Cell, distance, OFF_BOARD, toPoint } from "./geometry.ts";
import { canGrow } from "./movement.ts";
import { type Game, isAlive, type LiveSnake, type Move } from "./state.ts";

export const POINTS_PER_FRUIT = 10;
const PERCENT_SPEED_UP = { factor: 0.98, floorMs: 50 };
/** A round's first fruit is fair when no snake is more than this many moves nearer to one than another is. */
const FAIR_GAP_MOVES = 2;
/** How many layouts to try for that, and the most distances to measure in all. */
const FAIR_SEARCH = { layouts: 200, distances: 20_000 };
const LENGTH_SPEED_UP_FLOOR_MS = 30;

function score(game: Game, snake: LiveSnake): void {
  const { scoring, extraLifeEvery } = game.settings;
  const points = POINTS_PER_FRUIT * (scoring === "by-length" ? snake.body.length : 1);
  const before = snake.score;
  snake.score += points;
  const team = snake.team === null ? undefined : game.teams[snake.team];
  if (team) team.score += points;

  if (extraLifeEvery === null || snake.lives === null) return;
  const earned = Math.floor(snake.score / extraLifeEvery) - Math.floor(before / extraLifeEvery);
  if (earned === 0) return;
  snake.lives += earned;
  game.events.push({ type: "extra-life", id: snake.id, cell: toPoint(game.settings, snake.body.head) });
}

/** A game that was set faster than a speed-up's floor keeps its speed. */
function speedUp(game: Game, newLength: number): void {
  const { speedUp, width, height } = game.settings;
  const quicken = (tickMs: number, floorMs: number): void => {
    game.tickMs = Math.min(game.tickMs, Math.max(floorMs, tickMs));
  };
  if (speedUp === "percent") quicken(game.tickMs * PERCENT_SPEED_UP.factor, PERCENT_SPEED_UP.floorMs);
  if (speedUp === "by-length") {
    quicken(game.tickMs - (newLength * (height / width + 10)) / 1000, LENGTH_SPEED_UP_FLOOR_MS);
  }
}

export function starve(moves: readonly Move[]): void {
  for (const { snake } of moves) if (snake.health !== null && snake.direction !== null) snake.health--;
}

export function eat(game: Game, moves: readonly Move[]): void {
  const { board, settings } = game;
  // Collected first, because heads that meet on a fruit all eat it.
  const meals = moves.filter(({ to, waits }) => !waits && board.hasFood(to));
  for (const { snake, to } of meals) {
    board.removeFood(to);
    game.events.push({ type: "eat", id: snake.id, cell: toPoint(settings, to) });
    score(game, snake);
    snake.health = settings.hunger;
    if (canGrow(settings, snake.body.length)) snake.body.grow();
    speedUp(game, snake.body.length);
  }
}

export function replenishFood({ board, random, settings }: Game): void {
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
