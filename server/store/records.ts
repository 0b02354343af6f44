// How rooms and matches are read from their rows. Each reader throws on one that its users could not work with.
import { z } from "zod";
import type { Result } from "../../shared/protocol/records.ts";
import { checkPrefix } from "../../shared/replay/file-format.ts";
import { readLog } from "../../shared/replay/log.ts";
import type { SavedMatch, StoredMatch } from "../rooms/match/checkpoint.ts";
import { parseRoom, type SavedRoom } from "../rooms/saved.ts";

/** A shape names only what every release has stored. The record is passed on as it is, with all its other fields. */
export function checked<T>(shape: z.ZodType, value: T): T {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  if (issue) throw new Error([...issue.path, issue.message].join(": "));
  return value;
}

export const anObject = z.object({});
export const named = z.object({ name: z.string() });
export const people = z.array(named.extend({ id: z.string() }));

const SHAPES = {
  room: z.object({
    info: named.extend({
      code: z.string(),
      preset: z.string(),
      settings: anObject,
      players: people,
      spectators: people,
      standings: people,
    }),
    hostHash: z.string(),
    seats: z.array(z.object({ id: z.string() })),
    identities: anObject,
    tick: z.number(),
  }),
  checkpoint: z.object({
    id: z.string(),
    seed: z.number(),
    tick: z.number(),
    game: anObject,
    cast: anObject,
  }),
  results: z.array(named.extend({ score: z.number() })),
};

type Bytes = { bytes: ArrayBuffer | Uint8Array };

export function asRoom({ code, state }: { code: string; state: string }): SavedRoom {
  const room = checked(SHAPES.room, parseRoom(state));
  if (room.info.code !== code) throw new Error("it has another room's code");
  return room;
}

export const asResults = ({ results }: { results: string }): Result[] =>
  checked(SHAPES.results, JSON.parse(results));

/** A replay or a ghost, which has a checksum of its own. */
export function asReplayFile({ bytes }: Bytes): Uint8Array {
  const file = new Uint8Array(bytes);
  checkPrefix(file);
  return file;
}

export function asRunningMatch({ state, parts }: { state: string; parts: Bytes[] }): StoredMatch {
  const saved: SavedMatch = checked(SHAPES.checkpoint, JSON.parse(state));
  const log = new Uint8Array(Buffer.concat(parts.map(({ bytes }) => new Uint8Array(bytes))));
  if (log.length < (saved.logLength ?? 0)) throw new Error("its log is cut short");
  for (const _ of readLog(log));
  return { state: saved, log };
}
