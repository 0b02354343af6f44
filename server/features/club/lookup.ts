// What totals and entries only point to: people, replays and cups' pages.

import type { Person } from "../../../shared/features/club/club.ts";
import { allIntact } from "../../store/damage.ts";
import { type Db, inChunks } from "../../store/database.ts";
import { underPresentKeys } from "../../store/player-keys.ts";
import type { Tables } from "../../store/tables.ts";
import { asProfile } from "./rows.ts";

/** A room, and the ids that its people have in it. A player's first is the one that stands for them. */
export interface Seated {
  code: string;
  people: { id: string; player: string; name?: string }[];
}

export interface Lookup {
  /** The id that stands for this one, since two players were joined. */
  leadOf(id: string): string;
  /** With their id in the room. There is none for someone who was erased, or whom the host removed. */
  personOf(id: string): Person | undefined;
  hasReplay(matchId: string): boolean;
  hasCupPage(cupId: string): boolean;
}

export async function findAll<Row>(
  ids: readonly string[],
  find: (ids: string[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  await inChunks([...new Set(ids)], async (chunk) => rows.push(...(await find(chunk))));
  return rows;
}

export async function lookUp(
  db: Db,
  room: Seated,
  wanted: Record<"people" | "matches" | "cups", string[]>,
): Promise<Lookup> {
  const findPeople = (ids: string[]): Promise<Tables["club_people"][]> =>
    db.selectFrom("club_people").selectAll().where("code", "=", room.code).where("id", "in", ids).execute();
  const stillStored = async (table: "matches" | "cups"): Promise<Set<string>> => {
    const find = (ids: string[]) => db.selectFrom(table).select("id").where("id", "in", ids).execute();
    return new Set((await findAll(wanted[table], find)).map(({ id }) => id));
  };

  const rows = await findAll(wanted.people, findPeople);
  const leads = new Map(rows.flatMap(({ id, joined_to }) => (joined_to ? [[id, joined_to]] : [])));
  rows.push(...(await findAll([...leads.values()], findPeople)));
  // A closed room learns of joined players only when it opens.
  const seated = await underPresentKeys(db, room.people);
  const shown = rows.filter(({ joined_to, hidden }) => !joined_to && !hidden);
  const people = new Map(
    allIntact("club_people", shown, (row): [string, Person] => {
      const seat = seated.find(({ player }) => player === row.player);
      const profile = asProfile(row);
      return [row.id, { id: seat?.id ?? row.last_id, ...profile, name: seat?.name ?? profile.name }];
    }),
  );
  const [matches, cups] = [await stillStored("matches"), await stillStored("cups")];
  return {
    leadOf: (id) => leads.get(id) ?? id,
    personOf: (id) => people.get(id),
    hasReplay: (id) => matches.has(id),
    hasCupPage: (id) => cups.has(id),
  };
}
