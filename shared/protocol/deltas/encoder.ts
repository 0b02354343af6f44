import type { Body } from "../../rules/body.ts";
import { type Cell, DIRECTIONS, toPoint } from "../../rules/geometry.ts";
import type { Snake } from "../../rules/state.ts";
import {
  foodPoints,
  type GameStatus,
  gameStatus,
  type Scene,
  type SnakeStatus,
  snakeStatus,
} from "../snapshot.ts";
import { checksum, Writer } from "./bytes.ts";
import {
  afterMove,
  type BodyChange,
  bodyChange,
  DETAILED,
  events,
  expectedGame,
  expectedMove,
  gamePatch,
  NEWCOMER,
  PARTS,
  points,
  roster,
  snakePatch,
} from "./format.ts";

/** Enough of a snake to tell what one tick did to it, without walking its body. */
interface Memo {
  status: SnakeStatus;
  body: Body | null;
  head: Cell | undefined;
  tail: Cell | undefined;
  length: number;
}

const NO_MEMO: Memo = { status: NEWCOMER, body: null, head: undefined, tail: undefined, length: 0 };
const NO_FOOD: ReadonlySet<Cell> = new Set();

function remember(scene: Scene, snake: Snake): Memo {
  const { body } = snake;
  return {
    status: snakeStatus(scene, snake),
    body,
    head: body?.head,
    tail: body?.tail,
    length: body?.length ?? 0,
  };
}

function changeBetween(before: Memo, now: Memo): BodyChange {
  if (before.body !== now.body) return "whole";
  if (before.head === now.head) return before.length === now.length ? "none" : "whole";
  if (before.length === now.length) return "slide";
  return before.tail === now.tail ? "extend" : "grow";
}

/** Turns each tick of one room into a delta. It must see every tick. */
export class DeltaEncoder {
  #status: GameStatus;
  #snakes = new Map<string, Memo>();
  #food = NO_FOOD;

  /** `lobby` is the scene before the first tick. */
  constructor(lobby: Scene) {
    this.#status = gameStatus(lobby);
  }

  encode(scene: Scene): Uint8Array {
    const writer = new Writer();
    const status = gameStatus(scene);
    const snakes = scene.game?.snakes ?? [];
    const ids = snakes.map(({ id }) => id);
    const happened = scene.game?.events ?? [];
    const food = scene.game?.board.food ?? NO_FOOD;
    // A cell's number means another place on a board of another width.
    const resized = status.width !== this.#status.width;
    const gone = [...this.#food].filter((cell) => resized || !food.has(cell));
    const fresh = [...food].filter((cell) => resized || !this.#food.has(cell));

    const part = (bit: number, present: boolean): boolean => {
      if (present) (writer.bytes[0] as number) |= bit;
      return present;
    };
    writer.byte(0);
    const mask = gamePatch.compare(expectedGame(this.#status), status);
    if (part(PARTS.status, mask !== 0)) gamePatch.write(writer, mask, status);
    const sameRoster = ids.length === this.#snakes.size && ids.every((id) => this.#snakes.has(id));
    if (part(PARTS.roster, !sameRoster)) roster.write(writer, ids);
    this.#writeSnakes(writer, scene, status, snakes);
    if (part(PARTS.foodGone, gone.length > 0)) points.write(writer, foodPoints(this.#status, gone));
    if (part(PARTS.foodNew, fresh.length > 0)) points.write(writer, foodPoints(status, fresh));
    if (part(PARTS.events, happened.length > 0)) events(ids).write(writer, happened);

    // Started from the tick, so that a missing or repeated frame fails the check too.
    const crc = checksum(this.#status.tick % 0x10000, writer.bytes);
    this.#status = status;
    if (gone.length + fresh.length > 0) this.#food = new Set(food);
    return Uint8Array.from([...writer.bytes, crc >> 8, crc & 0xff]);
  }

  #writeSnakes(writer: Writer, scene: Scene, status: GameStatus, snakes: readonly Snake[]): void {
    const memos = new Map<string, Memo>();
    let codesAt = 0;
    snakes.forEach((snake, index) => {
      if (index % 4 === 0) codesAt = writer.bytes.push(0) - 1;
      const now = remember(scene, snake);
      memos.set(snake.id, now);
      const code = writeSnake(writer, status, this.#snakes.get(snake.id) ?? NO_MEMO, now);
      (writer.bytes[codesAt] as number) |= code << (2 * (index % 4));
    });
    this.#snakes = memos;
  }
}

/** Returns the snake's two-bit code, and writes its details if the code cannot say it all. */
function writeSnake(writer: Writer, game: GameStatus, before: Memo, now: Memo): number {
  const change = changeBetween(before, now);
  const ahead = expectedMove(before.status, game);
  const { direction } = now.status;
  if (ahead && direction && change === "slide") {
    const rightTurns = (DIRECTIONS.indexOf(direction) - DIRECTIONS.indexOf(ahead)) & 3;
    const ordinary =
      rightTurns !== DETAILED && snakePatch.compare(afterMove(before.status, direction), now.status) === 0;
    if (ordinary) return rightTurns;
  }
  const mask = snakePatch.compare(before.status, now.status);
  if (!ahead && change === "none" && mask === 0) return 0;

  bodyChange.write(writer, change);
  snakePatch.write(writer, mask, now.status);
  if (change === "whole") points.write(writer, now.body?.cells().map((cell) => toPoint(game, cell)) ?? []);
  return DETAILED;
}
