import type { Cell } from "./geometry.ts";
import { cellFreedByMove } from "./movement.ts";
import type { Game, Move } from "./state.ts";

function starves({ board }: Game, { snake, to }: Move): boolean {
  return snake.health !== null && snake.health <= 1 && !board.hasFood(to);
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
 * Marks the moves that wait. A wait only ever adds blocked cells, so starting from none and
 * repeating until nothing changes finds the fewest waits, whatever the order.
 */
export function resolveWaits(game: Game, moves: readonly Move[]): void {
  const { board, settings } = game;
  const entitled = moves.filter(
    ({ snake }) => snake.direction !== null && snake.waited < settings.graceTicks,
  );
  // Walls first: a snake that is bound for one without grace left blocks nobody.
  for (const move of entitled) move.waits = board.hazardAt(move.to) !== null;

  const isBlocked = ({ to }: Move): boolean => {
    const owner = moves.find(({ snake }) => snake.slot === board.ownerOf(to));
    return owner !== undefined && stillBlocks(game, owner, to);
  };
  for (;;) {
    const blocked = entitled.find((move) => !move.waits && isBlocked(move));
    if (!blocked) return;
    blocked.waits = true;
  }
}
