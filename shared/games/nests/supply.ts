// What Nests puts on the board: fresh fruit, spilled fruit and snakes.
import { type Cell, DIRECTIONS, distance, toPoint } from "../../rules/geometry.ts";
import { inFinale } from "../../rules/outcome.ts";
import { nextCell } from "../../rules/portals.ts";
import { nextBelow } from "../../rules/random.ts";
import { type Place, runAhead } from "../../rules/starts.ts";
import { type Game, isAlive, type Snake } from "../../rules/state.ts";
import type { Layout } from "./layout.ts";
import { inYard } from "./state.ts";

/** How many times the usual fruit lies out in the finale. */
const FINALE_FRUIT = 2;
/** How many random cells are tried for a fruit or a snake in one tick. */
const TRIES = 24;
/** A new snake likes a clear `run` ahead, and a `gap` to other heads, so that its player can find it. */
const ENTRANCE = { run: 12, gap: 3 };

function someOf({ random }: Game, cells: readonly Cell[]): Cell[] {
  return Array.from({ length: cells.length && TRIES }, () => cells[nextBelow(random, cells.length)] as Cell);
}

/** Fruit comes to each team's ground in turn, so no map favours a side. It keeps out of the yards if it can. */
export function layFruit(game: Game<Layout>): void {
  const { board, settings, modeState: layout } = game;
  const wanted = settings.foodCount * (inFinale(settings, game.elapsedMs) ? FINALE_FRUIT : 1);
  const isAfield = (cell: Cell): boolean =>
    !layout.nests.some((nest) => inYard(nest, toPoint(settings, cell)));
  while (board.food.length < wanted) {
    const ground = layout.ground[game.fruitLaid++ % layout.ground.length] ?? [];
    const free = someOf(game, ground).filter((cell) => board.isFree(cell));
    const cell = free.find(isAfield) ?? free[0];
    if (cell === undefined) return;
    board.addFood(cell);
  }
}

/** Lays this much fruit where a body lay, and on the nearest free cells. It is less only if no free cell is left. */
export function scatter({ board }: Game, body: readonly Cell[], amount: number): void {
  const reached = new Set(body);
  let left = amount;
  for (const cell of reached) {
    if (left === 0) return;
    if (board.isFree(cell)) {
      board.addFood(cell);
      left--;
    }
    for (const direction of DIRECTIONS) {
      const next = nextCell(board.terrain, cell, direction);
      if (!board.hazardAt(next)) reached.add(next);
    }
  }
}

/** A place in the snake's own yard, or else on its team's ground; `null` to try again in the next tick. */
export function placeAtHome(game: Game<Layout>, { team }: Snake): Place | null {
  const { board, settings, modeState: layout } = game;
  const heads = game.snakes.filter(isAlive).map(({ body }) => body.head);
  for (const cells of [layout.yards, layout.ground]) {
    let [best, bestWorth]: [Place | null, number] = [null, 0];
    for (const cell of someOf(game, cells[team as number] ?? [])) {
      if (!board.isPassable(cell)) continue;
      const gap = Math.min(ENTRANCE.gap, ...heads.map((head) => distance(settings, head, cell)));
      for (const heading of DIRECTIONS) {
        const worth = (gap + ENTRANCE.gap) * runAhead(board, { cell, heading }, ENTRANCE.run).length;
        if (worth > bestWorth) [best, bestWorth] = [{ cell, heading }, worth];
      }
    }
    if (best) return best;
  }
  return null;
}
