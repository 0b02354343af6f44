import { blocksAt } from "./collisions.ts";
import type { Cell } from "./geometry.ts";
import { cellFreedByMove } from "./movement.ts";
import { graceOf } from "./pace.ts";
import type { Game, Move } from "./state.ts";

function starves({ board }: Game, { snake, to, rests }: Move): boolean {
  return (
    !rests && snake.health !== null && snake.health <= 1 && (!board.hasFood(to) || board.hasDropping(to))
  );
}

/** Whether `cell`, now under this snake, will still be its body once everyone has moved. */
function stillBlocks(game: Game, move: Move, cell: Cell): boolean {
  const { body, direction } = move.snake;
  if (starves(game, move)) return false;
  if (move.waits) return true;
  // Before its first key a snake is all head, and meeting a head gets no grace.
  if (direction === null) return false;
  if (game.board.hazardAt(move.to)) return false;
  return cell !== cellFreedByMove(game.settings, body);
}

/**
 * Grace: a snake that is about to hit a wall or a body waits instead, for up to `graceTicks`. This marks those
 * moves. A waiting snake keeps its tail, which may block another. So it starts with no waits and adds them until
 * nothing changes, which finds the fewest in any order.
 */
export function resolveWaits(game: Game, moves: readonly Move[]): void {
  const { board, settings } = game;
  const entitled = moves.filter(
    ({ snake, rests }) => !rests && snake.direction !== null && snake.waited < graceOf(settings, snake.id),
  );
  // Walls are settled first, because a snake that hits one dies and so blocks nobody.
  for (const move of entitled) move.waits = board.hazardAt(move.to) !== null;
  if (game.mode?.passesThrough === "all") return;

  const isBlocked = ({ snake, to }: Move): boolean =>
    moves.some(
      (owner) =>
        board.isUnder(to, owner.snake.slot) &&
        blocksAt(game, to, owner.snake, snake) &&
        stillBlocks(game, owner, to),
    );
  for (let left = entitled.length; left > 0; left--) {
    const blocked = entitled.find((move) => !move.waits && isBlocked(move));
    if (!blocked) return;
    blocked.waits = true;
  }
}
