// This runs for every tick of every room, so what has not changed is found out without allocating.
import type { Board } from "../../rules/board.ts";
import type { Body } from "../../rules/body.ts";
import { type Cell, DIRECTIONS, toPoint } from "../../rules/geometry.ts";
import type { Snake } from "../../rules/state.ts";
import {
  foodPoints,
  type GameStatus,
  gameStatus,
  hasStatus,
  type Scene,
  type SnakeStatus,
  snakeStatus,
} from "../snapshot.ts";
import { Writer } from "./bytes.ts";
import {
  type BodyChange,
  bodyChange,
  DETAILED,
  events,
  expectedGame,
  expectedMove,
  gamePatch,
  moveOn,
  NEWCOMER,
  PARTS,
  points,
  roster,
  snakePatch,
} from "./format.ts";

/** What clients know of a snake: enough to tell what one tick did to it, without walking its body. */
interface Memo {
  readonly id: string;
  readonly status: SnakeStatus;
  body: Body | null;
  head: Cell | undefined;
  tail: Cell | undefined;
  length: number;
}

const scratch = new Writer();
const NO_SNAKES: readonly Snake[] = [];
const NO_FOOD: ReadonlySet<Cell> = new Set();

function newcomer(id: string): Memo {
  return { id, status: { ...NEWCOMER }, body: null, head: undefined, tail: undefined, length: 0 };
}

/** Says how the body has changed, and remembers it as it is now. */
function followBody(memo: Memo, { body }: Snake): BodyChange {
  const { body: before, head, tail, length } = memo;
  memo.body = body;
  memo.head = body?.head;
  memo.tail = body?.tail;
  memo.length = body?.length ?? 0;
  if (before !== body) return "whole";
  if (head === memo.head) return length === memo.length ? "none" : "whole";
  if (length === memo.length) return "slide";
  return tail === memo.tail ? "extend" : "grow";
}

/** Brings `known` up to date in place. Food only ever joins the end of its list, so one pass finds the changes. */
function followFood(known: Cell[], food: ReadonlySet<Cell>, gone: Cell[]): { gone: Cell[]; fresh: Cell[] } {
  const fresh: Cell[] = [];
  let read = 0;
  let kept = 0;
  for (const cell of food) {
    while (read < known.length && known[read] !== cell) gone.push(known[read++] as Cell);
    if (read++ < known.length) known[kept++] = cell;
    else fresh.push(cell);
  }
  while (read < known.length) gone.push(known[read++] as Cell);
  while (known.length > kept) known.pop();
  for (const cell of fresh) known.push(cell);
  return { gone, fresh };
}

/** Turns each tick of one room into a delta. It must see every tick. */
export class DeltaEncoder {
  #status: GameStatus;
  #badges: Scene["badges"];
  #snakes = NO_SNAKES;
  #memos: Memo[] = [];
  #events = events([]);
  /** In the order that the board lists it: oldest first. */
  readonly #food: Cell[] = [];
  #board: Board | null = null;
  #foodChanges: number | undefined;

  /** `lobby` is the scene before the first tick. */
  constructor(lobby: Scene) {
    this.#status = gameStatus(lobby);
    this.#badges = lobby.badges;
  }

  encode(scene: Scene): Uint8Array {
    const writer = scratch.clear();
    const status = gameStatus(scene);
    writer.byte(0);
    const parts =
      this.#writeStatus(writer, status) |
      this.#writeRoster(writer, scene) |
      this.#writeSnakes(writer, scene, status) |
      this.#writeFood(writer, scene, status) |
      this.#writeEvents(writer, scene);
    writer.mark(0, parts);

    // Started from the tick, so that a missing or repeated frame fails the check too.
    const crc = writer.checksum(this.#status.tick % 0x10000);
    writer.byte(crc >> 8);
    writer.byte(crc & 0xff);
    this.#status = status;
    return writer.bytes();
  }

  // Each of these returns the bits of the parts that it wrote.

  #writeStatus(writer: Writer, status: GameStatus): number {
    const mask = gamePatch.compare(expectedGame(this.#status), status);
    if (mask === 0) return 0;
    gamePatch.write(writer, mask, status);
    return PARTS.status;
  }

  /** A game replaces its list of snakes when one comes or goes. */
  #writeRoster(writer: Writer, { game }: Scene): number {
    const snakes = game?.snakes ?? NO_SNAKES;
    if (snakes === this.#snakes) return 0;
    const before = this.#memos;
    this.#snakes = snakes;
    this.#memos = snakes.map(({ id }) => before.find((memo) => memo.id === id) ?? newcomer(id));
    if (before.length === snakes.length && before.every((memo, index) => memo === this.#memos[index]))
      return 0;
    const ids = snakes.map(({ id }) => id);
    this.#events = events(ids);
    roster.write(writer, ids);
    return PARTS.roster;
  }

  #writeSnakes(writer: Writer, scene: Scene, status: GameStatus): 0 {
    const rebadged = scene.badges !== this.#badges;
    this.#badges = scene.badges;
    let codesAt = 0;
    for (let index = 0; index < this.#snakes.length; index++) {
      if (index % 4 === 0) {
        codesAt = writer.length;
        writer.byte(0);
      }
      const snake = this.#snakes[index] as Snake;
      const memo = this.#memos[index] as Memo;
      const change = followBody(memo, snake);
      const code = rebadged ? DETAILED : shortCode(memo.status, snake, change, status);
      if (code === DETAILED) writeDetails(writer, scene, snake, memo, change);
      writer.mark(codesAt, code << (2 * (index % 4)));
    }
    return 0;
  }

  #writeFood(writer: Writer, { game }: Scene, status: GameStatus): number {
    const board = game?.board ?? null;
    if (board === this.#board && board?.foodChanges === this.#foodChanges) return 0;
    // A cell's number may mean another place on another board.
    const cleared = board === this.#board ? [] : this.#food.splice(0);
    this.#board = board;
    this.#foodChanges = board?.foodChanges;
    const { gone, fresh } = followFood(this.#food, board?.food ?? NO_FOOD, cleared);

    if (gone.length > 0) points.write(writer, foodPoints(this.#status, gone));
    if (fresh.length > 0) points.write(writer, foodPoints(status, fresh));
    return (gone.length > 0 ? PARTS.foodGone : 0) | (fresh.length > 0 ? PARTS.foodNew : 0);
  }

  #writeEvents(writer: Writer, { game }: Scene): number {
    if (!game?.events.length) return 0;
    this.#events.write(writer, game.events);
    return PARTS.events;
  }
}

/** The snake's two-bit code. Unless that is `DETAILED`, `known` is brought up to date. */
function shortCode(known: SnakeStatus, snake: Snake, change: BodyChange, game: GameStatus): number {
  const ahead = expectedMove(known, game);
  if (!ahead) return change === "none" && hasStatus(snake, known) ? 0 : DETAILED;
  if (!snake.direction || change !== "slide") return DETAILED;
  const rightTurns = (DIRECTIONS.indexOf(snake.direction) - DIRECTIONS.indexOf(ahead)) & 3;
  const { direction, lastMove, waited, health } = known;
  if (rightTurns !== DETAILED && hasStatus(snake, moveOn(known, snake.direction))) return rightTurns;
  Object.assign(known, { direction, lastMove, waited, health });
  return DETAILED;
}

function writeDetails(writer: Writer, scene: Scene, snake: Snake, memo: Memo, change: BodyChange): void {
  const status = snakeStatus(scene, snake);
  bodyChange.write(writer, change);
  snakePatch.write(writer, snakePatch.compare(memo.status, status), status);
  if (change === "whole")
    points.write(writer, snake.body?.cells().map((cell) => toPoint(scene.settings, cell)) ?? []);
  // In place, where it lies beside its memo in memory.
  Object.assign(memo.status, status);
}
