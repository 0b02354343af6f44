// The rules of Nests: banking, stealing, catching and spilling. Length only ever moves between snakes, nests and fruit.
import type { Board } from "../../rules/board.ts";
import { removeFromBoard } from "../../rules/collisions.ts";
import { effectOf } from "../../rules/effects.ts";
import { DIRECTIONS, neighbour, toCell, toPoint } from "../../rules/geometry.ts";
import { moveMsOf } from "../../rules/pace.ts";
import { RANGES } from "../../rules/setting-values.ts";
import type { Settings } from "../../rules/settings.ts";
import { spare } from "../../rules/shields.ts";
import { areFoes, type Game, type LiveSnake, type ModeRules, type Move } from "../../rules/state.ts";
import { msg } from "../../words.ts";
import { type Layout, layOut } from "./layout.ts";
import { carriedBy, inYard, nestAt, passInYard, spaceIn, visitNest } from "./state.ts";
import { layFruit, placeAtHome, scatter } from "./supply.ts";

/** The segments that a golden fruit is worth. */
const GOLDEN_SEGMENTS = 3;

function createState(board: Board, { teams }: Settings): Layout {
  const layout = layOut(board.terrain, teams as number);
  for (const point of layout.nests.flatMap(({ cells }) => cells)) board.reserve(toCell(board.terrain, point));
  return layout;
}

/** A head in its own yard catches every rival that it touches, even a ghost. */
function catchRaiders(game: Game<Layout>, moves: readonly Move[]): void {
  const { board, settings, modeState: layout } = game;
  const survivors = moves.filter(({ death }) => !death);
  const catches = survivors.flatMap(({ snake: by }) => {
    const [nest, { head }] = [layout.nests[by.team as number], by.body];
    if (!nest || !inYard(nest, toPoint(settings, head))) return [];
    return survivors
      .filter(({ snake }) => areFoes(snake, by) && board.isUnder(head, snake.slot))
      .map((move) => ({ move, by }));
  });
  for (const { move, by } of catches) {
    if (move.death || effectOf(move.snake, "spared") || spare(game, move.snake)) continue;
    move.death = { cause: "caught", by };
    game.deeds.push({ id: by.id, feat: "guard", amount: 1, counts: "total" });
    removeFromBoard(board, move.snake);
  }
}

function trade(game: Game<Layout>, snake: LiveSnake): void {
  const { board, settings } = game;
  const { id, body, slot } = snake;
  const cell = toPoint(settings, body.head);
  const banks = nestAt(game.modeState.nests, cell)?.team === snake.team;
  if (banks) removeFromBoard(board, snake);
  const gain = visitNest(game, game.modeState.nests, snake);
  if (banks) board.occupyAll(body.cells(), slot);
  if (gain === 0) return;
  const amount = Math.abs(gain);
  if (banks) snake.score += amount;
  game.events.push({ type: banks ? "bank" : "steal", id, cell, amount });
  game.deeds.push({ id, amount, feat: banks ? "haul" : "loot", counts: banks ? "best" : "total" });
}

/** A golden fruit scores nothing at once: like any other, it must be carried home. */
function eatGolden({ board, settings }: Game, { body }: LiveSnake): void {
  if (!board.items.some(({ kind, cell }) => kind === "golden" && cell === body.head)) return;
  for (let left = Math.min(GOLDEN_SEGMENTS, spaceIn(settings, body)); left > 0; left--) body.grow();
}

export const nestsRules: ModeRules<Layout> = {
  id: "nests",
  conservesLength: true,
  createState,
  save: () => null,
  restore: (_, board, settings) => createState(board, settings),
  hash: ({ nests }) => nests.flatMap(({ yard }) => yard),

  checkTerrain(terrain, { teams }, refuse) {
    const { nests, ground } = layOut(terrain, teams as number);
    if (nests.length === 0 || ground.some((cells) => cells.length === 0))
      refuse(msg("This board has no space for {teams} nests that snakes can enter and leave."), {
        teams: teams as number,
      });
  },

  placeOf: placeAtHome,
  layFruit,
  passAt: ({ settings, modeState }, cell, a, b) => passInYard(modeState.nests, toPoint(settings, cell), a, b),

  afterMoves(game, moves) {
    catchRaiders(game, moves);
    for (const { snake, death, waits } of moves) {
      if (death || waits) continue;
      eatGolden(game, snake);
      trade(game, snake);
    }
  },

  /** Whoever stopped the snake scores its load and one more, so that defending counts as much as carrying. */
  leaveRemains(game, snake, death) {
    const { id, body } = snake;
    const amount = carriedBy(game.settings, body.length);
    scatter(game, body.cells(), amount);
    if (!death) return;
    if (death.by) death.by.score += amount + 1;
    if (amount > 0) game.events.push({ type: "spill", id, cell: toPoint(game.settings, body.head), amount });
  },

  /** A snake comes back no sooner than it could have walked home. */
  afterDeath(game, snake, cell) {
    // The head may have ended in a wall, from which there is no way home, so the cells beside it count too.
    const head = toCell(game.settings, cell);
    const around = [head, ...DIRECTIONS.map((direction) => neighbour(game.settings, head, direction))];
    const steps = Math.max(...around.map((each) => game.modeState.steps[snake.team as number]?.[each] ?? 0));
    const walkMs = Math.min(RANGES.respawnMs[1], steps * moveMsOf(game));
    snake.respawnAtMs = Math.max(snake.respawnAtMs, game.elapsedMs + walkMs);
  },
};
