// The entries of a match's log, as bytes. The order of every list and field is part of the format: see docs/replays.md.

import { COLOURS, PATTERNS } from "../protocol/constants.ts";
import { ByteReader, ByteWriter } from "../protocol/deltas/bytes.ts";
import { type Codec, flag, itemAt, nullable, oneOf, record, text, uint } from "../protocol/deltas/codecs.ts";
import type { Badge } from "../protocol/snapshot.ts";
import { DIRECTIONS, type Direction } from "../rules/geometry.ts";
import { RANGES } from "../rules/setting-values.ts";
import type { Entrant } from "../rules/state.ts";

/** A log ends with the entry that reaches this size. */
export const MAX_LOG_BYTES = 2 ** 20;

/** How often the game's hash is logged, in time played. There is also one at the start and the end of each round. */
export const HASH_EVERY_MS = 5000;

/** The most steps that a recorder writes between hashes, at two ticks to a move. A file with more is forged, and is refused unplayed. */
export const MAX_UNHASHED_STEPS = Math.ceil(HASH_EVERY_MS / (RANGES.tickMs[0] / 2));

/** The longest id or name, in UTF-16 units. The server's names are shorter. */
export const MAX_LABEL_UNITS = 512;

/** The entries that change what is on the board. Each is one tick of a replay. */
const ACTS = ["step", "aim", "round", "deal"] as const;
export type Act = (typeof ACTS)[number];

export type Entry =
  | { type: Act }
  /** The snake takes this turn in the next act. */
  | { type: "turn"; slot: number; direction: Direction }
  | { type: "join"; entrant: Entrant }
  | { type: "leave"; slot: number }
  | { type: "badge"; slot: number; badge: Badge }
  | { type: "hash"; hash: number }
  /** The snake holds the boost from the next act on, or lets it go. */
  | { type: "boost"; slot: number; on: boolean }
  /** The snake is a further seat of the same `person` as another. */
  | { type: "person"; slot: number; person: string }
  /** The log was full, and the match went on without it. */
  | { type: "cut" };

export const isAct = (entry: Entry): entry is { type: Act } => ACTS.includes(entry.type as Act);

const TAGS = [...ACTS, "join", "leave", "badge", "hash", "cut", "boost", "person"] as const;

/** Most entries are turns, so a turn is packed into its tag. Unused tags below this are free for new entries. */
const FIRST_TURN_TAG = 16;

export const uint32: Codec<number> = {
  write(writer, value) {
    for (let shift = 0; shift < 32; shift += 8) writer.byte((value >>> shift) & 0xff);
  },
  read: (reader) =>
    (reader.byte() | (reader.byte() << 8) | (reader.byte() << 16) | (reader.byte() << 24)) >>> 0,
};

const noFields: Codec<object> = { write() {}, read: () => ({}) };

const FIELDS: Record<(typeof TAGS)[number], Codec<object>> = {
  step: noFields,
  aim: noFields,
  round: noFields,
  deal: noFields,
  join: record({ entrant: record<Entrant>({ id: text, bot: flag, team: nullable(uint) }) }),
  leave: record({ slot: uint }),
  badge: record({
    slot: uint,
    badge: record<Badge>({
      name: text,
      colour: oneOf(COLOURS),
      pattern: oneOf(PATTERNS),
      bot: flag,
      standIn: flag,
    }),
  }),
  hash: record({ hash: uint32 }),
  cut: noFields,
  boost: record({ slot: uint, on: flag }),
  person: record({ slot: uint, person: text }),
};

export const entryCodec: Codec<Entry> = {
  write(writer, entry) {
    if (entry.type === "turn") {
      writer.uint(
        FIRST_TURN_TAG + (entry.slot - 1) * DIRECTIONS.length + DIRECTIONS.indexOf(entry.direction),
      );
    } else {
      writer.uint(TAGS.indexOf(entry.type));
      FIELDS[entry.type].write(writer, entry);
    }
  },
  read(reader) {
    const tag = reader.uint();
    if (tag < FIRST_TURN_TAG) {
      const type = itemAt(TAGS, tag);
      return { type, ...FIELDS[type].read(reader) } as Entry;
    }
    const turn = tag - FIRST_TURN_TAG;
    const slot = Math.floor(turn / DIRECTIONS.length) + 1;
    return { type: "turn", slot, direction: itemAt(DIRECTIONS, turn % DIRECTIONS.length) };
  },
};

export function* readLog(log: Uint8Array): Generator<Entry> {
  const reader = new ByteReader(log);
  while (reader.remaining > 0) yield entryCodec.read(reader);
}

export function writeLog(entries: Iterable<Entry>): Uint8Array {
  const writer = new ByteWriter();
  for (const entry of entries) entryCodec.write(writer, entry);
  return writer.bytes();
}
