// The lessons' code. One program grows through them all: each lesson starts from the answer to the one before.
import type { Language } from "../../../../shared/features/workshop/program.ts";

/** Lines to put above the line that reads `above`, or else a whole program. */
export interface Edit {
  lines: string;
  above?: string;
}

interface LessonCode {
  /** A piece that the answer needs. */
  clue: string;
  answer: Edit[];
}

const FIRST: Record<Language, string> = {
  python: `def move(game):
    x, y = game.you.body[0]
    return "right"
`,
  javascript: `function move(game) {
  const [x, y] = game.you.body[0];
  return "right";
}
`,
};

const PYTHON = {
  wall: {
    clue: "if x == game.width - 1:",
    answer: [
      {
        above: 'return "right"',
        lines: `    if x == game.width - 1:
        return "down"`,
      },
    ],
  },
  snakes: {
    clue: `cell = game.ahead("up")
if game.free(cell):
    return "up"`,
    answer: [
      {
        lines: `def move(game):
    for way in ["up", "right", "down", "left"]:
        cell = game.ahead(way)
        if game.free(cell):
            return way
    return "up"`,
      },
    ],
  },
  food: {
    clue: `def score(game, cell):
    points = -game.distance(cell, game.food[0])
    return points`,
    answer: [
      {
        lines: `def score(game, cell):
    points = -game.distance(cell, game.food[0])
    return points

def move(game):
    best, most = "up", -9999
    for way in ["up", "right", "down", "left"]:
        cell = game.ahead(way)
        if game.free(cell):
            points = score(game, cell)
            if points > most:
                best, most = way, points
    return best`,
      },
    ],
  },
  marks: {
    clue: "game.mark(cell, points)",
    answer: [
      { above: "if points > most:", lines: "            game.mark(cell, points)" },
      { above: "return best", lines: '    print("I go", best)' },
    ],
  },
  nearest: {
    clue: "for fruit in game.food:",
    answer: [
      {
        above: "return points",
        lines: `    for fruit in game.food:
        steps = game.distance(cell, fruit)
        points = max(points, -steps)`,
      },
    ],
  },
  "dead-ends": {
    clue: "len(game.you.body)",
    answer: [
      {
        above: "return points",
        lines: `    if game.space(cell) < len(game.you.body):
        points -= 100`,
      },
    ],
  },
  "head-ons": {
    clue: `for snake in game.snakes:
    if snake.id != game.you.id:
        gap = game.distance(cell, snake.body[0])`,
    answer: [
      {
        above: "return points",
        lines: `    for snake in game.snakes:
        if snake.id != game.you.id:
            gap = game.distance(cell, snake.body[0])
            longer = len(game.you.body) > len(snake.body)
            if gap == 1 and not longer:
                points -= 50`,
      },
    ],
  },
  medium: {
    clue: `middle = (5, 5)
theirs = game.distance(snake.body[0], fruit)`,
    answer: [
      {
        above: "points = max(points, -steps)",
        lines: `        for snake in game.snakes:
            theirs = game.distance(snake.body[0], fruit)
            if snake.id != game.you.id and steps < theirs:
                points = max(points, 10 - steps)`,
      },
      {
        above: "if gap == 1 and not longer:",
        lines: `            if longer:
                points -= 2 * gap`,
      },
      {
        above: "return points",
        lines: `    middle = (5, 5)
    points -= 0.75 * game.distance(cell, middle)`,
      },
    ],
  },
} satisfies Record<string, LessonCode>;

export type LessonId = keyof typeof PYTHON;

const JAVASCRIPT: Record<LessonId, LessonCode> = {
  wall: {
    clue: "if (x === game.width - 1)",
    answer: [
      {
        above: 'return "right";',
        lines: `  if (x === game.width - 1) {
    return "down";
  }`,
      },
    ],
  },
  snakes: {
    clue: `const cell = game.ahead("up");
if (game.free(cell)) return "up";`,
    answer: [
      {
        lines: `function move(game) {
  for (const way of ["up", "right", "down", "left"]) {
    const cell = game.ahead(way);
    if (game.free(cell)) return way;
  }
  return "up";
}`,
      },
    ],
  },
  food: {
    clue: `function score(game, cell) {
  let points = -game.distance(cell, game.food[0]);
  return points;
}`,
    answer: [
      {
        lines: `function score(game, cell) {
  let points = -game.distance(cell, game.food[0]);
  return points;
}

function move(game) {
  let best = "up", most = -9999;
  for (const way of ["up", "right", "down", "left"]) {
    const cell = game.ahead(way);
    if (game.free(cell)) {
      const points = score(game, cell);
      if (points > most) {
        best = way;
        most = points;
      }
    }
  }
  return best;
}`,
      },
    ],
  },
  marks: {
    clue: "game.mark(cell, points);",
    answer: [
      { above: "if (points > most) {", lines: "      game.mark(cell, points);" },
      { above: "return best;", lines: '  print("I go", best);' },
    ],
  },
  nearest: {
    clue: "for (const fruit of game.food)",
    answer: [
      {
        above: "return points;",
        lines: `  for (const fruit of game.food) {
    const steps = game.distance(cell, fruit);
    points = Math.max(points, -steps);
  }`,
      },
    ],
  },
  "dead-ends": {
    clue: "game.you.body.length",
    answer: [
      {
        above: "return points;",
        lines: `  if (game.space(cell) < game.you.body.length) {
    points -= 100;
  }`,
      },
    ],
  },
  "head-ons": {
    clue: `for (const snake of game.snakes) {
  if (snake.id === game.you.id) continue;
  const gap = game.distance(cell, snake.body[0]);
}`,
    answer: [
      {
        above: "return points;",
        lines: `  for (const snake of game.snakes) {
    if (snake.id === game.you.id) continue;
    const gap = game.distance(cell, snake.body[0]);
    const longer = game.you.body.length > snake.body.length;
    if (gap === 1 && !longer) points -= 50;
  }`,
      },
    ],
  },
  medium: {
    clue: `const middle = [5, 5];
const theirs = game.distance(snake.body[0], fruit);`,
    answer: [
      {
        above: "points = Math.max(points, -steps);",
        lines: `    for (const snake of game.snakes) {
      const theirs = game.distance(snake.body[0], fruit);
      if (snake.id !== game.you.id && steps < theirs) {
        points = Math.max(points, 10 - steps);
      }
    }`,
      },
      { above: "if (gap === 1 && !longer) points -= 50;", lines: "    if (longer) points -= 2 * gap;" },
      {
        above: "return points;",
        lines: `  const middle = [5, 5];
  points -= 0.75 * game.distance(cell, middle);`,
      },
    ],
  },
};

export const CODE: Record<Language, Record<LessonId, LessonCode>> = {
  python: PYTHON,
  javascript: JAVASCRIPT,
};

export const LESSON_IDS = Object.keys(PYTHON) as LessonId[];

export function edited(source: string, { lines, above }: Edit): string {
  if (above === undefined) return `${lines}\n`;
  return source
    .split("\n")
    .flatMap((line) => (line.trim() === above ? [lines, line] : [line]))
    .join("\n");
}

export function startingCode(id: LessonId, language: Language): string {
  return LESSON_IDS.slice(0, LESSON_IDS.indexOf(id))
    .flatMap((earlier) => CODE[language][earlier].answer)
    .reduce(edited, FIRST[language]);
}
