import type { Board } from "./board.ts";
import type { Game, LiveSnake, Move } from "./state.ts";

/** Takes a snake's cells off the board, leaving any that a rival holds. */
export function removeFromBoard(board: Board, { body, slot }: LiveSnake): void {
  for (const cell of body.cells()) if (board.ownerOf(cell) === slot) board.vacate(cell);
}

/** A death that involves no other snake: hunger, a wall or an obstacle. */
function diesAlone({ board }: Game, { snake, to, waits }: Move): Move["death"] {
  const cause = snake.health === 0 ? "hunger" : waits ? null : board.hazardAt(to);
  return cause && { cause, by: null };
}

/** Written as a loop, because a closure in `collides` would be allocated for every snake in every tick. */
function snakeIn(slot: number, moves: readonly Move[]): LiveSnake | undefined {
  for (const { snake } of moves) if (snake.slot === slot) return snake;
  return undefined;
}

function collides({ board, settings }: Game, move: Move, rest: readonly Move[]): Move["death"] {
  const { snake, from, to } = move;
  const slot = board.ownerOf(to);
  const owner = slot === 0 ? undefined : snakeIn(slot, rest);
  // Before its first key a snake is all head, so the head-on rule below judges that meeting.
  if (owner && owner.direction !== null)
    return owner === snake ? { cause: "self", by: null } : { cause: "body", by: owner };

  for (const other of rest) {
    if (other === move || other.waits) continue;
    const rival = other.snake;
    if (other.to === from && other.from === to) {
      return { cause: snake.body.hasNeck || rival.body.hasNeck ? "body" : "head-on", by: rival };
    }
    const prevails = settings.headOn === "longer-wins" && snake.body.length > rival.body.length;
    if (other.to === to && !prevails) return { cause: "head-on", by: rival };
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
  for (const move of rest) if (!move.waits) move.death = collides(game, move, rest);
  for (const { death, snake } of rest) if (death) removeFromBoard(game.board, snake);
  for (const { death, snake } of rest) if (!death) game.board.occupy(snake.body.head, snake.slot);
}
