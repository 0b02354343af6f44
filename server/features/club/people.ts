// A club's people as players: who they are, and what becomes of them when they are joined or erased.

import { allIntact, intact } from "../../store/damage.ts";
import type { Database, Db } from "../../store/database.ts";
import { asProfile, asTotals } from "./rows.ts";
import { recount } from "./store.ts";

const rowsOf = (db: Db, player: string) =>
  db.selectFrom("club_people").selectAll().where("player", "=", player).orderBy("code").execute();

export type NamedPlayer = { id: string; name: string; player: string };

const LISTED_PEOPLE = 100;

/** Those who played last, in any season, each with the id that they last had in the room. */
export async function readPeople({ db }: Database, code: string): Promise<NamedPlayer[]> {
  const rows = await db
    .selectFrom("club_people")
    .selectAll()
    .where("code", "=", code)
    .where("hidden", "=", 0)
    .where("player", "is not", null)
    .orderBy("seen_at", "desc")
    .limit(LISTED_PEOPLE)
    .execute();
  return allIntact("club_people", rows, (row) => ({
    id: row.last_id,
    name: asProfile(row).name,
    player: row.player as string,
  }));
}

/** In a club that knows both, `to` keeps their name and look. */
export async function joinPlayers(trx: Db, from: string, to: string): Promise<void> {
  const kept = new Map((await rowsOf(trx, to)).map((row) => [row.code, row]));
  for (const { code, id, last_id, seen_at, hidden } of await rowsOf(trx, from)) {
    const lead = kept.get(code);
    if (!lead) continue;
    const people = trx.updateTable("club_people").where("code", "=", code);
    await people
      .set({ player: null, joined_to: lead.id, profile: "{}" })
      .where((eb) => eb.or([eb("id", "=", id), eb("joined_to", "=", id)]))
      .execute();
    if (seen_at > lead.seen_at)
      await people.set({ last_id, seen_at, hidden }).where("id", "=", lead.id).execute();
    await recount(trx, code);
  }
  await trx.updateTable("club_people").set({ player: to }).where("player", "=", from).execute();
}

/** Their places stay in the entries under an id that leads nowhere, so the others keep their points. Their records pass on. */
export async function erasePlayer(trx: Db, player: string): Promise<void> {
  const rows = await trx.deleteFrom("club_people").where("player", "=", player).returning("code").execute();
  for (const { code } of rows) await recount(trx, code);
}

const DESCRIBED_CLUBS = 100;

/** Their figures in the clubs where they played last. */
export async function describePlayer(db: Db, player: string): Promise<Record<string, unknown>> {
  const rows = await db
    .selectFrom("club_people")
    .innerJoin("clubs", "clubs.code", "club_people.code")
    .select(["clubs.code", "id", "profile", "totals"])
    .where("player", "=", player)
    .orderBy("seen_at", "desc")
    .limit(DESCRIBED_CLUBS)
    .execute();
  const clubs = rows.map((row) => {
    const { against: _, ...figures } = intact("clubs", row, asTotals)?.people[row.id] ?? {};
    return { code: row.code, ...intact("club_people", row, asProfile), ...figures };
  });
  return { clubs };
}
