// What a program can read and call. The help lists it, and the editor completes it.
import type { GameView } from "../../../../shared/features/workshop/position.ts";
import type { Helper, Language } from "../../../../shared/features/workshop/program.ts";
import type { SnakeSnapshot } from "../../../../shared/protocol/snapshot.ts";
import { msg } from "../../../../shared/words.ts";

export const GAME_FIELDS = {
  you: msg("Your own snake."),
  food: msg("A list of the cells that have fruit. It can be empty."),
  snakes: msg("A list of all the snakes, yours too."),
  width: msg("How many cells the board has from left to right."),
  height: msg("How many cells the board has from top to bottom."),
  walls: msg("A list of the cells that have a wall."),
  wraps: msg("Whether leaving by one edge brings you back by the other."),
  tick: msg("A number that counts up as the game goes on."),
  items: msg("A list of the pickups. Each has a cell and a kind."),
  nests: msg("Only in Nests: a list of the nests. Each has a team and cells."),
  land: msg("Only in Turf: a text for each row, with a dot where the land is nobody’s."),
  trails: msg("Only in Turf: a list of cells for each snake’s trail."),
} satisfies Partial<Record<keyof GameView, string>>;

export const SNAKE_FIELDS = {
  body: msg("A list of its cells, head first. It is empty while the snake is dead."),
  direction: msg("The way that it points."),
  health: msg("How many moves it has left before it starves, in games with hunger."),
  score: msg("Its points."),
  alive: msg("Whether it is on the board."),
  id: msg("What tells it from the other snakes."),
  team: msg("Its team’s number, in games with teams."),
} satisfies Partial<Record<keyof SnakeSnapshot, string>>;

interface HelperEntry {
  parameters: string;
  about: string;
  /** Lines that work as they are inside `move`. */
  example: Record<Language, string>;
}

export const HELPER_ENTRIES: Record<Helper, HelperEntry> = {
  ahead: {
    parameters: "direction",
    about: msg("The cell next to your head in that direction. Add a cell to start from there instead."),
    example: {
      python: 'cell = game.ahead("up")\nbeyond = game.ahead("up", cell)',
      javascript: 'const cell = game.ahead("up");\nconst far = game.ahead("up", cell);',
    },
  },
  free: {
    parameters: "cell",
    about: msg("Whether the cell is on the board, with no wall or snake in the way."),
    example: {
      python: 'if game.free(game.ahead("up")):\n    return "up"',
      javascript: 'if (game.free(game.ahead("up"))) {\n  return "up";\n}',
    },
  },
  space: {
    parameters: "cell",
    about: msg("How many free cells you could reach from that cell. A small number means a dead end."),
    example: {
      python: 'cell = game.ahead("left")\nif game.space(cell) > 20:\n    return "left"',
      javascript: 'const cell = game.ahead("left");\nif (game.space(cell) > 20) {\n  return "left";\n}',
    },
  },
  distance: {
    parameters: "a, b",
    about: msg("How many moves it takes from one cell to another, if nothing is in the way."),
    example: {
      python: "head = game.you.body[0]\nprint(game.distance(head, (0, 0)))",
      javascript: "const head = game.you.body[0];\nprint(game.distance(head, [0, 0]));",
    },
  },
  mark: {
    parameters: "cell, label",
    about: msg("Marks a cell on the board, so that you can see what your program is thinking."),
    example: {
      python: 'for fruit in game.food:\n    game.mark(fruit, "!")',
      javascript: 'for (const fruit of game.food) {\n  game.mark(fruit, "!");\n}',
    },
  },
};
