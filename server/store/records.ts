// How each kind of stored record is read. Each reader throws on one that its users could not work with.
import { z } from "zod";
import type { CupRecord } from "../../shared/features/cup/cup.ts";
import type { LadderRecord } from "../../shared/features/ladder/progress.ts";
import type { Report } from "../../shared/features/moderation/admin.ts";
import type { Result } from "../../shared/protocol/records.ts";
import { checkPrefix } from "../../shared/replay/file-format.ts";
import { readLog } from "../../shared/replay/log.ts";
import type { SavedMatch, StoredMatch } from "../rooms/match/checkpoint.ts";
import { parseRoom, type SavedRoom } from "../rooms/saved.ts";

/** A shape names only what every release has stored. The record is passed on as it is, with all its other fields. */
function checked<T>(shape: z.ZodType, value: T): T {
  const [issue] = shape.safeParse(value).error?.issues ?? [];
  if (issue) throw new Error([...issue.path, issue.message].join(": "));
  return value;
}

const anObject = z.object({});
const named = z.object({ name: z.string() });
const people = z.array(named.extend({ id: z.string() }));
const flags = z.array(z.boolean());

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
  cup: named.extend({
    id: z.string(),
    table: people,
    games: z.array(z.object({ results: z.array(anObject) })),
  }),
  progress: z.object({
    stages: z.record(z.string(), z.object({ stars: flags, attempts: z.number() })),
    lastAttempt: z.object({ feats: anObject, newStars: flags }).nullable(),
  }),
  report: z.object({
    id: z.string(),
    at: z.number(),
    room: named,
    from: named,
    about: named,
    reason: z.string(),
    chat: z.array(named),
  }),
  // SQLite lets any column hold any kind of value.
  score: named.extend({ score: z.number(), at: z.number() }),
  medals: z.object({ bronze: z.number(), silver: z.number(), gold: z.number() }),
  ban: named.extend({ player: z.string(), address: z.string().nullable(), expires_at: z.number() }),
};

type Bytes = { bytes: ArrayBuffer | Uint8Array };

export function asRoom({ code, state }: { code: string; state: string }): SavedRoom {
  const room = checked(SHAPES.room, parseRoom(state));
  if (room.info.code !== code) throw new Error("it has another room's code");
  return room;
}

export const asResults = ({ results }: { results: string }): Result[] =>
  checked(SHAPES.results, JSON.parse(results));

export const asCup = ({ record }: { record: string }): CupRecord => checked(SHAPES.cup, JSON.parse(record));

export const asProgress = ({ record }: { record: string }): LadderRecord =>
  checked(SHAPES.progress, JSON.parse(record));

export const asReport = ({ report }: { report: string }): Report =>
  checked(SHAPES.report, JSON.parse(report));

export const asScore = <Row>(row: Row): Row => checked(SHAPES.score, row);

export const asMedals = <Row>(row: Row): Row => checked(SHAPES.medals, row);

export const asBan = <Row>(row: Row): Row => checked(SHAPES.ban, row);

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
