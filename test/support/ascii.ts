// Boards as text. A capital is a head, and its own small letter is its body, followed from the head;
// `*` is food, `#` an obstacle and a digit a portal.
import { DIRECTIONS, directionTo, neighbour, toPoint } from "../../shared/rules/geometry.ts";
import { loadPosition } from "../../shared/rules/position.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { applyOverrides } from "../../shared/rules/resolve-settings.ts";
import { advanceSnakes } from "../../shared/rules/step.ts";
import { queueTurn } from "../../shared/rules/turns.ts";

export const rows = (picture: string) => picture.trim().split(/\s+/);

/** The first way, clockwise from up, to visit all of a snake's cells. */
function trace(surface, path: number[], left: number[]) {
  if (left.length === 0) return path;
  for (const direction of DIRECTIONS) {
    const next = neighbour(surface, path.at(-1), direction);
    const found =
      left.includes(next) &&
      trace(
        surface,
        [...path, next],
        left.filter((cell) => cell !== next),
      );
    if (found) return found;
  }
  return null;
}

/** `snakes` adds to what the picture shows: `{ a: { direction, stacked, health, score, waited, team } }`. */
export function board(picture: string, { preset = "arena", snakes = {}, ...overrides } = {}) {
  const lines = rows(picture);
  const map = lines.join("\n").replace(/[^#1-9\n]/g, ".");
  const settings = applyOverrides({ ...PRESETS[preset].settings, remains: false }, { map, ...overrides });
  const cellsOf = (letter) => [...lines.join("")].flatMap((found, cell) => (found === letter ? [cell] : []));
  const placed = (lines.join("").match(/[A-Z]/g) ?? []).map((head) => {
    const id = head.toLowerCase();
    const cells = trace(settings, cellsOf(head), cellsOf(id));
    const { stacked = 0, ...extra } = snakes[id] ?? {};
    const direction = cells.length > 1 ? directionTo(settings, cells[1], cells[0]) : null;
    const body = [...cells, ...Array(stacked).fill(cells.at(-1))].map((cell) => toPoint(settings, cell));
    return { id, body, direction, ...extra };
  });
  const game = loadPosition(settings, {
    snakes: placed,
    food: cellsOf("*").map((cell) => toPoint(settings, cell)),
  });
  for (const snake of game.snakes) Object.assign(snake, { team: snakes[snake.id]?.team ?? null });
  return game;
}

export function draw({ settings, board, snakes }) {
  const cells = Array.from(board.terrain.ground, (_, cell) =>
    board.hazardAt(cell) ? "#" : board.food.includes(cell) ? "*" : ".",
  );
  for (const { id, body } of snakes) {
    for (const cell of body?.cells() ?? []) cells[cell] = cell === body.head ? id.toUpperCase() : id;
  }
  return cells.join("").match(new RegExp(`.{${settings.width}}`, "g"));
}

export const snakeOf = (game, id) => game.snakes.find((snake) => snake.id === id);

/** Presses the keys, plays one tick with no new food or respawns, and returns `{ id: cause }` for its deaths. */
export function tick(game, keys = {}, advance = advanceSnakes) {
  game.events = [];
  for (const [id, pressed] of Object.entries(keys))
    for (const key of [pressed].flat()) queueTurn(snakeOf(game, id), key);
  advance(game);
  return Object.fromEntries(
    game.events.filter(({ type }) => type === "death").map(({ id, cause }) => [id, cause]),
  );
}
