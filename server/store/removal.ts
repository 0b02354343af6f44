// What the server's owner does about an offensive name or a cheated score. Both are safe beside a running server.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { expressionBuilder } from "kysely";
import { Refusal } from "../../shared/refusal.ts";
import { renameInReplay } from "../../shared/replay/read-file.ts";
import { withNames } from "../lib/names.ts";
import { newId } from "../lib/secrets.ts";
import { readsAlike } from "../lib/text.ts";
import type { StoredMatch } from "../rooms/match/checkpoint.ts";
import { finishErasures } from "./casts.ts";
import { intact } from "./damage.ts";
import type { Database, Db } from "./database.ts";
import { boardTables, type Store } from "./feature.ts";
import { readRunning } from "./leases.ts";
import { notify } from "./notices.ts";
import { pagesOf, type Row } from "./pages.ts";
import { type Rename, renameRunning, replacing } from "./renaming.ts";
import { keyOf, keyValues, type LastingTable, type Tables } from "./tables.ts";

const ANSWER_MS = 2000;
const MOST_PENDING = 100;
/** Whoever works on a removal notes its place this often. After `HOLD_MS` without a note, any server may go on from there. */
const NOTE_PLACE_MS = 1000;
const HOLD_MS = 15_000;

/** By kind, the number of rows in which a name was replaced. */
type Changed = Record<string, number>;

/** One table's part in a removal. */
interface Pass {
  table: LastingTable;
  countsAs: string;
  pageRows?: number;
  /** Returns whether the row had the name. */
  renameIn(database: Database, row: never, rename: Rename): Promise<boolean>;
}

/** How far a removal has come: the table, and the last key in it that is done. */
interface Place {
  table: LastingTable;
  after: unknown[] | null;
}

const renameInJson = (json: string, rename: Rename): string =>
  JSON.stringify(withNames(JSON.parse(json), rename));

/** Rewrites one column wherever `rewrite` returns something other than what it was given. */
function columnPass<Value>(
  table: LastingTable,
  column: string,
  rewrite: (value: Value, rename: Rename) => unknown,
): Pass {
  type Fields = Record<string, unknown>;
  async function renameIn({ write, lockRows }: Database, row: Fields, rename: Rename): Promise<boolean> {
    const renamed = (from: Fields | undefined): unknown => {
      const value = from && intact(table, from, () => rewrite(from[column] as Value, rename));
      return value === from?.[column] ? null : value;
    };
    if (renamed(row) === null) return false;
    return write(async (trx) => {
      // Read again under the row's lock: a better score or another removal may have changed it.
      const isRow = expressionBuilder<Tables, LastingTable>().and(keyOf(table, row));
      const latest = trx.selectFrom(table).selectAll().where(isRow);
      const value = renamed((await latest.modifyEnd(lockRows).executeTakeFirst()) as Fields);
      if (value === null) return false;
      await trx
        .updateTable(table)
        .set({ [column]: value })
        .where(isRow)
        .execute();
      return true;
    });
  }
  return { table, countsAs: table, renameIn };
}

function renameInBytes(bytes: ArrayBuffer | Uint8Array, rename: Rename): unknown {
  const file = new Uint8Array(bytes);
  const renamed = renameInReplay(file, rename);
  return renamed === file ? bytes : renamed;
}

async function renameInRoom({ db, write }: Database, row: Row<"rooms">, rename: Rename): Promise<boolean> {
  const { code } = row;
  const renamedRoom = ({ state }: { state: string }): string =>
    intact("rooms", row, () => renameInJson(state, rename)) ?? state;
  const renamedMatch = async (from: Db): Promise<StoredMatch | null> => {
    const running = await readRunning(from, code);
    return running && intact("checkpoints", row, () => renameRunning(running, rename));
  };
  if (renamedRoom(row) === row.state && !(await renamedMatch(db))) return false;
  await write(async (trx) => {
    // An open room would save the name again. Taken from its node, it reopens from these rows.
    const room = trx.updateTable("rooms").where("code", "=", code);
    const taken = await room
      .set((eb) => ({ owner: null, epoch: eb("epoch", "+", 1) }))
      .returning("state")
      .execute();
    for (const latest of taken) await room.set({ state: renamedRoom(latest) }).execute();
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

/** What most people see comes first, and what takes longest comes last. */
function passesOf(store: Store): Pass[] {
  const boards = boardTables(store).map((table) =>
    columnPass(table, "name", (name: string, rename) => rename(name)),
  );
  const records = store.features.flatMap(({ namesIn }) => namesIn ?? []);
  return [
    ...boards.map((pass) => ({ ...pass, countsAs: "scores" })),
    { table: "rooms", countsAs: "rooms", pageRows: 20, renameIn: renameInRoom },
    { ...columnPass("older_rooms", "state", renameInJson), countsAs: "rooms", pageRows: 20 },
    ...records.map(({ table, column }) => columnPass(table, column, renameInJson)),
    columnPass("matches", "results", renameInJson),
    { ...columnPass("replays", "bytes", renameInBytes), pageRows: 5 },
  ];
}

const countChange = (changed: Changed, kind: string): void => {
  changed[kind] = (changed[kind] ?? 0) + 1;
};

/** Works through the tables from where a removal stands, a page at a time, and adds to `changed`. */
async function* sweep(database: Store, removal: Row<"removals">, changed: Changed): AsyncGenerator<Place> {
  const rename = replacing([removal.name]);
  const from: Partial<Place> = intact("removals", removal, ({ place }) => JSON.parse(place)) ?? {};
  const passes = passesOf(database);
  const first = passes.findIndex(({ table }) => table === from.table);
  for (const { table, countsAs, pageRows, renameIn } of passes.slice(Math.max(0, first))) {
    const after = table === from.table ? from.after : null;
    for await (const rows of pagesOf(database.db, table, after, pageRows)) {
      for (const row of rows)
        if (await renameIn(database, row as never, rename)) countChange(changed, countsAs);
      yield { table, after: keyValues(table, rows.at(-1) as object) };
    }
  }
}

/** Sweeps until the removal is done or the time is up, and notes its place as it goes. Returns whether it is done. */
async function carryOn(
  database: Store,
  removal: Row<"removals">,
  changed: Changed,
  limitMs: number,
): Promise<boolean> {
  const startedAt = performance.now();
  let notedAt = startedAt;
  for await (const place of sweep(database, removal, changed)) {
    await yieldToOthers();
    const isTimeUp = performance.now() - startedAt >= limitMs;
    if (!isTimeUp && performance.now() - notedAt < NOTE_PLACE_MS) continue;
    const held_until = isTimeUp ? 0 : Date.now() + HOLD_MS;
    await database.write((trx) =>
      trx
        .updateTable("removals")
        .set({ place: JSON.stringify(place), held_until })
        .where("id", "=", removal.id)
        .execute(),
    );
    if (isTimeUp) return false;
    notedAt = performance.now();
  }
  await database.write((trx) => trx.deleteFrom("removals").where("id", "=", removal.id).execute());
  return true;
}

/**
 * Replaces a name, and the names made from it, wherever players can see them. No answer shows it from now on. If the
 * rows cannot all be rewritten in the time, the removal is `pending`, and a server's `finishRemovals` does the rest.
 */
export async function removeName(
  database: Store,
  name: string,
  limitMs: number = ANSWER_MS,
): Promise<{ changed: Changed; pending: boolean }> {
  const { db, write } = database;
  const removal = { id: newId(), name, place: "{}", held_until: Date.now() + HOLD_MS };
  if ((await db.selectFrom("removals").select("id").execute()).length >= MOST_PENDING)
    throw new Refusal("not-allowed", `${MOST_PENDING} names are still being removed. Try again later.`);
  await write(async (trx) => {
    await trx.insertInto("removals").values(removal).execute();
    for (const feature of database.features) await feature.nameRemoved?.(trx, name);
  });

  const changed: Changed = Object.fromEntries(passesOf(database).map(({ countsAs }) => [countsAs, 0]));
  // Open rooms cannot wait: their players see the name, and a match that ended there would bring it back.
  const rename = replacing([name]);
  const open = await db.selectFrom("rooms").select("code").where("owner", "is not", null).execute();
  for (const { code } of open) {
    const room = await db.selectFrom("rooms").selectAll().where("code", "=", code).executeTakeFirst();
    if (room && (await renameInRoom(database, room, rename))) countChange(changed, "rooms");
    await yieldToOthers();
  }
  return { changed, pending: !(await carryOn(database, removal, changed, limitMs)) };
}

/** Finishes the erasures, and the removals that nobody is working on, also those of a server that stopped. */
export async function finishRemovals(database: Store): Promise<void> {
  await finishErasures(database);
  for (const { id } of await database.db.selectFrom("removals").select("id").execute()) {
    const removal = await database.write((trx) =>
      trx
        .updateTable("removals")
        .set({ held_until: Date.now() + HOLD_MS })
        .where("id", "=", id)
        .where("held_until", "<", Date.now())
        .returningAll()
        .executeTakeFirst(),
    );
    if (!removal) continue;
    await carryOn(database, removal, {}, Infinity);
    notify("info", { removal: id }, "a removed name is now gone from every stored record");
  }
}

/** Takes a match's scores, or one name's among them, off every board. Returns the rows removed. */
export function removeScore(store: Store, match: string, name?: string): Promise<number> {
  // A replay's link will do for its id.
  const matchId = match.replace(/^.*\/replay\/|[?#].*$/g, "");
  return store.write(async (trx) => {
    let removed = 0;
    for (const table of boardTables(store)) {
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
