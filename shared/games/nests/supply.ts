// What Nests puts on the board: fresh fruit, spilled fruit and snakes.
import { type Cell, DIRECTIONS, distance, toPoint } from "../../rules/geometry.ts";
import { inFinale } from "../../rules/outcome.ts";
import { nextCell } from "../../rules/portals.ts";
import { nextBelow } from "../../rules/random.ts";
import { type Place, runAhead } from "../../rules/starts.ts";
import { type Game, isAlive, type Snake } from "../../rules/state.ts";
import { isGroundOf, type Layout } from "./layout.ts";
import { inYard } from "./state.ts";

/** How many times the usual fruit lies out in the finale. */
const FINALE_FRUIT = 2;
/** How many random cells are tried for a fruit or a snake in one tick. */
const TRIES = 24;
/** A new snake likes a clear `run` ahead, and a `gap` to other heads, so that its player can find it. */
const ENTRANCE = { run: 20, gap: 3 };

function someOf({ random }: Game, cells: readonly Cell[]): Cell[] {
  return Array.from({ length: cells.length && TRIES }, () => cells[nextBelow(random, cells.length)] as Cell);
}

/**
 * Each team's ground is kept stocked with an equal share of the fruit, outside the yards if it can be. So no map
 * favours a side, and a team that hoards spilled fruit starves only itself.
 */
export function layFruit(game: Game<Layout>): void {
  const { board, settings, modeState: layout } = game;
  const wanted = settings.foodCount * (inFinale(settings, game.elapsedMs) ? FINALE_FRUIT : 1);
  const isAfield = (cell: Cell): boolean =>
    !layout.nests.some((nest) => inYard(nest, toPoint(settings, cell)));
  for (const [team, ground] of layout.ground.entries()) {
    let missing = wanted / layout.ground.length;
    for (const cell of board.food) if (isGroundOf(layout.steps, team, cell)) missing--;
    for (; missing > 0; missing--) {
      const free = someOf(game, ground).filter((cell) => board.isFree(cell));
      const cell = free.find(isAfield) ?? free[0];
      if (cell === undefined) break;
      board.addFood(cell);
    }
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
  const [yard = [], ground = []] = [layout.yards, layout.ground].map((lists) => lists[team as number]);
  const isFree = (cell: Cell): boolean => board.isFree(cell);
  const hasFood = (cell: Cell): boolean => board.hasFood(cell);
  // Where fruit covers the floor, a snake appears on one and clears it away.
  for (const [cells, suits] of [
    [yard, isFree],
    [ground, isFree],
    [ground, hasFood],
  ] as const) {
    let [best, bestWorth]: [Place | null, number] = [null, 0];
    for (const cell of someOf(game, cells).filter(suits)) {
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
