// What a server asks its database about players. A change names the asker's device, whose player it finds in its own turn.

import { sql } from "kysely";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { evict, removeWhere, type Shelf } from "../store/eviction.ts";
import type { Store, StoredFeature } from "../store/feature.ts";
import { presentKey } from "../store/player-keys.ts";
import { hidingRemoved } from "../store/renaming.ts";
import { changePlayers, erase, join, recentChanges, withdraw } from "./changes.ts";
import { deviceId, PLAYER_LIMITS } from "./identity.ts";
import { addKey, addLinkCode, link, previewLink } from "./links.ts";
import { noteSightings, readMe } from "./profiles.ts";
import { isUnused, playerRow, recordDevice, recordKeys, resolveDevice } from "./records.ts";
import { changesAmong, storedRoomsNaming } from "./room-queries.ts";

const joinPlayers = (store: Store, from: string, to: string, now: number): Promise<string> =>
  changePlayers(store, now, (changing) => join(changing, from, to));

/** A guest's key stood in for a device's player during an outage, and was never a device's own. */
function joinGuest(store: Store, guest: string, device: string, now: number): Promise<void> {
  return changePlayers(store, now, async (changing) => {
    const { trx } = changing;
    // An earlier try may have worked though its answer was lost, and the device may have been withdrawn since.
    if ((await presentKey(trx, guest)) !== guest) return;
    await recordKeys(trx, [playerRow(guest, now)]);
    await trx.deleteFrom("devices").where("device", "=", guest).execute();
    await join(changing, guest, await recordDevice(trx, device, now));
  });
}

/** Returns whether the asker's player had a device with this id. Their codes go too, since that device may have seen them. */
function withdrawDevice(store: Store, asker: string, id: string, now: number): Promise<boolean> {
  return changePlayers(store, now, async (changing) => {
    const { trx } = changing;
    const player = await recordDevice(trx, asker, now);
    const devices = await trx.selectFrom("devices").select("device").where("player", "=", player).execute();
    const found = devices.find(({ device }) => deviceId(device) === id);
    if (!found) return false;
    if (devices.length === 1)
      throw new Refusal(
        "not-allowed",
        msg("This is your only device. Without it, nothing would lead back to you."),
      );
    await withdraw(changing, player, found.device);
    await trx.deleteFrom("link_codes").where("player", "=", player).execute();
    return true;
  });
}

const erasePlayer = (store: Store, asker: string, isBanned: boolean, now: number): Promise<void> =>
  changePlayers(store, now, async (changing) =>
    erase(changing, await recordDevice(changing.trx, asker, now), isBanned),
  );

function describePlayer(store: Store, player: string): Promise<Record<string, unknown>> {
  return store.snapshot(async (trx) => {
    const kept = {};
    for (const feature of store.features) Object.assign(kept, await feature.describePlayer?.(trx, player));
    return kept;
  });
}

/** A row that says who some device or old key is has no age limit, because a room may still name that key. */
async function prunePlayers(store: Store, now: number, unusedSince: number): Promise<void> {
  await store.write(async (trx) => {
    await trx.deleteFrom("link_codes").where("expires_at", "<=", now).execute();
    await trx
      .deleteFrom("player_changes")
      .where((eb) => eb("at", "<", eb(store.now, "-", PLAYER_LIMITS.keepChangesMs)))
      .execute();
  });
  const removable = isUnused(store, sql`coalesce(players.leads_to, players.player)`);
  const players: Shelf = { table: "players", order: sql`linked, used_at`, removable };
  await removeWhere(store, players, sql`linked = 0 and used_at < ${unusedSince}`);
  await evict(store, players, PLAYER_LIMITS.records);
}

const QUERIES = {
  changesAmong,
  storedRoomsNaming,
  resolveDevice,
  recentChanges,
  noteSightings,
  readMe: hidingRemoved(readMe),
  describePlayer,
  addLinkCode,
  addKey,
  previewLink,
  link,
  joinPlayers,
  joinGuest,
  withdrawDevice,
  erasePlayer,
};

declare module "../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedPlayers: StoredFeature = {
  queries: QUERIES,
  prune: prunePlayers,
  namesIn: { table: "players", column: "profile" },
};
