// What a host does about an offensive name or a cheated score. Both are safe beside a running server.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import { renameInLog, renameInReplay } from "../../shared/replay/read-file.ts";
import { comesFrom, withNames } from "../lib/names.ts";
import { readsAlike } from "../lib/text.ts";
import type { StoredMatch } from "../rooms/match/checkpoint.ts";
import type { Database, Db } from "./database.ts";
import { readRunning } from "./leases.ts";
import { type LastingTable, pagesOf } from "./pages.ts";
import { PRIMARY_KEYS, type Tables } from "./tables.ts";

export const REPLACEMENT_NAME = "Removed";

type Rename = (name: string) => string;
type Row<Name extends LastingTable> = Selectable<Tables[Name]>;

const renameInJson = (json: string, rename: Rename): string =>
  JSON.stringify(withNames(JSON.parse(json), rename));

/** Calls `change` for each row of a table, and counts those that it changed. Checkpoints get their turn in between. */
async function changeEach<Name extends LastingTable>(
  db: Db,
  table: Name,
  change: (row: Row<Name>) => Promise<boolean>,
): Promise<number> {
  let count = 0;
  for await (const rows of pagesOf(db, table)) {
    for (const row of rows) {
      count += Number(await change(row));
      await yieldToOthers();
    }
  }
  return count;
}

/** Rewrites one column wherever `rewrite` returns something other than what it was given. */
function rewriteColumn<Name extends LastingTable, Column extends keyof Row<Name>>(
  { db, write }: Database,
  table: Name,
  column: Column,
  rewrite: (value: Row<Name>[Column]) => unknown,
): Promise<number> {
  return changeEach(db, table, async (row) => {
    const value = rewrite(row[column]);
    if (value === row[column]) return false;
    const key = Object.fromEntries(PRIMARY_KEYS[table].map((part) => [part, row[part as Column]]));
    const update = (trx: Db): Promise<unknown> =>
      trx
        .updateTable(table as LastingTable)
        .set({ [column]: value })
        .where((eb) => eb.and(key))
        .execute();
    await write(update);
    return true;
  });
}

/** A running match with its names replaced, or `null` if it has none to replace. */
function renameRunning({ state, log }: StoredMatch, rename: Rename): StoredMatch | null {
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

async function renameInRoom(
  { db, write }: Database,
  { code, state }: Row<"rooms">,
  rename: Rename,
): Promise<boolean> {
  const renamedMatch = async (from: Db): Promise<StoredMatch | null> => {
    const running = await readRunning(from, code);
    return running && renameRunning(running, rename);
  };
  if (renameInJson(state, rename) === state && !(await renamedMatch(db))) return false;
  await write(async (trx) => {
    // An open room would save the name again. Taken from its node, it reopens from these rows.
    const room = trx.updateTable("rooms").where("code", "=", code);
    const taken = await room
      .set((eb) => ({ owner: null, epoch: eb("epoch", "+", 1) }))
      .returning("state")
      .execute();
    for (const latest of taken) await room.set({ state: renameInJson(latest.state, rename) }).execute();
    const match = await renamedMatch(trx);
    if (!match) return;
    await trx
      .updateTable("checkpoints")
      .set({ state: JSON.stringify(match.state) })
      .where("code", "=", code)
      .execute();
    await trx.deleteFrom("log_parts").where("code", "=", code).execute();
    await trx.insertInto("log_parts").values({ code, start: 0, bytes: match.log }).execute();
  });
  return true;
}

/** Replaces a name, and the names made from it, wherever players can see them. Returns the rows changed. */
export async function removeName(database: Database, name: string): Promise<Record<string, number>> {
  const rename: Rename = (other) => (comesFrom(other, name) ? REPLACEMENT_NAME : other);
  // Rooms go first, or a match that ended meanwhile would bring the name back.
  const rooms = await changeEach(database.db, "rooms", (row) => renameInRoom(database, row, rename));
  const scores = await rewriteColumn(database, "scores", "name", rename);
  const matches = await rewriteColumn(database, "matches", "results", (json) => renameInJson(json, rename));
  const replays = await rewriteColumn(database, "replays", "bytes", (bytes) => {
    const file = new Uint8Array(bytes);
    const renamed = renameInReplay(file, rename);
    return renamed === file ? bytes : renamed;
  });
  const cups = await rewriteColumn(database, "cups", "record", (json) => renameInJson(json, rename));
  const daily = await rewriteColumn(database, "daily_scores", "name", rename);
  return { scores: scores + daily, matches, replays, rooms, cups };
}

/** Takes a match's scores, or one name's among them, off every board. Returns the rows removed. */
export function removeScore({ write }: Database, match: string, name?: string): Promise<number> {
  // A replay's link will do for its id.
  const matchId = match.replace(/^.*\/replay\/|[?#].*$/g, "");
  return write(async (trx) => {
    let removed = 0;
    for (const table of ["scores", "daily_scores"] as const) {
      const rows = await trx.selectFrom(table).select("name").where("match_id", "=", matchId).execute();
      const names = rows
        .map((row) => row.name)
        .filter((other) => name === undefined || readsAlike(other, name));
      if (names.length > 0)
        await trx.deleteFrom(table).where("match_id", "=", matchId).where("name", "in", names).execute();
      removed += names.length;
    }
    return removed;
  });
}
