// The rooms that each player has been in.
import { sql } from "kysely";
import type { RecentRoom } from "../../../shared/protocol/players.ts";
import { writeForPlayers } from "../../players/records.ts";
import { type Database, type Db, inChunks } from "../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { underPresentKeys } from "../../store/player-keys.ts";
import type { Paid } from "../../store/tables.ts";

/** `at` is 0 for someone whom the room remembers from a time that is not known. */
export type Visit = Paid & { player: string; code: string; at: number };

declare module "../../store/tables.ts" {
  interface Tables {
    visits: Visit;
  }
}

const KEPT_VISITS = 500_000;
const LISTED_ROOMS = 20;

/** Of two visits to one room, the later is kept. */
function addVisits(trx: Db, visits: readonly Visit[]): Promise<void> {
  const latest = new Map(
    visits.toSorted((a, b) => a.at - b.at).map((each) => [each.player + each.code, each]),
  );
  const rows = [...latest.keys()].sort().map((key) => latest.get(key) as Visit);
  return inChunks(rows, (chunk) =>
    trx
      .insertInto("visits")
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(["player", "code"])
          .doUpdateSet({ at: sql`excluded.at` })
          .whereRef("excluded.at", ">", "visits.at"),
      )
      .execute(),
  );
}

function noteVisits(database: Database, visits: readonly Visit[]): Promise<void> {
  return writeForPlayers(database, async (trx) => addVisits(trx, await underPresentKeys(trx, visits)));
}

/** The latest first, and only those that are still stored. */
function roomsOf(db: Db, player: string): Promise<RecentRoom[]> {
  return db
    .selectFrom("visits")
    .innerJoin("rooms", "rooms.code", "visits.code")
    .select(["visits.code", "at"])
    .where("player", "=", player)
    .orderBy("at", "desc")
    .orderBy("saved_at", "desc")
    .limit(LISTED_ROOMS)
    .execute();
}

const takeVisits = (trx: Db, player: string): Promise<Visit[]> =>
  trx.deleteFrom("visits").where("player", "=", player).returningAll().execute();

const QUERIES = { noteVisits, recentRooms: ({ db }: Database, player: string) => roomsOf(db, player) };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedRecentRooms: StoredFeature = {
  queries: QUERIES,
  playersIn: ["visits"],
  async joinPlayers(trx, from, to) {
    await addVisits(
      trx,
      (await takeVisits(trx, from)).map((visit) => ({ ...visit, player: to })),
    );
  },
  async erasePlayer(trx, player) {
    await takeVisits(trx, player);
  },
  describePlayer: async (db, player) => ({ rooms: await roomsOf(db, player) }),
  async prune(database) {
    const visits: Shelf = { table: "visits", order: sql`at` };
    await removeWhere(database, visits, sql`not exists (select 1 from rooms where rooms.code = visits.code)`);
    await evict(database, visits, KEPT_VISITS);
  },
};
