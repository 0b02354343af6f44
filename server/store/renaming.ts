// Replacing a removed name in each kind of record. Until the stored rows are rewritten, answers are renamed on their way out.

import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { REPLACEMENT_NAME } from "../../shared/friendly-names.ts";
import { renameInLog, renameInReplay } from "../../shared/replay/read-file.ts";
import { comesFrom, withNames } from "../lib/names.ts";
import type { StoredMatch } from "../rooms/match/checkpoint.ts";
import { required } from "./damage.ts";
import type { Database } from "./database.ts";
import type { Claim } from "./leases.ts";

const CACHED_NAMES = 10_000;

export type Rename = (name: string) => string;

/** Replaces these names, and those made from them. */
export function replacing(removed: readonly string[]): Rename {
  const cache = new LRUCache<string, string>({
    max: CACHED_NAMES,
    memoMethod: (name) => (removed.some((other) => comesFrom(name, other)) ? REPLACEMENT_NAME : name),
  });
  return (name) => cache.memo(name);
}

/** A running match with its names replaced, or `null` if it has none to replace. */
export function renameRunning({ state, log }: StoredMatch, rename: Rename): StoredMatch | null {
  // The state says where in the log it was saved, and a new name moves that place.
  const parts = [log.subarray(0, state.logLength), log.subarray(state.logLength ?? log.length)];
  const renamed = parts.map((part) => renameInLog(part, rename));
  const renamedState = withNames(state, rename);
  if (renamed.every((part) => part === null) && isDeepStrictEqual(renamedState, state)) return null;
  const [before, after] = parts.map((part, index) => renamed[index] ?? part) as [Uint8Array, Uint8Array];
  return {
    state: { ...renamedState, logLength: before.length },
    log: Buffer.concat([before, after]),
  };
}

export function renameInClaim(claim: Claim, rename: Rename): Claim {
  if (claim.status !== "claimed") return withNames(claim, rename);
  const { room, running } = claim;
  return {
    ...claim,
    room: withNames(room, rename),
    running: running && (renameRunning(running, rename) ?? running),
  };
}

export function renameInFile(file: Uint8Array | null, rename: Rename, id: string): Uint8Array | null {
  return file && required("replays", { match_id: id }, () => renameInReplay(file, rename));
}

type Query<Args extends unknown[], Answer> = (database: Database, ...args: Args) => Promise<Answer>;

/** Makes a query's answer free of the names that are being removed. */
export function hidingRemoved<Args extends unknown[], Answer>(
  query: Query<Args, Answer>,
  renameIn: (answer: Answer, rename: Rename, first: Args[0]) => Answer = withNames,
): Query<Args, Answer> {
  return async (database, ...args) => {
    // Asked first: a removal that ends meanwhile has rewritten the answer's rows, but perhaps only after they were read.
    const removals = await database.db.selectFrom("removals").select("name").execute();
    const answer = await query(database, ...args);
    return removals.length > 0
      ? renameIn(answer, replacing(removals.map(({ name }) => name)), args[0])
      : answer;
  };
}
