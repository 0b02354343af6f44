import type { Language } from "../../../../shared/features/workshop/program.ts";

export const LANGUAGE_NAMES: Record<Language, string> = { python: "Python", javascript: "JavaScript" };

/** What a new program holds. Both play the same moves, in any game. */
export const STARTERS: Record<Language, string> = {
  python: `def move(game):
    goal = game.food[0] if game.food else (0, 0)
    best, shortest = "up", 999
    for direction in ["up", "right", "down", "left"]:
        cell = game.ahead(direction)
        steps = game.distance(cell, goal)
        if game.free(cell) and steps < shortest:
            best, shortest = direction, steps
    return best
`,
  javascript: `function move(game) {
  const goal = game.food[0] ?? [0, 0];
  let best = "up", shortest = 999;
  for (const direction of ["up", "right", "down", "left"]) {
    const cell = game.ahead(direction);
    const steps = game.distance(cell, goal);
    if (game.free(cell) && steps < shortest) {
      best = direction;
      shortest = steps;
    }
  }
  return best;
}
`,
};
