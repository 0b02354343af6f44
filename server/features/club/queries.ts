import { z } from "zod";
import { allIntact } from "../../store/damage.ts";
import type { Database } from "../../store/database.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { hidingRemoved } from "../../store/renaming.ts";
import { readClub, readEveningMatches, readEvenings } from "./answers.ts";
import { addMatches, addRecords } from "./arrivals.ts";
import { findAll } from "./lookup.ts";
import { adoptRoom } from "./older-rooms.ts";
import { describePlayer, erasePlayer, joinPlayers, readPeople } from "./people.ts";
import { pruneClubs, whenWhole } from "./upkeep.ts";

/** The replays that are spared for holding a record. They take at most this share of the space for matches. */
const KEPT_REPLAYS = { clubs: 1000, share: 1 / 4 };

const idsSchema = z.array(z.string());

/** The clubs that have met most often come first, since evenings cannot be made in a hurry. */
async function recordMatches({ db }: Database, allBytes: number): Promise<string[]> {
  const rows = await db
    .selectFrom("clubs")
    .select(["code", "replays"])
    .orderBy("evenings", "desc")
    .orderBy("played_at", "desc")
    .limit(KEPT_REPLAYS.clubs)
    .execute();
  const ids = allIntact("clubs", rows, ({ replays }) => idsSchema.parse(JSON.parse(replays))).flat();
  const matches = await findAll(ids, (chunk) =>
    db.selectFrom("matches").select(["id", "size"]).where("id", "in", chunk).execute(),
  );
  const sizes = new Map(matches.map(({ id, size }) => [id, Number(size) || 0]));
  let left = allBytes * KEPT_REPLAYS.share;
  return ids.filter((id) => {
    const size = sizes.get(id) ?? Infinity;
    if (size > left) return false;
    left -= size;
    return true;
  });
}

const QUERIES = {
  readClub: whenWhole(hidingRemoved(readClub)),
  readClubPeople: hidingRemoved(readPeople),
  readClubEvenings: whenWhole(hidingRemoved(readEvenings)),
  readClubMatches: whenWhole(hidingRemoved(readEveningMatches)),
};

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedClubs: StoredFeature = {
  queries: QUERIES,
  addMatches,
  addRecords,
  adoptRoom,
  prune: pruneClubs,
  joinPlayers,
  erasePlayer,
  describePlayer,
  playersIn: ["club_people"],
  playedRoomsIn: "clubs",
  keptMatches: recordMatches,
  namesIn: { table: "club_people", column: "profile" },
};
