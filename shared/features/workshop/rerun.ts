// What a program answers and prints is never stored. It is seeded, so running it over the replay gives the same again.
import { Cursor } from "../../replay/cursor.ts";
import type { Replay } from "../../replay/file-format.ts";
import { isAlive } from "../../rules/state.ts";
import { type Position, positionOf } from "./position.ts";
import type { Answer, Runner } from "./program.ts";
import { type Bout, idOfSide } from "./referee.ts";

/** Such as an `AbortSignal`. */
export interface Stop {
  readonly aborted: boolean;
}

/** What a side is given at the cursor's tick, or `null` if it is not asked for a move then. */
export function positionAt(cursor: Cursor, side: number): Position | null {
  const { game, tick, badges } = cursor;
  const snake = game.snakes.find(({ id }) => id === idOfSide(side));
  return snake && isAlive(snake) && snake.rest === 0 && !game.outcome
    ? positionOf(game, snake, tick, badges)
    : null;
}

/** The replay with one side's answers, up to its first fault. The other sides have none. */
export async function rerun(
  replay: Replay,
  side: number,
  source: string,
  runner: Runner,
  stop?: Stop,
): Promise<Omit<Bout, "results">> {
  let answer = await runner.start(source, replay.seed + side);
  const answers = new Map<number, Answer>([[0, answer]]);
  const cursor = new Cursor(replay);
  do {
    cursor.advance();
    const position = !answer.fault && positionAt(cursor, side);
    if (!position) continue;
    answer = await runner.move(position);
    answers.set(cursor.tick, answer);
  } while (!cursor.atEnd && !answer.fault && !stop?.aborted);
  // A fault in mid-replay, such as a hang on a slower computer, is not what ended the round.
  const fault = cursor.atEnd ? answer.fault : null;
  const sides = Array.from({ length: side + 1 }, (_, index) => index === side);
  return {
    replay,
    answers: sides.map((isOwn) => (isOwn ? answers : new Map())),
    faults: sides.map((isOwn) => (isOwn ? fault : null)),
  };
}
