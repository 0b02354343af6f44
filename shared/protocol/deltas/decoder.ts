import { readLayers } from "../../games/fields.ts";
import { contains, neighbour, type Point, rotate, toCell, toPoint } from "../../rules/geometry.ts";
import { RANGES } from "../../rules/setting-values.ts";
import type { GameEvent } from "../../rules/state.ts";
import { foodPoints, type GameStatus, type SnakeSnapshot, type Snapshot } from "../snapshot.ts";
import { ByteReader, checksum, DamagedFrame } from "./bytes.ts";
import { int, itemAt, point, points } from "./codecs.ts";
import {
  type BodyChange,
  bodyChange,
  DETAILED,
  eaters,
  events,
  expectedGame,
  expectedMove,
  expectedRest,
  gamePatch,
  items,
  moveOn,
  NEWCOMER,
  NOTE_BITS,
  type Notes,
  PARTS,
  pongCodec,
  roster,
  snakePatch,
} from "./format.ts";

function onBoard(game: GameStatus, cell: Point): Point {
  if (!contains(game, cell)) throw new DamagedFrame("A cell is off the board.");
  return cell;
}

const readPoints = (reader: ByteReader, game: GameStatus): Point[] =>
  points.read(reader).map((cell) => onBoard(game, cell));

function moved(
  { width, height }: GameStatus,
  { body, direction }: SnakeSnapshot,
  change: BodyChange,
  head?: Point,
): Point[] {
  if (change === "none") return body;
  if (!body[0] || !direction) throw new DamagedFrame("A snake moves with no head or no direction.");
  // Wrapping serves every board, because no snake survives leaving a solid one.
  const surface = { width, height, edges: "wrap" } as const;
  const next = [head ?? toPoint(surface, neighbour(surface, toCell(surface, body[0]), direction)), ...body];
  if (change !== "extend") next.pop();
  if (change === "grow") next.push(next.at(-1) as Point);
  if (change === "shrink" && next.length > 1) next.pop();
  return next;
}

function readDetails(reader: ByteReader, game: GameStatus, before: SnakeSnapshot): SnakeSnapshot {
  let change = bodyChange.read(reader);
  const head = change === "jump" ? onBoard(game, point.read(reader)) : undefined;
  if (head) change = bodyChange.read(reader);
  const snake = { ...before, ...snakePatch.read(reader, before) };
  snake.body = change === "whole" ? readPoints(reader, game) : moved(game, snake, change, head);
  return snake;
}

function readSnake(reader: ByteReader, game: GameStatus, before: SnakeSnapshot, code: number): SnakeSnapshot {
  if (code === DETAILED) return readDetails(reader, game, before);
  const ahead = expectedMove(before, game);
  if (!ahead) return before.rest > 0 ? { ...before, rest: expectedRest(before, game) } : before;
  const snake = moveOn({ ...before }, rotate(ahead, code));
  snake.body = moved(game, snake, "slide");
  return snake;
}

function mealOf({ id, body: [head] }: SnakeSnapshot): GameEvent {
  if (!head) throw new DamagedFrame("A snake eats with no head.");
  return { type: "eat", id, cell: head };
}

function foodAfter(before: Snapshot, game: GameStatus, gone: Point[], fresh: Point[]): Point[] {
  if (gone.length + fresh.length === 0) return before.food;
  const cells = new Set(before.food.map((point) => toCell(before, point)));
  for (const point of gone) cells.delete(toCell(before, point));
  for (const point of fresh) cells.add(toCell(game, point));
  return foodPoints(game, cells);
}

/** The snapshot after `before`, which is left as it is. Throws `DamagedFrame` and nothing else. */
export function applyDelta(before: Snapshot, delta: Uint8Array): Snapshot {
  // The CRC of any bytes followed by their own CRC is 0.
  if (checksum(before.tick % 0x10000, delta) !== 0) throw new DamagedFrame("The checksum does not match.");
  const reader = new ByteReader(delta.subarray(0, -2));
  const parts = reader.byte();

  const expected = expectedGame(before);
  const game = parts & PARTS.status ? gamePatch.read(reader, expected) : expected;
  const ids = parts & PARTS.roster ? roster.read(reader) : before.snakes.map(({ id }) => id);
  if (ids.length > RANGES.maxPlayers[1]) throw new DamagedFrame("There are too many snakes.");

  let codes = 0;
  const snakes = ids.map((id, index) => {
    codes = index % 4 === 0 ? reader.byte() : codes >> 2;
    const known = before.snakes.find((snake) => snake.id === id);
    return readSnake(reader, game, known ?? { id, ...NEWCOMER, body: [] }, codes & 3);
  });

  const gone = parts & PARTS.foodGone ? readPoints(reader, before) : [];
  const fresh = parts & PARTS.foodNew ? readPoints(reader, game) : [];
  const happened = parts & PARTS.events ? events(ids).read(reader) : [];
  const meals = parts & PARTS.meals ? eaters.read(reader).map((index) => mealOf(itemAt(snakes, index))) : [];
  const pickups = parts & PARTS.items ? items.read(reader) : before.items;

  const food = foodAfter(before, game, [...gone, ...meals.map(({ cell }) => cell)], fresh);
  const after: Snapshot = {
    ...game,
    type: "snapshot",
    snakes,
    food,
    items: pickups,
    events: [...meals, ...happened],
  };
  readLayers(reader, after);
  return after;
}

/** Separates a frame into this client's notes and the room's delta. */
export function splitFrame(frame: Uint8Array): { notes: Notes; delta: Uint8Array } {
  const reader = new ByteReader(frame);
  const first = reader.byte();
  if (!(first & NOTE_BITS.present)) return { notes: {}, delta: frame };
  const notes: Notes = {};
  if (first & NOTE_BITS.ack) notes.ackAge = int.read(reader);
  if (first & NOTE_BITS.pong) notes.pong = pongCodec.read(reader);
  const end = frame.length - reader.remaining;
  if (reader.byte() !== (checksum(0, frame.subarray(0, end)) & 0xff))
    throw new DamagedFrame("The notes are damaged.");
  return { notes, delta: frame.subarray(end + 1) };
}
