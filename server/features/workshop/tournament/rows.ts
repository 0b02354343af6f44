// How a tournament is stored. Every change holds the lock on its row, so tabs and nodes take turns.
import { type Selectable, sql } from "kysely";
import { z } from "zod";
import { recordDevice, writeForPlayers } from "../../../players/records.ts";
import { required } from "../../../store/damage.ts";
import type { Database, Db } from "../../../store/database.ts";
import { anObject, checked, named } from "../../../store/records.ts";
import type { Bytes, Paid, Tables } from "../../../store/tables.ts";
import { type Asker, noSuchTournament, type Standpoint, type State } from "./state.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    /** `player` is the teacher, `state` a `State`, and `size` roughly the bytes that deleting it all would free. */
    tournaments: Paid & {
      code: string;
      player: string;
      state: string;
      size: number;
      opened_at: number;
      used_at: number;
    };
    /** All that is private to an entry. It has no `player` if the teacher made it. `faults` are by game. */
    tournament_entries: { code: string; id: number; player: string | null; program: string; faults: string };
    /** Its snakes are named after their sides, so no name has to be removed from it. */
    tournament_replays: { code: string; id: string; bytes: Bytes };
  }
}

export const PARTS = ["tournament_entries", "tournament_replays"] as const;

/** A row's keys and indexes. */
const ROW_BYTES = 150;

const SHAPE = named.extend({
  code: z.string(),
  entries: z.array(named.extend({ id: z.number() })),
  outcomes: anObject,
});

export const asState = ({ state }: { state: string }): State => checked(SHAPE, JSON.parse(state));

type Row = Selectable<Tables["tournaments"]>;

export async function standpointOf(db: Db, row: Row, player: string | null): Promise<Standpoint> {
  const state = required("tournaments", row, asState);
  const entries = db.selectFrom("tournament_entries").select("id").where("code", "=", row.code);
  const own = await entries.where("player", "=", player).execute();
  // The later one may have been deleted since.
  const later = db.selectFrom("tournaments").select("code").where("player", "=", row.player);
  if (state.next && !(await later.where("code", "=", state.next).executeTakeFirst())) state.next = null;
  return { state, isTeacher: row.player === player, own: own.map(({ id }) => id) };
}

/** An update that changes nothing takes the row's lock in either database. */
export function lockRow(trx: Db, code: string): Promise<Row | undefined> {
  const row = trx.updateTable("tournaments").where("code", "=", code);
  return row.set({ size: sql`size` }).returningAll().executeTakeFirst();
}

export async function saveState(trx: Db, state: State, now?: number): Promise<void> {
  const { code } = state;
  const json = JSON.stringify(state);
  const size = sql<number>`${Buffer.byteLength(json) + ROW_BYTES}
    + (select coalesce(sum(octet_length(program) + octet_length(faults) + ${ROW_BYTES}), 0)
      from tournament_entries where code = ${code})
    + (select coalesce(sum(length(bytes) + ${ROW_BYTES}), 0) from tournament_replays where code = ${code})`;
  await trx
    .updateTable("tournaments")
    .set({ state: json, size, used_at: now })
    .where("code", "=", code)
    .execute();
}

export async function deleteRows(trx: Db, code: string): Promise<void> {
  for (const table of ["tournaments", ...PARTS] as const)
    await trx.deleteFrom(table).where("code", "=", code).execute();
}

/** Lets `work` change a tournament's state in place, and saves it. Nothing is changed if it throws. */
export function change(
  database: Database,
  code: string,
  { device, payer, now }: Asker,
  work: (trx: Db, standpoint: Standpoint, player: string) => Promise<void>,
): Promise<Standpoint> {
  return writeForPlayers(database, async (trx) => {
    const player = await recordDevice(trx, device, now, payer);
    const row = await lockRow(trx, code);
    if (!row) throw noSuchTournament();
    const standpoint = await standpointOf(trx, row, player);
    await work(trx, standpoint, player);
    await saveState(trx, standpoint.state, now);
    return standpoint;
  });
}
