// Battlesnake's standard game on our rules: 11×11, fixed starts, at least one food and a 15% chance of another each turn.
import { toCoord } from "../../shared/battlesnake/api.ts";
import { OFF_BOARD, toPoint } from "../../shared/rules/geometry.ts";
import { loadPosition } from "../../shared/rules/position.ts";
import { createRandom, nextBelow, shuffled } from "../../shared/rules/random.ts";
import { advanceSnakes } from "../../shared/rules/step.ts";
import { settingsOf } from "./games.ts";

const CENTRE = 5;
const CORNERS = [
  [1, 1],
  [1, 9],
  [9, 1],
  [9, 9],
];
const SIDES = [
  [1, 5],
  [5, 1],
  [5, 9],
  [9, 5],
];
const DIAGONALS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const SETTINGS = settingsOf("duel", { maxPlayers: 4 });

/** Each snake's first food is diagonally beside it, further out, and not in a corner. */
function foodBeside([x, y], random) {
  const isFurther = (from, to) => Math.abs(to - CENTRE) > Math.abs(from - CENTRE) && from !== CENTRE;
  const places = DIAGONALS.map(([dx, dy]) => [x + dx, y + dy]).filter(
    ([a, b]) => (isFurther(x, a) || isFurther(y, b)) && !(a % 10 === 0 && b % 10 === 0),
  );
  return places[nextBelow(random, places.length)];
}

/** `play` takes a direction for each living snake, by id. `leastFood` and `foodChance` may differ from the standard. */
export function standardGame(seed, snakes, { leastFood = 1, foodChance = 15 } = {}) {
  const random = createRandom(seed);
  const starts = shuffled(random, nextBelow(random, 2) ? CORNERS : SIDES).slice(0, snakes);
  const game = loadPosition(SETTINGS, {
    snakes: starts.map((start, index) => ({ id: `s${index}`, body: [start, start, start], direction: "up" })),
    food: [...starts.map((start) => foodBeside(start, random)), [CENTRE, CENTRE]],
  });
  for (const snake of game.snakes) snake.lastMove = null;
  const alive = () => game.snakes.filter(({ body }) => body);

  function play(moves) {
    game.events = [];
    for (const snake of alive()) snake.direction = moves[snake.id];
    advanceSnakes(game);
    const { board } = game;
    const wanted = Math.max(leastFood - board.food.length, Number(nextBelow(random, 100) < foodChance));
    for (let count = 0; count < wanted; count++) {
      const cell = board.randomFreeCell(random);
      if (cell !== OFF_BOARD) board.addFood(cell);
    }
  }
  return { game, alive, play };
}

/** The position as a Battlesnake request to one of its snakes. */
export function requestFor({ settings, board, snakes }, you, id, turn) {
  const coords = (cells) => cells.map((cell) => toCoord(settings, toPoint(settings, cell)));
  const describe = ({ id, health, body }) => ({ id, health, body: coords(body.cells()) });
  const { width, height } = settings;
  const living = snakes.filter(({ body }) => body).map(describe);
  return {
    game: { id, ruleset: { name: "standard" }, timeout: 500 },
    turn,
    board: { width, height, food: coords([...board.food]), hazards: [], snakes: living },
    you: describe(you),
  };
}
