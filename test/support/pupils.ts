// A class for a tournament: programs as pupils write them after a few lessons, and a way to enter them.
import type { Program } from "../../shared/features/workshop/program.ts";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";

const python = (greed: number): string => `DIRECTIONS = ["up", "right", "down", "left"]

def room(game, start):
    seen = {start}
    todo = [start]
    while todo:
        cell = todo.pop()
        for direction in DIRECTIONS:
            beyond = game.ahead(direction, cell)
            if beyond not in seen and game.free(beyond):
                seen.add(beyond)
                todo.append(beyond)
    return len(seen)

def move(game):
    best, most = "up", -9999
    for direction in DIRECTIONS:
        cell = game.ahead(direction)
        if game.free(cell):
            hunger = min([game.distance(cell, food) for food in game.food], default=0)
            worth = room(game, cell) - ${greed} * hunger
            if worth > most:
                best, most = direction, worth
    print("going", best)
    return best
`;

const javascript = (greed: number): string => `const DIRECTIONS = ["up", "right", "down", "left"];

function room(game, start) {
  const seen = new Set([String(start)]);
  const todo = [start];
  while (todo.length > 0) {
    const cell = todo.pop();
    for (const direction of DIRECTIONS) {
      const beyond = game.ahead(direction, cell);
      if (!seen.has(String(beyond)) && game.free(beyond)) {
        seen.add(String(beyond));
        todo.push(beyond);
      }
    }
  }
  return seen.size;
}

function move(game) {
  let best = "up", most = -9999;
  for (const direction of DIRECTIONS) {
    const cell = game.ahead(direction);
    if (!game.free(cell)) continue;
    const hunger = Math.min(99, ...game.food.map((food) => game.distance(cell, food)));
    const worth = room(game, cell) - ${greed} * hunger;
    if (worth > most) [best, most] = [direction, worth];
  }
  console.log("going", best);
  return best;
}
`;

/** Each fills the board by itself for every move that it could make, and weighs food differently. Odd ones are Python. */
export function floodFiller(pupil: number): Program {
  const greed = (pupil + 1) / 10;
  return pupil % 2
    ? { language: "python", source: python(greed) }
    : { language: "javascript", source: javascript(greed) };
}

/** Enters a program as a player of its own. */
export async function enterAs(base: string, code: string, pupil: number, program: Program): Promise<void> {
  const response = await fetch(`${base}/api/tournaments/${code}/entry`, {
    method: "PUT",
    headers: { [SECRET_HEADER]: `pupil-${pupil}`.padEnd(32, "x"), "content-type": "application/json" },
    body: JSON.stringify({ name: `Pupil ${pupil}`, ...program }),
  });
  if (!response.ok) throw new Error(await response.text());
}
