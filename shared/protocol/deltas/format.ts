// The layout of a frame, for the encoder and the decoder. Both work out what an ordinary tick would do, and a
// delta holds only what differs from that.
// The order of every list and field here is part of the protocol: see docs/deltas.md.

import { MODE_STATUS_CODECS } from "../../games/fields.ts";
import { PART_BADGES } from "../../games/index.ts";
import { NO_EFFECTS } from "../../rules/effects.ts";
import { DIRECTIONS, type Direction } from "../../rules/geometry.ts";
import { PICKUPS } from "../../rules/setting-values.ts";
import {
  CAUSES,
  EFFECTS,
  type Effect,
  type GameEvent,
  type Outcome,
  ROUND_ENDINGS,
  type Tally,
} from "../../rules/state.ts";
import { COLOURS, PATTERNS, PHASES } from "../constants.ts";
import type { GameStatus, ItemSnapshot, SnakeStatus } from "../snapshot.ts";
import {
  byte,
  type Codec,
  flag,
  float,
  int,
  list,
  nullable,
  oneOf,
  patch,
  point,
  record,
  text,
  uint,
} from "./codecs.ts";

/** Bits of a delta's first byte: which parts follow. */
export const PARTS = {
  status: 1,
  roster: 2,
  foodGone: 4,
  foodNew: 8,
  events: 16,
  meals: 32,
  items: 64,
} as const;

/**
 * Each snake has a two-bit code. 0, 1 and 3 mean an ordinary move after that many right turns. No snake reverses,
 * so 2 is free to mean that details follow.
 */
export const DETAILED = 2;

const BODY_CHANGES = ["none", "slide", "grow", "extend", "whole", "shrink", "jump"] as const;
/** `jump` is followed by the cell that the head has come out of a portal on, and then by another change. */
export type BodyChange = (typeof BODY_CHANGES)[number];
export const bodyChange = oneOf(BODY_CHANGES);

export const roster = list(text);
const heading = oneOf([...DIRECTIONS, null]);

export const gamePatch = patch<GameStatus>({
  teams: list(record<Tally>({ score: uint, wins: uint })),
  tickMs: float,
  time: float,
  phase: oneOf(PHASES),
  elapsedMs: float,
  closedRings: uint,
  startTick: uint,
  round: uint,
  outcome: nullable(
    record<Outcome>({ reason: oneOf(ROUND_ENDINGS), winners: roster, matchWinners: nullable(roster) }),
  ),
  width: byte,
  height: byte,
  tick: uint,
  ticksPerMove: byte,
  beat: byte,
  ...MODE_STATUS_CODECS,
});

export const items = list(record<ItemSnapshot>({ cell: point, kind: oneOf(PICKUPS), untilMs: uint }));

export const snakePatch = patch<SnakeStatus>({
  score: uint,
  alive: flag,
  direction: heading,
  lastMove: heading,
  health: nullable(uint),
  lives: nullable(uint),
  waited: uint,
  wins: uint,
  standIn: flag,
  name: text,
  colour: oneOf(COLOURS),
  pattern: oneOf(PATTERNS),
  bot: flag,
  team: nullable(uint),
  stride: byte,
  rest: byte,
  boosting: flag,
  fuel: byte,
  effects: list(record<Effect>({ kind: oneOf(EFFECTS), untilMs: uint })),
  cutOffs: uint,
  part: oneOf([null, "friend", ...PART_BADGES.keys()]),
});

export function events(ids: readonly string[]): Codec<GameEvent[]> {
  const common = record({
    type: oneOf([
      "eat",
      "death",
      "spawn",
      "extra-life",
      "pickup",
      "cut-off",
      "spared",
      "bank",
      "steal",
      "spill",
      "claim",
    ]),
    id: oneOf(ids),
    cell: point,
  });
  const death = record({ cause: oneOf(CAUSES), by: oneOf([null, ...ids]) });
  const pickup = record({ kind: oneOf(PICKUPS) });
  return list({
    write(writer, event) {
      common.write(writer, event);
      if (event.type === "death") death.write(writer, event);
      if (event.type === "pickup") pickup.write(writer, event);
      if ("amount" in event) uint.write(writer, event.amount);
    },
    read(reader) {
      const { type, id, cell } = common.read(reader);
      if (type === "pickup") return { type, id, cell, ...pickup.read(reader) };
      if (type === "bank" || type === "steal" || type === "spill")
        return { type, id, cell, amount: uint.read(reader) };
      return type === "death" ? { type, id, cell, ...death.read(reader) } : { type, id, cell };
    },
  });
}

/** Indexes in the roster. Each stands for an `eat` event at that snake's head, and for the food gone from there. */
export const eaters = list(byte);

/** What a snake that is new to the roster is compared with. */
export const NEWCOMER: SnakeStatus = {
  name: "",
  colour: COLOURS[0],
  pattern: PATTERNS[0],
  standIn: false,
  bot: false,
  team: null,
  alive: false,
  direction: null,
  lastMove: null,
  waited: 0,
  score: 0,
  lives: null,
  health: null,
  wins: 0,
  part: null,
  stride: 1,
  rest: 0,
  boosting: false,
  fuel: 0,
  cutOffs: 0,
  effects: NO_EFFECTS,
};

export function expectedGame<Status extends GameStatus>(before: Status): Status {
  const { tick, time, tickMs, elapsedMs, phase, beat, ticksPerMove } = before;
  return {
    ...before,
    tick: tick + 1,
    time: time + tickMs,
    elapsedMs: phase === "playing" ? elapsedMs + tickMs : elapsedMs,
    beat: phase === "playing" ? (beat + 1) % ticksPerMove : beat,
  };
}

/** The way that a snake is expected to slide in a tick of this phase; `null` if it should stay. */
export function expectedMove(
  { alive, direction, rest }: SnakeStatus,
  { phase }: GameStatus,
): Direction | null {
  return alive && phase === "playing" && rest === 0 ? direction : null;
}

/** The `rest` that a snake is expected to have left after a tick in which it stays. */
export function expectedRest({ alive, rest }: SnakeStatus, { phase }: GameStatus): number {
  return alive && phase === "playing" && rest > 0 ? rest - 1 : rest;
}

/** What an ordinary move does to a status. It is changed in place, and returned. */
export function moveOn<Status extends SnakeStatus>(status: Status, direction: Direction): Status {
  status.direction = direction;
  status.lastMove = direction;
  status.waited = 0;
  status.rest = status.stride - 1;
  if (status.boosting && status.fuel > 0) status.fuel--;
  if (status.health !== null) status.health--;
  return status;
}

/**
 * What one client is told ahead of the room's delta, in the same frame. A separate message would cost the server
 * far more than these few bytes.
 */
export interface Notes {
  /** How many ticks before this frame's tick the client's latest handled turn was aimed at. */
  ackAge?: number;
  /** A probe's id, and how long before this tick was due it arrived. */
  pong?: { id: number; heldMs: number };
}

/** Bits of a frame's first byte when it has notes. A delta's own first byte never has the top bit. */
export const NOTE_BITS = { present: 0x80, ack: 1, pong: 2 } as const;

export const pongCodec = record({ id: uint, heldMs: int });
