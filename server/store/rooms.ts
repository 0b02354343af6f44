import { sql } from "kysely";
import type { SavedRoom } from "../rooms/saved.ts";
import { allIntact, required } from "./damage.ts";
import { type Database, type Db, inChunks } from "./database.ts";
import type { Store } from "./feature.ts";
import { STORE_LIMITS } from "./limits.ts";
import { addMatches } from "./matches.ts";
import { withPresentKeys } from "./player-keys.ts";
import { asRoom } from "./records.ts";
import { FIRST_EPOCH, type RoomRow, type RoomWrite } from "./room-write.ts";

async function insertRooms(trx: Db, { now }: Database, owner: string, rows: RoomRow[]): Promise<number> {
  const { numInsertedOrUpdatedRows } = await trx
    .insertInto("rooms")
    .values(rows.map((row) => ({ ...row, owner, epoch: FIRST_EPOCH, saved_at: now })))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}

/** A new room for another node to open. Returns whether that node is still renewing, and the code was free. */
export function placeRoom(database: Database, nodeId: string, row: RoomRow): Promise<boolean> {
  return database.write(async (trx) => {
    const node = await trx
      .selectFrom("nodes")
      .select("id")
      .where("id", "=", nodeId)
      .where((eb) => eb("renewed_at", ">", eb(database.now, "-", 1.5 * STORE_LIMITS.renewEveryMs)))
      .modifyEnd(database.lockRows)
      .executeTakeFirst();
    return node !== undefined && (await insertRooms(trx, database, nodeId, [row])) === 1;
  });
}

async function updateRooms(trx: Db, { now }: Database, nodeId: string, writes: RoomWrite[]): Promise<void> {
  const rows = writes.flatMap(({ row, epoch, release }) =>
    row ? { ...row, epoch, owner: release ? null : nodeId, saved_at: now } : [],
  );
  await inChunks(rows, (chunk) =>
    trx
      .insertInto("rooms")
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet(({ ref }) => ({
          owner: ref("excluded.owner"),
          crowd: ref("excluded.crowd"),
          state: ref("excluded.state"),
          saved_at: ref("excluded.saved_at"),
        })),
      )
      .execute(),
  );
}

async function updateCheckpoints(trx: Db, writes: RoomWrite[]): Promise<void> {
  // A checkpoint is deleted, and its log with it, when its match is over or the next one starts.
  const outdated = writes.filter(({ checkpoint }) => !checkpoint?.logStart).map(({ code }) => code);
  await inChunks(outdated, (codes) => trx.deleteFrom("checkpoints").where("code", "in", codes).execute());

  const running = writes.flatMap(({ code, checkpoint }) => (checkpoint ? { code, ...checkpoint } : []));
  const states = running.flatMap(({ code, state, deaths = 0 }) =>
    state === null ? [] : { code, state, deaths },
  );
  await inChunks(states, (chunk) =>
    trx
      .insertInto("checkpoints")
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet({ state: sql`excluded.state`, deaths: sql`excluded.deaths` }),
      )
      .execute(),
  );
  await inChunks(running, (chunk) =>
    trx
      .insertInto("log_parts")
      .values(chunk.map(({ code, logStart, log }) => ({ code, start: logStart, bytes: log })))
      .onConflict((conflict) =>
        conflict.columns(["code", "start"]).doUpdateSet({ bytes: sql`excluded.bytes` }),
      )
      .execute(),
  );
}

/** One transaction, of the same few statements for any number of rooms. Returns the codes that the node has lost. */
export function writeRooms(database: Store, nodeId: string, writes: RoomWrite[]): Promise<string[]> {
  return database.write(async (trx) => {
    // Before any row is locked, or this could deadlock with a join.
    if (writes.some(({ ended, records }) => ended.length > 0 || records?.length))
      await database.lockPlayers("shared").execute(trx);
    const fresh = writes.flatMap(({ isNew, row, payer }) => (isNew && row ? { ...row, payer } : []));
    await inChunks(fresh, (rows) => insertRooms(trx, database, nodeId, rows));

    const codes = writes.map(({ code }) => code);
    const held = await trx
      .selectFrom("rooms")
      .select(["code", "epoch"])
      .where("owner", "=", nodeId)
      .where("code", "in", codes)
      .modifyEnd(database.lockRows)
      .execute();
    const epochs = new Map(held.map(({ code, epoch }) => [code, epoch]));
    const isHeld = ({ code, epoch }: RoomWrite): boolean => epochs.get(code) === epoch;

    const accepted = writes.filter(isHeld);
    await updateRooms(trx, database, nodeId, accepted);
    await updateCheckpoints(trx, accepted);
    const matches = accepted.flatMap(({ ended }) => ended);
    await addMatches(trx, database, await withPresentKeys(trx, matches));
    const records = accepted.flatMap(({ code, records = [], payer }) =>
      records.map((each) => ({ ...each, code, payer })),
    );
    for (const feature of database.features) await feature.addRecords?.(trx, records);
    return writes.filter((write) => !isHeld(write)).map(({ code }) => code);
  });
}

/** A room as last saved, without opening it. */
export async function readRoom({ db }: Database, code: string): Promise<SavedRoom | null> {
  const row = await db
    .selectFrom("rooms")
    .select(["code", "state"])
    .where("code", "=", code)
    .executeTakeFirst();
  return row ? required("rooms", row, asRoom) : null;
}

/** The busiest listed rooms that are open on other nodes. */
export async function listedElsewhere(
  { db, now }: Database,
  nodeId: string,
  count: number,
): Promise<{ room: SavedRoom; url: string | null }[]> {
  const rows = await db
    .selectFrom("nodes")
    .innerJoin("rooms", "rooms.owner", "nodes.id")
    .select(["code", "state", "url"])
    .where("nodes.id", "<>", nodeId)
    .where((eb) => eb("renewed_at", ">", eb(now, "-", STORE_LIMITS.leaseMs)))
    .where("crowd", "is not", null)
    .orderBy("crowd", "desc")
    .limit(count)
    .execute();
  return allIntact("rooms", rows, (row) => ({ room: asRoom(row), url: row.url }));
}
