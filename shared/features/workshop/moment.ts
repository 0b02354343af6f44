// A moment of a bout, played again. Rivals repeat their moves, so only a change in the program can change what happens.
import { BotDriver } from "../../bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../bots/model/styles.ts";
import { snakesIn } from "../../replay/cast.ts";
import { Cursor } from "../../replay/cursor.ts";
import type { Replay } from "../../replay/file-format.ts";
import { type Death, Playback } from "../../replay/playback.ts";
import type { Cell, Direction } from "../../rules/geometry.ts";
import { nextCell } from "../../rules/portals.ts";
import { type Game, isAlive, type Snake } from "../../rules/state.ts";
import { queueTurn } from "../../rules/turns.ts";
import type { Runner } from "./program.ts";
import { type Bout, idOfSide, momentOf, playBout, type Side, seatlessStyle } from "./referee.ts";
import { rerun, type Stop } from "./rerun.ts";

/** A snake is out of danger once it has gone on for its own length, within these bounds. Less could end in a dead end. */
const CLEAR_MOVES = { min: 10, max: 40 };

/** A program takes over a side at `tick`, and passes if its snake has not died by `untilTick`. */
export interface Moment {
  /** What really happened. */
  replay: Replay;
  side: number;
  tick: number;
  untilTick: number;
}

export interface Attempt {
  /** It ends with the moment, so its `results` mean nothing. */
  bout: Bout;
  passed: boolean;
  lastTick: number;
  death: Death | null;
}

interface PlayedMove {
  from: Cell;
  direction: Direction;
  boosts: boolean;
  /** It led onto the body of the side's own snake. */
  metOwn: boolean;
}

export const snakeOfSide = ({ snakes }: Game, side: number): Snake =>
  snakes.find(({ id }) => id === idOfSide(side)) as Snake;

export const hasJustDied = ({ events }: Game, side: number): boolean =>
  events.some(({ type, id }) => type === "death" && id === idOfSide(side));

/** The moment that starts at `tick`, and lasts until the snake is clear of the trouble that it had at `troubleTick`. */
export function momentAround(replay: Replay, side: number, tick: number, troubleTick: number): Moment {
  const cursor = new Cursor(replay);
  do cursor.advance();
  while (cursor.tick < troubleTick - 1 && !cursor.atEnd);
  const length = snakeOfSide(cursor.game, side).body?.length ?? 0;
  const moves = Math.max(CLEAR_MOVES.min, Math.min(CLEAR_MOVES.max, length));
  const untilTick = troubleTick + moves * cursor.game.ticksPerMove;
  return { replay: momentOf(replay, untilTick), side, tick, untilTick };
}

/** Each snake's moves from the moment's tick on, by tick and id. */
function playedMoves({ replay, side, tick: firstTick }: Moment): Map<string, PlayedMove> {
  const moves = new Map<string, PlayedMove>();
  const cursor = new Cursor(replay);
  const { game } = cursor;
  while (cursor.tick < firstTick && !cursor.atEnd) cursor.advance();
  while (!cursor.atEnd) {
    const { tick } = cursor;
    const ownCells = snakeOfSide(game, side).body?.cells();
    const heads = game.snakes.filter(isAlive).map((snake) => [snake, snake.body.head] as const);
    cursor.advance();
    for (const [{ id, direction, holdsBoost }, from] of heads) {
      if (!direction) continue;
      const metOwn = !!ownCells?.includes(nextCell(game.board.terrain, from, direction));
      moves.set(`${tick} ${id}`, { from, direction, boosts: holdsBoost, metOwn });
    }
  }
  return moves;
}

/**
 * Steers every snake but the side's own. Each makes the move that it really made, unless it has left its real path,
 * the replay has run out, or the side's snake now lies in its way. Then the computer steers it, at `medium`. The moves
 * follow from the game and the tick alone, so a search may go back and try again.
 */
export function rivalsOf(moment: Moment): (game: Game, tick: number) => void {
  const moves = playedMoves(moment);
  return (game, tick) => {
    const { board } = game;
    const own = snakeOfSide(game, moment.side);
    const astray = new Set<Snake>();
    for (const snake of game.snakes) {
      if (snake === own || !isAlive(snake) || snake.rest > 0) continue;
      const move = moves.get(`${tick} ${snake.id}`);
      if (
        move?.from === snake.body.head &&
        (move.metOwn || !board.isUnder(nextCell(board.terrain, move.from, move.direction), own.slot))
      ) {
        queueTurn(snake, move.direction);
        snake.holdsBoost = move.boosts;
      } else astray.add(snake);
    }
    if (astray.size === 0) return;
    new BotDriver(game, moment.replay.seed + tick).steer((snake) =>
      astray.has(snake) ? (seatlessStyle(game, snake) ?? LEVEL_STYLES.medium) : null,
    );
  };
}

/** A runner that first shows its program the ticks before the moment, so that it remembers what it would by then. */
function caughtUp(runner: Runner, { replay, side, tick }: Moment, stop?: Stop): Runner {
  return {
    move: (position) => runner.move(position),
    async start(source, seed) {
      if (tick > 1) {
        const { answers } = await rerun(momentOf(replay, tick - 1), side, source, runner, stop);
        const [started, ...moves] = answers[side]?.values() ?? [];
        // A fault in an earlier position is no part of this moment, so after one the program starts afresh.
        if (started && !moves.at(-1)?.fault) return started;
      }
      return runner.start(source, seed);
    },
  };
}

export async function tryMoment(
  moment: Moment,
  source: string,
  runner: Runner,
  stop?: Stop,
): Promise<Attempt> {
  const { replay, side, untilTick } = moment;
  const sides = snakesIn(replay.log).map(
    ({ name }, index): Side =>
      index === side ? { name, source, runner: caughtUp(runner, moment, stop) } : { name, level: "medium" },
  );
  const goesOn = (game: Game, tick: number): boolean =>
    !stop?.aborted && tick < untilTick && (tick === moment.tick || !hasJustDied(game, side));
  const bout = await playBout(momentOf(replay, moment.tick), sides, goesOn, rivalsOf(moment));

  const playback = new Playback(bout.replay);
  playback.survey();
  const death =
    playback.deaths.find(({ tick, event }) => tick > moment.tick && event.id === idOfSide(side)) ?? null;
  return { bout, passed: !death && !bout.faults[side], lastTick: playback.lastTick, death };
}
