// Each player's drawn maps.
import { sql } from "kysely";
import { MAP_LIMITS, type SavedMap } from "../../../shared/features/editor/maps.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import { distinctName, readsAlike } from "../../lib/text.ts";
import { type Belonging, markUsed, ROW_BYTES, upkeepOf, writeAsPlayer } from "../../players/belongings.ts";
import { allIntact } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { checked, named } from "../../store/records.ts";
import { hidingRemoved } from "../../store/renaming.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `label` is `{name}` as JSON. */
    maps: Belonging & { label: string; map: string };
  }
}

const labelOf = (name: string): string => JSON.stringify({ name });

async function mapsOf(db: Db, player: string): Promise<SavedMap[]> {
  const rows = db.selectFrom("maps").selectAll().where("player", "=", player);
  return allIntact("maps", await rows.orderBy("saved_at", "desc").orderBy("id").execute(), (row) => {
    const { name } = checked<{ name: string }>(named, JSON.parse(row.label));
    return { id: row.id, name, map: row.map, savedAt: row.saved_at };
  });
}

async function readMaps(database: Database, player: string, now: number): Promise<SavedMap[]> {
  await markUsed(database, "maps", player, now);
  return mapsOf(database.db, player);
}

interface MapToSave {
  name: string;
  map: string;
  /** Whether it takes the place of a map of that name. Otherwise its name gets a number. */
  replace: boolean;
  payer?: string;
}

function saveMap(database: Database, device: string, wanted: MapToSave, now: number): Promise<void> {
  const { map, replace, payer } = wanted;
  return writeAsPlayer(database, { device, payer }, now, async (trx, player) => {
    const own = await mapsOf(trx, player);
    const namesake = own.find(({ name }) => readsAlike(name, wanted.name));
    const fields = { map, size: map.length + ROW_BYTES, saved_at: now, used_at: now, payer };
    if (namesake && (replace || namesake.map === map)) {
      await trx.updateTable("maps").set(fields).where("id", "=", namesake.id).execute();
      return;
    }
    if (own.length >= MAP_LIMITS.perPlayer)
      throw new Refusal("not-allowed", msg("You can keep {most} maps. Remove one first."), {
        most: MAP_LIMITS.perPlayer,
      });
    const taken = own.map(({ name }) => name);
    const label = labelOf(distinctName(wanted.name, taken, MAX_ROOM_NAME_LETTERS));
    await trx
      .insertInto("maps")
      .values({ ...fields, id: newId(), player, label })
      .execute();
  });
}

/** Returns whether the player had such a map. */
function deleteMap({ write }: Database, player: string, id: string): Promise<boolean> {
  return write(async (trx) => {
    const map = trx.deleteFrom("maps").where("player", "=", player).where("id", "=", id);
    return (await map.returning("id").execute()).length > 0;
  });
}

const upkeep = upkeepOf("maps", sql`used_at, saved_at`, MAP_LIMITS);

/** Where both have a name, the map that is brought gets a number, unless it is the very same map. */
async function joinMaps(trx: Db, from: string, to: string): Promise<void> {
  const own = await mapsOf(trx, to);
  const taken = own.map(({ name }) => name);
  for (const brought of await mapsOf(trx, from)) {
    if (own.some(({ name, map }) => name === brought.name && map === brought.map)) continue;
    const name = distinctName(brought.name, taken, MAX_ROOM_NAME_LETTERS);
    taken.push(name);
    await trx
      .updateTable("maps")
      .set({ player: to, label: labelOf(name) })
      .where("id", "=", brought.id)
      .execute();
  }
  await upkeep.erasePlayer(trx, from);
  const oldest = (await mapsOf(trx, to)).slice(MAP_LIMITS.afterJoining).map(({ id }) => id);
  if (oldest.length > 0) await trx.deleteFrom("maps").where("id", "in", oldest).execute();
}

const QUERIES = { readMaps: hidingRemoved(readMaps), saveMap, deleteMap };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedMaps: StoredFeature = {
  ...upkeep,
  queries: QUERIES,
  joinPlayers: joinMaps,
  describePlayer: async (db, player) => ({ maps: await mapsOf(db, player) }),
  namesIn: { table: "maps", column: "label" },
};
