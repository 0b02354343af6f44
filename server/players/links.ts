// Link codes and private keys, by which a device shows that it is some player's.

import { sql } from "kysely";
import type { PlayerProfile } from "../../shared/protocol/players.ts";
import type { Db } from "../store/database.ts";
import { evict } from "../store/eviction.ts";
import type { Store } from "../store/feature.ts";
import { playersOfDevices } from "../store/player-keys.ts";
import { changePlayers, join, trimDevices } from "./changes.ts";
import { PLAYER_LIMITS, type Proof } from "./identity.ts";
import { showPlayer } from "./profiles.ts";
import { deviceRow, isUnused, recordDevice, writeForPlayers } from "./records.ts";

/** The player's oldest code makes way, if they have too many. */
export async function addLinkCode(
  store: Store,
  device: string,
  code: string,
  now: number,
  payer?: string,
): Promise<void> {
  await writeForPlayers(store, async (trx) => {
    const player = await recordDevice(trx, device, now, payer);
    const own = trx.selectFrom("link_codes").select("code").where("player", "=", player);
    const kept = own.orderBy("expires_at", "desc").limit(PLAYER_LIMITS.codesEach - 1);
    await trx.deleteFrom("link_codes").where("player", "=", player).where("code", "not in", kept).execute();
    await trx
      .insertInto("link_codes")
      .values({ code, player, expires_at: now + PLAYER_LIMITS.codeMs, payer })
      .execute();
  });
  await evict(store, { table: "link_codes", order: sql`expires_at` }, PLAYER_LIMITS.codes);
}

export function addKey(store: Store, device: string, key: string, now: number): Promise<void> {
  return changePlayers(store, now, async (changing) => {
    const { trx } = changing;
    const player = await recordDevice(trx, device, now);
    await trx
      .insertInto("devices")
      .values({ ...deviceRow(key, player, now), is_key: 1 })
      .execute();
    await trx.updateTable("players").set({ linked: 1 }).where("player", "=", player).execute();
    await trimDevices(changing, player);
  });
}

/** A hash that the server has never met proves nothing, or a mistyped key would lead to an empty player. */
async function provenPlayer(store: Store, db: Db, proof: Proof, now: number): Promise<string | undefined> {
  if ("code" in proof) {
    const live = db
      .selectFrom("link_codes")
      .selectAll()
      .where("code", "=", proof.code)
      .where("expires_at", ">", now);
    const row = await live.executeTakeFirst();
    return proof.onlyFrom === undefined || proof.onlyFrom === row?.payer ? row?.player : undefined;
  }
  for (const [device, player] of await playersOfDevices(db, proof.devices)) {
    const recorded = sql`exists (select 1 from devices where device = ${device})`;
    const { rows } =
      await sql`select 1 as found where ${recorded} or not (${isUnused(store, sql.val(player))})`.execute(db);
    if (rows.length > 0) return player;
  }
  return undefined;
}

/** Whose a code or a key is. It is not used up. */
export async function previewLink(
  store: Store,
  proof: Proof,
  now: number,
): Promise<{ player: string; shown: PlayerProfile & { id: string } } | null> {
  const player = await provenPlayer(store, store.db, proof, now);
  return player ? { player, shown: await showPlayer(store.db, player) } : null;
}

/** Joins the device's player to the proven one. Returns whether the proof was good. */
export async function link(store: Store, device: string, proof: Proof, now: number): Promise<boolean> {
  // A wrong guess must not make the whole cluster wait its turn.
  if (!(await provenPlayer(store, store.db, proof, now))) return false;
  return changePlayers(store, now, async (changing) => {
    const { trx } = changing;
    const to = await provenPlayer(store, trx, proof, now);
    if (!to) return false;
    if ("code" in proof) await trx.deleteFrom("link_codes").where("code", "=", proof.code).execute();
    else
      await trx.updateTable("devices").set({ seen_at: now }).where("device", "in", proof.devices).execute();
    await join(changing, await recordDevice(trx, device, now), to);
    return true;
  });
}
