// The tables of players, and whom a device or an old key leads to.

import { sql } from "kysely";
import { type Db, inChunks } from "./database.ts";
import type { EndedMatch } from "./room-write.ts";
import type { Paid } from "./tables.ts";

declare module "./tables.ts" {
  interface Tables {
    /** A key that has no row here is a player too, whose only device has that key as its hash. */
    players: Paid & {
      player: string;
      id: string;
      /** `null` for a present player. Otherwise the present player that it has joined, or `ERASED`. */
      leads_to: string | null;
      /** A `ProfileChange`. */
      profile: string;
      /** 1 once the profile no longer follows what a device asks for as it enters a room. */
      settled: number;
      /** 1 if forgetting the row would change who some device is. */
      linked: number;
      created_at: number;
      used_at: number;
    };
    devices: {
      device: string;
      player: string;
      browser: string | null;
      system: string | null;
      is_key: number;
      seen_at: number;
    };
    /** `code` is a hash. */
    link_codes: Paid & { code: string; player: string; expires_at: number };
    /** `changes` is one transaction's list of `PlayerChange`, for the other nodes to find. */
    player_changes: { id: string; at: number; changes: string };
  }
}

export const ERASED = "erased";

/** Whose device each of these is. One that was withdrawn, and has not been back since, is left out. */
export async function playersOfDevices(db: Db, devices: readonly string[]): Promise<Map<string, string>> {
  const players = new Map(devices.map((device) => [device, device]));
  await inChunks(devices, async (chunk) => {
    // One statement, so that both tables are seen at one moment.
    const { rows } = await sql<{ device: string; player: string | null }>`
      select player as device, null as player from players where player in (${sql.join(chunk)})
      union all select device, player from devices where device in (${sql.join(chunk)})`.execute(db);
    for (const { device, player } of rows) if (player === null) players.delete(device);
    for (const { device, player } of rows) if (player !== null) players.set(device, player);
  });
  return players;
}

/** The keys among these that are no longer a player's: each with the key that it has joined, or `null` if it was erased. */
export async function formerKeys(db: Db, keys: readonly string[]): Promise<Map<string, string | null>> {
  const former = new Map<string, string | null>();
  await inChunks(keys, async (chunk) => {
    const rows = db.selectFrom("players").select(["player", "leads_to"]).where("player", "in", chunk);
    for (const { player, leads_to } of await rows.where("leads_to", "is not", null).execute())
      former.set(player, leads_to === ERASED ? null : leads_to);
  });
  return former;
}

/** The key that each of these leads to now, which is usually itself, or `null` if its player was erased. */
export async function presentKeys(db: Db, keys: readonly string[]): Promise<Map<string, string | null>> {
  const unchanged = new Map(keys.map((key) => [key, key]));
  return new Map([...unchanged, ...(await formerKeys(db, [...unchanged.keys()]))]);
}

export async function presentKey(db: Db, key: string): Promise<string | null> {
  return (await presentKeys(db, [key])).get(key) ?? null;
}

type Owned = { player: string };

/** The same rows under their players' `present` keys, without those of the erased. */
function under<Row extends Owned>(present: Map<string, string | null>, rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => {
    const player = present.get(row.player);
    return player === null ? [] : { ...row, player: player ?? row.player };
  });
}

const keysIn = (rows: readonly Owned[]): string[] => rows.map(({ player }) => player);

export async function underPresentKeys<Row extends Owned>(db: Db, rows: readonly Row[]): Promise<Row[]> {
  return under(await presentKeys(db, keysIn(rows)), rows);
}

/** The same matches, with everyone under their present key, and without those who were erased. */
export async function withPresentKeys(db: Db, matches: readonly EndedMatch[]): Promise<EndedMatch[]> {
  const present = await presentKeys(
    db,
    matches.flatMap(({ people, records }) => keysIn([...people, ...records])),
  );
  return matches.map((match) => ({
    ...match,
    people: under(present, match.people),
    records: under(present, match.records),
  }));
}
