import type { MatchSummary } from "../../shared/protocol/records.ts";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { addCast } from "./casts.ts";
import { allIntact, required } from "./damage.ts";
import { type Database, type Db, inChunks } from "./database.ts";
import type { Store } from "./feature.ts";
import { STORE_LIMITS } from "./limits.ts";
import { withPresentKeys } from "./player-keys.ts";
import { asReplayFile, asResults } from "./records.ts";
import type { EndedMatch, Verdict } from "./room-write.ts";

/** Roughly what a match's row and its entries in the indexes take up. */
const ROW_BYTES = 250;
const CAST_ROW_BYTES = 200;

/** A match that is stored already is left as it is: the answer to its first write may have been lost. */
export async function addMatches(
  trx: Db,
  { features }: Store,
  matches: readonly EndedMatch[],
): Promise<void> {
  await inChunks(matches, async (chunk) => {
    const files = new Map(chunk.map((match) => [match.id, writeReplay(match)]));
    const rows = chunk.map(({ id, code, preset, endedAt, finished, payer, ...match }) => {
      const results = JSON.stringify(match.results);
      const castBytes = CAST_ROW_BYTES * (match.cast?.length ?? 0);
      const size = ROW_BYTES + castBytes + results.length + (files.get(id) as Uint8Array).length;
      return { id, code, preset, ended_at: endedAt, finished: Number(finished), size, results, payer };
    });
    const inserted = await trx
      .insertInto("matches")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .execute();
    if (inserted.length === 0) return;

    await trx
      .insertInto("replays")
      .values(inserted.map(({ id }) => ({ match_id: id, bytes: files.get(id) as Uint8Array })))
      .execute();
    const ids = new Set(inserted.map(({ id }) => id));
    const added = chunk.filter(({ id }) => ids.has(id));
    const casts = added.flatMap(({ id, cast = [] }) => cast.map((each) => ({ ...each, record: id })));
    await addCast(trx, "match_casts", casts);
    for (const feature of features) await feature.addMatches?.(trx, added);
  });
}

/** By id, what the features have to tell the players of these stored matches. */
export async function judgeMatches(
  store: Store,
  matches: readonly EndedMatch[],
): Promise<Record<string, Verdict>> {
  const verdicts: Record<string, Verdict> = {};
  for (const match of await withPresentKeys(store.db, matches))
    for (const feature of store.features)
      verdicts[match.id] = { ...verdicts[match.id], ...(await feature.judge?.(store, match)) };
  return verdicts;
}

/** Newest first; `null` if there is no such room. */
export async function listMatches({ db }: Database, code: string): Promise<MatchSummary[] | null> {
  if (!(await db.selectFrom("rooms").select("code").where("code", "=", code).executeTakeFirst())) return null;
  const rows = await db
    .selectFrom("matches")
    .select(["id", "preset", "ended_at as endedAt", "finished", "results"])
    .where("code", "=", code)
    .orderBy("ended_at", "desc")
    .limit(STORE_LIMITS.matchesListed)
    .execute();
  return allIntact("matches", rows, (row) => ({
    ...row,
    finished: row.finished === 1,
    results: asResults(row),
  }));
}

/** `null` if the match has no replay, or no longer has. */
export async function describeReplay(
  { db }: Database,
  id: string,
): Promise<Pick<MatchSummary, "preset" | "endedAt"> | null> {
  const row = await db
    .selectFrom("matches")
    .innerJoin("replays", "replays.match_id", "matches.id")
    .select(["matches.preset", "matches.ended_at as endedAt"])
    .where("matches.id", "=", id)
    .executeTakeFirst();
  return row && row.preset in PRESETS ? row : null;
}

export async function readReplayFile({ db }: Database, id: string): Promise<Uint8Array | null> {
  const row = await db
    .selectFrom("replays")
    .select(["match_id", "bytes"])
    .where("match_id", "=", id)
    .executeTakeFirst();
  return row ? required("replays", row, asReplayFile) : null;
}
