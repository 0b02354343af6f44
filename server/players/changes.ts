// Joining, withdrawing and erasing: all that changes who a device is.

import { sql } from "kysely";
import { Refusal } from "../../shared/refusal.ts";
import { newId } from "../lib/secrets.ts";
import { recast } from "../store/casts.ts";
import type { Database, Db } from "../store/database.ts";
import { boardTables, type Store } from "../store/feature.ts";
import { ERASED, presentKey } from "../store/player-keys.ts";
import { newPlayerKey, PLAYER_LIMITS, type PlayerChange } from "./identity.ts";
import { readProfile } from "./profiles.ts";
import { playerRow, recordKeys } from "./records.ts";

/** A transaction that has all players to itself. */
export interface Changing {
  trx: Db;
  store: Store;
  now: number;
  /** What the nodes will be told. */
  changes: PlayerChange[];
}

/**
 * Changes are rare and short, so they take turns across the whole cluster. Then no two can deadlock or make a circle,
 * and no match is stored under a key while it moves. Call `Players.catchUp` afterwards, so that this node hears at once.
 */
export function changePlayers<T>(
  store: Store,
  now: number,
  work: (changing: Changing) => Promise<T>,
): Promise<T> {
  return store.write(async (trx) => {
    await store.lockPlayers("exclusive").execute(trx);
    const changes: PlayerChange[] = [];
    const result = await work({ trx, store, now, changes });
    const row = { id: newId(), at: store.now, changes: JSON.stringify(changes) };
    if (changes.length > 0) await trx.insertInto("player_changes").values(row).execute();
    return result;
  });
}

/** Oldest first. */
export function recentChanges({ db, now }: Database): Promise<{ id: string; changes: string }[]> {
  return db
    .selectFrom("player_changes")
    .select(["id", "changes"])
    .where((eb) => eb("at", ">", eb(now, "-", PLAYER_LIMITS.keepChangesMs)))
    .orderBy("at")
    .execute();
}

/** The key, and those that led to it, now lead to `to`. */
async function retire(trx: Db, player: string, to: string): Promise<void> {
  await trx
    .updateTable("players")
    .set({ leads_to: to, profile: "{}", linked: 1 })
    .where((eb) => eb.or([eb("player", "=", player), eb("leads_to", "=", player)]))
    .execute();
}

export async function withdraw({ trx, changes }: Changing, player: string, device: string): Promise<void> {
  await trx.deleteFrom("devices").where("device", "=", device).execute();
  await trx.updateTable("players").set({ linked: 1 }).where("player", "=", player).execute();
  changes.push({ type: "withdrawn", player, device });
}

/** Withdraws the browsers and the keys that a player has too many of, the stalest first. */
export async function trimDevices(changing: Changing, player: string): Promise<void> {
  const all = changing.trx.selectFrom("devices").select(["device", "is_key"]).where("player", "=", player);
  const devices = await all.orderBy("seen_at", "desc").execute();
  const extra = [
    ...devices.filter(({ is_key }) => !is_key).slice(PLAYER_LIMITS.devices),
    ...devices.filter(({ is_key }) => is_key).slice(PLAYER_LIMITS.keys),
  ];
  for (const { device } of extra) await withdraw(changing, player, device);
}

async function nameOnBoards({ trx, store }: Changing, player: string): Promise<string | undefined> {
  for (const table of boardTables(store)) {
    const find = sql<{ name: string }>`select name from ${sql.table(table)} where player = ${player} limit 1`;
    const [row] = (await find.execute(trx)).rows;
    if (row) return row.name;
  }
  return undefined;
}

/**
 * Makes two players one, and returns that one's key. Either key may be a former one. The name and look of `toKey`
 * stay. Someone who last played before there were profiles is named `knownAs`, or else as on a score board.
 */
export async function join(
  changing: Changing,
  fromKey: string,
  toKey: string,
  knownAs?: string,
): Promise<string> {
  const { trx, store, now, changes } = changing;
  const [from, to] = [await presentKey(trx, fromKey), await presentKey(trx, toKey)];
  if (from === null || to === null) throw new Refusal("not-found", "That player has been erased.");
  if (from === to) return to;
  await recordKeys(trx, [playerRow(from, now), playerRow(to, now)]);
  const [given, kept] = [await readProfile(trx, from), await readProfile(trx, to)];
  const name = kept.name ?? knownAs ?? (await nameOnBoards(changing, to)) ?? given.name;
  const profile = JSON.stringify({ ...given, ...kept, name });
  await trx
    .updateTable("players")
    .set({ profile, settled: 1, linked: 1, used_at: now })
    .where("player", "=", to)
    .execute();
  for (const feature of store.features) await feature.joinPlayers?.(trx, from, to);
  await recast(trx, store, from, to);
  await retire(trx, from, to);
  for (const table of ["devices", "link_codes"] as const)
    await trx.updateTable(table).set({ player: to }).where("player", "=", from).execute();
  changes.push({ type: "joined", from, to });
  await trimDevices(changing, to);
  return to;
}

/**
 * Every device becomes a stranger. Those of a banned player become one new player instead, to whom the features
 * move what they would not erase.
 */
export async function erase(
  { trx, store, now, changes }: Changing,
  player: string,
  isBanned: boolean,
): Promise<void> {
  for (const feature of store.features) await feature.erasePlayer?.(trx, player);
  await recast(trx, store, player, ERASED);
  const heir = isBanned ? newPlayerKey() : undefined;
  if (heir) {
    await trx
      .insertInto("players")
      .values({ ...playerRow(heir, now), linked: 1 })
      .execute();
    for (const feature of store.features) await feature.joinPlayers?.(trx, player, heir);
    await trx
      .updateTable("devices")
      .set({ player: heir, browser: null, system: null })
      .where("player", "=", player)
      .execute();
  }
  for (const table of ["devices", "link_codes"] as const)
    await trx.deleteFrom(table).where("player", "=", player).execute();
  const joined = trx.selectFrom("players").select("player").where("leads_to", "=", player);
  const formerKeys = (await joined.limit(PLAYER_LIMITS.devices).execute()).map((row) => row.player);
  await retire(trx, player, ERASED);
  changes.push({ type: "erased", player, heir, formerKeys });
}
