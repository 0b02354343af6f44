// A player's name, look and list of devices.

import { sql } from "kysely";
import {
  type Me,
  type PlayerProfile,
  type ProfileChange,
  profileSchema,
} from "../../shared/protocol/players.ts";
import { intact } from "../store/damage.ts";
import type { Database, Db } from "../store/database.ts";
import { formerKeys } from "../store/player-keys.ts";
import { deviceId, type Identity, publicId, type Sighting } from "./identity.ts";
import { deviceRow, playerRow, recordKeys, writeForPlayers } from "./records.ts";

/** A damaged profile reads as an empty one, so that it shuts nobody out. */
const asProfile = (row: { player: string; profile: string }): ProfileChange =>
  intact("players", row, ({ profile }) => profileSchema.parse(JSON.parse(profile))) ?? {};

export async function readProfile(db: Db, player: string): Promise<ProfileChange> {
  const row = await db.selectFrom("players").selectAll().where("player", "=", player).executeTakeFirst();
  return row ? asProfile(row) : {};
}

export async function showPlayer(db: Db, player: string): Promise<PlayerProfile & { id: string }> {
  const { name = null, colour = null, pattern = null, hat = null } = await readProfile(db, player);
  return { id: publicId(player), name, colour, pattern, hat };
}

export async function readMe({ db }: Database, { player, device }: Identity, now: number): Promise<Me> {
  const rows = await db
    .selectFrom("devices")
    .selectAll()
    .where("player", "=", player)
    .orderBy("seen_at", "desc")
    .execute();
  const devices = (rows.length > 0 ? rows : [deviceRow(device, player, now)]).map((row) => ({
    id: deviceId(row.device),
    browser: row.browser,
    system: row.system,
    isKey: row.is_key === 1,
    current: row.device === device,
    seenAt: row.seen_at,
  }));
  return { ...(await showPlayer(db, player)), devices };
}

async function noteProfiles(trx: Db, sightings: Sighting[], now: number): Promise<void> {
  const keys = sightings.map(({ player }) => player);
  const rows = await trx
    .updateTable("players")
    .set({ used_at: now })
    .where("player", "in", keys)
    .returningAll()
    .execute();
  const stored = new Map(rows.map((row) => [row.player, row]));
  for (const { player, wished, chosen, settles } of sightings) {
    const row = stored.get(player);
    if (!row) continue;
    const profile = asProfile(row);
    row.profile = JSON.stringify({ ...wished, ...profile, ...(row.settled ? {} : wished), ...chosen });
    if (settles) row.settled = 1;
  }
  if (rows.length === 0) return;
  await trx
    .insertInto("players")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column("player")
        .doUpdateSet({ profile: sql`excluded.profile`, settled: sql`excluded.settled` }),
    )
    .execute();
}

async function noteDevices(trx: Db, sightings: Sighting[], now: number): Promise<void> {
  const devices = sightings.flatMap(({ device }) => device ?? []);
  if (devices.length > 0)
    await trx.updateTable("devices").set({ seen_at: now }).where("device", "in", devices).execute();
  for (const { device, kind } of sightings)
    if (device && kind) await trx.updateTable("devices").set(kind).where("device", "=", device).execute();
}

/** A sighting that says nothing of the profile adds no rows, so that looking at a page stores nobody. */
export function noteSightings(database: Database, noted: Sighting[], now: number): Promise<void> {
  return writeForPlayers(database, async (trx) => {
    const former = await formerKeys(
      trx,
      noted.map(({ player }) => player),
    );
    // Whoever has joined another player since has given that profile up.
    const sightings = noted.filter(({ player }) => !former.has(player));
    if (sightings.length === 0) return;
    const shown = sightings.filter(({ wished, chosen }) => wished ?? chosen);
    await recordKeys(
      trx,
      shown.map(({ player, payer }) => playerRow(player, now, payer)),
    );
    // Nodes that lock rows in one order cannot deadlock.
    await trx
      .selectFrom("players")
      .select("player")
      .where(
        "player",
        "in",
        sightings.map(({ player }) => player),
      )
      .orderBy("player")
      .modifyEnd(database.lockRows)
      .execute();
    await noteProfiles(trx, sightings, now);
    await noteDevices(trx, sightings, now);
  });
}
