import type { Board } from "./board.ts";
import type { Cell } from "./geometry.ts";
import { blocks } from "./movement.ts";
import { spare } from "./shields.ts";
import type { Game, LiveSnake, Move } from "./state.ts";

/** Takes a snake's cells off the board, leaving any that a rival holds. */
export function removeFromBoard(board: Board, { body, slot }: LiveSnake): void {
  for (const cell of body.cells()) board.vacate(cell, slot);
}

/** Whether one snake is in another's way on this cell. */
export function blocksAt(game: Game, cell: Cell, owner: LiveSnake, mover: LiveSnake): boolean {
  return blocks(game.mode, owner, mover) && !game.mode?.passAt?.(game, cell, owner, mover);
}

/** A death that involves no other snake: hunger, a wall or an obstacle. */
function diesAlone({ board }: Game, { snake, to, waits }: Move): Move["death"] {
  const cause = snake.health === 0 ? "hunger" : waits ? null : board.hazardAt(to);
  return cause && { cause, by: null };
}

/** Written as a loop, because a closure in `collides` would be allocated for every snake in every tick. */
function blockerAt(game: Game, cell: Cell, mover: LiveSnake, moves: readonly Move[]): LiveSnake | undefined {
  const { board } = game;
  if (board.ownerOf(cell) === 0) return undefined;
  for (const { snake } of moves)
    if (board.isUnder(cell, snake.slot) && blocksAt(game, cell, snake, mover)) return snake;
  return undefined;
}

function collides(game: Game, move: Move, rest: readonly Move[]): Move["death"] {
  const { snake, from, to } = move;
  const owner = blockerAt(game, to, snake, rest);
  // Before its first key a snake is all head, so the head-on rule below judges that meeting.
  if (owner && owner.direction !== null)
    return owner === snake ? { cause: "self", by: null } : { cause: "body", by: owner };

  for (const other of rest) {
    const swaps = other.to === from && other.from === to;
    if (other === move || other.waits || !(swaps || other.to === to)) continue;
    const rival = other.snake;
    if (!blocksAt(game, to, rival, snake)) continue;
    if (swaps) return { cause: snake.body.hasNeck || rival.body.hasNeck ? "body" : "head-on", by: rival };
    const prevails = game.settings.headOn === "longer-wins" && snake.body.length > rival.body.length;
    if (!prevails) return { cause: "head-on", by: rival };
  }
  return null;
}

/**
 * Sets each move's `death`. On entry the board holds the bodies after the move, without their new
 * heads; on return it holds exactly the survivors.
 */
export function judgeDeaths(game: Game, moves: readonly Move[]): void {
  for (const move of moves) {
    move.death = diesAlone(game, move);
    if (move.death) removeFromBoard(game.board, move.snake);
  }

  const rest = moves.filter(({ death }) => !death);
  if (game.mode?.passesThrough !== "all")
    for (const move of rest) if (!move.waits) move.death = collides(game, move, rest);
  for (const move of rest) if (move.death && spare(game, move.snake)) move.death = null;
  for (const { death, snake } of rest) if (death) removeFromBoard(game.board, snake);
  for (const { death, snake, from, to, waits } of rest)
    if (!death && !waits && to !== from) game.board.occupy(to, snake.slot);
}
