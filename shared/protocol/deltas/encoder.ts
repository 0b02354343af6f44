// Writes frames. This runs for every tick of every room, so it allocates nothing for what has not changed.

import { writeLayers } from "../../games/fields.ts";
import type { Item } from "../../rules/board.ts";
import type { Body } from "../../rules/body.ts";
import { type Cell, DIRECTIONS, neighbour, toCell, toPoint } from "../../rules/geometry.ts";
import type { Game, Snake } from "../../rules/state.ts";
import { gameStatus, hasStatus, itemsOf, type Scene, snakeStatus } from "../scene.ts";
import { foodPoints, type GameStatus, type SnakeStatus } from "../snapshot.ts";
import { ByteWriter } from "./bytes.ts";
import { type Codec, int, point, points } from "./codecs.ts";
import { FoodFollower } from "./food-follower.ts";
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

/** What clients know of a snake: enough to tell what one tick did to it, without walking its body. */
interface SentSnake {
  readonly id: string;
  readonly status: SnakeStatus;
  body: Body | null;
  head: Cell | undefined;
  tail: Cell | undefined;
  length: number;
}

const scratch = new ByteWriter();
const NO_SNAKES: readonly Snake[] = [];
const NO_ITEMS: readonly Item[] = [];

function newcomer(id: string): SentSnake {
  return { id, status: { ...NEWCOMER }, body: null, head: undefined, tail: undefined, length: 0 };
}

/** Says how the body has changed, and remembers it as it is now. */
function followBody(sent: SentSnake, { body }: Snake): BodyChange {
  const { body: before, head, tail, length } = sent;
  sent.body = body;
  sent.head = body?.head;
  sent.tail = body?.tail;
  sent.length = body?.length ?? 0;
  if (before !== body) return "whole";
  if (head === sent.head) return length === sent.length ? "none" : "whole";
  if (length === sent.length) return "slide";
  if (sent.length === length - 1) return "shrink";
  // The short forms add or drop one segment. Any other change of length is sent in full.
  if (sent.length !== length + 1) return "whole";
  return tail === sent.tail ? "extend" : "grow";
}

/** Whether the head has moved to somewhere other than the cell in front of it. Call it before `followBody`. */
function hasJumped({ settings }: Scene, sent: SentSnake, { body, direction }: Snake): boolean {
  if (!body || body !== sent.body || body.head === sent.head || !direction) return false;
  return body.head !== neighbour(settings, sent.head as Cell, direction);
}

/** Turns each tick of one room into a delta. It must see every tick. */
export class DeltaEncoder {
  #status: GameStatus;
  #badges: Scene["badges"];
  #snakes = NO_SNAKES;
  #sentSnakes: SentSnake[] = [];
  #events = events([]);
  readonly #food = new FoodFollower();
  #items = NO_ITEMS;
  readonly #layers: unknown[] = [];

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
      this.#writeFoodAndEvents(writer, scene, status) |
      this.#writeItems(writer, scene);
    writer.mark(0, parts);
    writeLayers(writer, this.#layers, scene);

    // Started from the tick, so that a missing or repeated frame fails the check too.
    const crc = writer.checksum(this.#status.tick % 0x10000);
    writer.byte(crc >> 8);
    writer.byte(crc & 0xff);
    this.#status = status;
    return writer.bytes();
  }

  // Each of these returns the bits of the parts that it wrote.

  #writeStatus(writer: ByteWriter, status: GameStatus): number {
    const mask = gamePatch.compare(expectedGame(this.#status), status);
    if (mask === 0) return 0;
    gamePatch.write(writer, mask, status);
    return PARTS.status;
  }

  /** A game makes a new list of snakes when one joins or leaves, so the same list means the same roster. */
  #writeRoster(writer: ByteWriter, { game }: Scene): number {
    const snakes = game?.snakes ?? NO_SNAKES;
    return snakes === this.#snakes ? 0 : this.#writeNewRoster(writer, snakes);
  }

  #writeNewRoster(writer: ByteWriter, snakes: readonly Snake[]): number {
    const before = this.#sentSnakes;
    this.#snakes = snakes;
    this.#sentSnakes = snakes.map(({ id }) => before.find((sent) => sent.id === id) ?? newcomer(id));
    if (before.length === snakes.length && before.every((sent, index) => sent === this.#sentSnakes[index]))
      return 0;
    const ids = snakes.map(({ id }) => id);
    this.#events = events(ids);
    roster.write(writer, ids);
    return PARTS.roster;
  }

  #writeSnakes(writer: ByteWriter, scene: Scene, status: GameStatus): 0 {
    const badgesChanged = scene.badges !== this.#badges;
    this.#badges = scene.badges;
    let codesAt = 0;
    for (let index = 0; index < this.#snakes.length; index++) {
      if (index % 4 === 0) {
        codesAt = writer.length;
        writer.byte(0);
      }
      const snake = this.#snakes[index] as Snake;
      const sent = this.#sentSnakes[index] as SentSnake;
      const jumped = hasJumped(scene, sent, snake);
      const change = followBody(sent, snake);
      const code = badgesChanged || jumped ? DETAILED : shortCode(sent.status, snake, change, status);
      if (jumped) {
        bodyChange.write(writer, "jump");
        point.write(writer, toPoint(scene.settings, sent.head as Cell));
      }
      if (code === DETAILED) writeDetails(writer, scene, snake, sent, change);
      writer.mark(codesAt, code << (2 * (index % 4)));
    }
    return 0;
  }

  #writeFoodAndEvents(writer: ByteWriter, { game }: Scene, status: GameStatus): number {
    const { gone, fresh } = this.#food.follow(game?.board ?? null);
    const happened = game?.events ?? [];
    if (gone.length + fresh.length + happened.length === 0) return 0;

    const fed = game ? findEaters(game, gone) : [];
    const uneaten = gone.filter((cell) => !fed.some((index) => this.#sentSnakes[index]?.head === cell));
    return (
      writeList(writer, PARTS.foodGone, points, foodPoints(this.#status, uneaten)) |
      writeList(writer, PARTS.foodNew, points, foodPoints(status, fresh)) |
      writeList(writer, PARTS.events, this.#events, happened.slice(fed.length)) |
      writeList(writer, PARTS.meals, eaters, fed)
    );
  }

  #writeItems(writer: ByteWriter, scene: Scene): number {
    const before = this.#items;
    this.#items = scene.game?.board.items ?? NO_ITEMS;
    if (this.#items === before || this.#items.length + before.length === 0) return 0;
    items.write(writer, itemsOf(scene));
    return PARTS.items;
  }
}

function writeList<Item>(writer: ByteWriter, part: number, codec: Codec<Item[]>, items: Item[]): number {
  if (items.length === 0) return 0;
  codec.write(writer, items);
  return part;
}

/** A reader puts meals before the other events, so only those that a tick begins with can be sent as meals. */
function findEaters({ events, snakes, settings }: Game, gone: readonly Cell[]): number[] {
  const found: number[] = [];
  for (const event of events) {
    const cell = toCell(settings, event.cell);
    const index = snakes.findIndex(({ id, body }) => id === event.id && body?.head === cell);
    if (event.type !== "eat" || index < 0 || !gone.includes(cell)) break;
    found.push(index);
  }
  return found;
}

/** The snake's two-bit code. Unless that is `DETAILED`, `known` is brought up to date. */
function shortCode(known: SnakeStatus, snake: Snake, change: BodyChange, game: GameStatus): number {
  const ahead = expectedMove(known, game);
  if (change !== (ahead ? "slide" : "none")) return DETAILED;
  const { direction, lastMove, waited, health, rest, fuel } = known;
  let rightTurns = 0;
  if (ahead && snake.direction) {
    rightTurns = (DIRECTIONS.indexOf(snake.direction) - DIRECTIONS.indexOf(ahead)) & 3;
    moveOn(known, snake.direction);
  } else known.rest = expectedRest(known, game);
  if (rightTurns !== DETAILED && hasStatus(snake, known)) return rightTurns;
  Object.assign(known, { direction, lastMove, waited, health, rest, fuel });
  return DETAILED;
}

function writeDetails(
  writer: ByteWriter,
  scene: Scene,
  snake: Snake,
  sent: SentSnake,
  change: BodyChange,
): void {
  const status = snakeStatus(scene, snake);
  bodyChange.write(writer, change);
  snakePatch.write(writer, snakePatch.compare(sent.status, status), status);
  if (change === "whole")
    points.write(writer, snake.body?.cells().map((cell) => toPoint(scene.settings, cell)) ?? []);
  // Copied into the old object, so that the new one is short-lived and cheap to collect.
  Object.assign(sent.status, status);
}

/** One client's frame: its notes, if it has any, and then the room's delta. */
export function withNotes({ ackAge, pong }: Notes, delta: Uint8Array): Uint8Array {
  if (ackAge === undefined && !pong) return delta;
  const writer = scratch.clear();
  writer.byte(NOTE_BITS.present | (ackAge === undefined ? 0 : NOTE_BITS.ack) | (pong ? NOTE_BITS.pong : 0));
  if (ackAge !== undefined) int.write(writer, ackAge);
  if (pong) pongCodec.write(writer, pong);
  writer.byte(writer.checksum(0) & 0xff);
  writer.append(delta);
  return writer.bytes();
}
