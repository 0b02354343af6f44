import { countOf, type FastBoard, optionAt } from "../search/fast-board.ts";

/** How far ahead to look. A short trap is much quicker to find by a short search, so those come first. */
const TICKS_AHEAD = [1, 3, 5, 7];
/** A trap that takes more positions than this to prove is left to the tree search. */
const MAX_POSITIONS = 4000;

/** Whether the rival in a duel can force a win after this move of player 0's, if it guesses every move right. */
export function isTrap(board: FastBoard, side: number): boolean {
  let positions = 0;

  const loses = (mine: number, ticks: number): boolean => {
    const replies = board.options(1);
    let isLost = false;
    for (let index = 0; index < countOf(replies) && !isLost && positions++ < MAX_POSITIONS; index++) {
      board.play(mine | (optionAt(replies, index) << 2));
      isLost = board.length(1) > 0 && (board.length(0) === 0 || (ticks > 1 && allLose(ticks - 1)));
      board.undo();
    }
    return isLost;
  };
  const allLose = (ticks: number): boolean => {
    const options = board.options(0);
    for (let index = 0; index < countOf(options); index++)
      if (!loses(optionAt(options, index), ticks)) return false;
    return true;
  };
  return TICKS_AHEAD.some((ticks) => loses(side, ticks));
}
