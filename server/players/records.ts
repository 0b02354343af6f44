// Writing the rows of a player and of a device.

import { type RawBuilder, sql } from "kysely";
import type { Database, Db } from "../store/database.ts";
import type { Store } from "../store/feature.ts";
import { playersOfDevices } from "../store/player-keys.ts";
import type { Tables } from "../store/tables.ts";
import { newPlayerKey, publicId } from "./identity.ts";

export function playerRow(player: string, now: number, payer?: string | null): Tables["players"] {
  const blank = { leads_to: null, profile: "{}", settled: 0, linked: 0 };
  return { ...blank, player, id: publicId(player), created_at: now, used_at: now, payer };
}

export function deviceRow(device: string, player: string, now: number): Tables["devices"] {
  return { device, player, browser: null, system: null, is_key: 0, seen_at: now };
}

/** A transaction during which no player is joined, withdrawn or erased. */
export function writeForPlayers<T>(database: Database, work: (trx: Db) => Promise<T>): Promise<T> {
  return database.write(async (trx) => {
    await database.lockPlayers("shared").execute(trx);
    return work(trx);
  });
}

/** Writes the rows of those keys that have none. Returns how many had none. */
export async function recordKeys(trx: Db, rows: Tables["players"][]): Promise<number> {
  if (rows.length === 0) return 0;
  const added = await trx
    .insertInto("players")
    // Nodes that write rows in one order cannot deadlock.
    .values(rows.toSorted((a, b) => (a.player < b.player ? -1 : 1)))
    .onConflict((conflict) => conflict.doNothing())
    .returning(["player", "created_at"])
    .execute();
  const devices = added.map(({ player, created_at }) => deviceRow(player, player, created_at));
  if (devices.length > 0) await trx.insertInto("devices").values(devices).execute();
  return added.length;
}

/** Whether no feature has a row under this key. */
export function isUnused({ features }: Store, player: RawBuilder<unknown>): RawBuilder<unknown> {
  const absences = features
    .flatMap(({ playersIn = [] }) => playersIn)
    .map(
      (table) => sql`not exists (select 1 from ${sql.table(table)} as kept where kept.player = ${player})`,
    );
  return sql.join([sql`true`, ...absences], sql` and `);
}

/** A device's player, whose rows exist from now on. A withdrawn device gets a new key, since its hash is taken. */
export async function recordDevice(trx: Db, device: string, now: number, payer?: string): Promise<string> {
  const find = async (): Promise<string | undefined> =>
    (await trx.selectFrom("devices").select("player").where("device", "=", device).executeTakeFirst())
      ?.player;
  const known = await find();
  if (known) return known;
  if (await recordKeys(trx, [playerRow(device, now, payer)])) return device;
  const stranger = newPlayerKey();
  await trx
    .insertInto("players")
    .values({ ...playerRow(stranger, now, payer), linked: 1 })
    .execute();
  await trx
    .insertInto("devices")
    .values(deviceRow(device, stranger, now))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // Another transaction may have been first.
  const player = (await find()) as string;
  if (player !== stranger) await trx.deleteFrom("players").where("player", "=", stranger).execute();
  return player;
}

/** It writes only for a device that comes back after it was withdrawn. */
export async function resolveDevice(database: Database, device: string, now: number): Promise<string> {
  const player = (await playersOfDevices(database.db, [device])).get(device);
  return player ?? writeForPlayers(database, (trx) => recordDevice(trx, device, now));
}
