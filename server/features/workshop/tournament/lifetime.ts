// A tournament from its opening to its deletion.
import { sql } from "kysely";
import { TOURNAMENT_LIMITS } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { msg } from "../../../../shared/words.ts";
import { newRoomCode, newSeed } from "../../../lib/secrets.ts";
import { DAY_MS } from "../../../lib/time.ts";
import { recordDevice, writeForPlayers } from "../../../players/records.ts";
import { allIntact } from "../../../store/damage.ts";
import type { Database, Db } from "../../../store/database.ts";
import { evict, removeWhere, type Shelf } from "../../../store/eviction.ts";
import { asState, change, deleteRows, lockRow, PARTS, saveState, standpointOf } from "./rows.ts";
import {
  type Asker,
  hasStarted,
  noSuchTournament,
  requireStarted,
  requireTeacher,
  requireUnstarted,
  type Standpoint,
  type State,
} from "./state.ts";

type Terms = Pick<State, "name" | "preset" | "isClassroom" | "isOwners">;

const CODE_TRIES = 10;

async function addTournament(trx: Db, player: string, { payer, now }: Asker, terms: Terms): Promise<State> {
  // Two of a teacher's devices take turns, so that the count holds.
  await trx.updateTable("players").set({ used_at: now }).where("player", "=", player).execute();
  const held = await trx.selectFrom("tournaments").select("code").where("player", "=", player).execute();
  if (held.length >= TOURNAMENT_LIMITS.perTeacher)
    throw new Refusal("not-allowed", msg("You can keep {most} tournaments. Delete one first."), {
      most: TOURNAMENT_LIMITS.perTeacher,
    });
  for (let tries = 0; tries < CODE_TRIES; tries++) {
    const code = newRoomCode();
    const added = await trx
      .insertInto("tournaments")
      .values({ code, player, payer, state: "", size: 0, opened_at: now, used_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("code")
      .executeTakeFirst();
    const blank = { seed: 0, entries: [], lastEntryId: 0, outcomes: {}, next: null };
    if (added) return { ...terms, ...blank, code, phase: "open", openedAt: now };
  }
  throw new Error("No tournament code is free.");
}

export function openTournament(database: Database, asker: Asker, terms: Terms): Promise<Standpoint> {
  return writeForPlayers(database, async (trx) => {
    const player = await recordDevice(trx, asker.device, asker.now, asker.payer);
    const state = await addTournament(trx, player, asker, terms);
    await saveState(trx, state);
    return { state, isTeacher: true, own: [] };
  });
}

/** A player's reading counts as use, so a table stays for as long as people come back to it. */
export async function readTournament(
  { db, write }: Database,
  code: string,
  player: string | null,
  now: number,
): Promise<Standpoint | null> {
  const row = await db.selectFrom("tournaments").selectAll().where("code", "=", code).executeTakeFirst();
  if (!row) return null;
  if (player && row.used_at < now - DAY_MS)
    await write((trx) =>
      trx.updateTable("tournaments").set({ used_at: now }).where("code", "=", code).execute(),
    );
  return standpointOf(db, row, player);
}

/** Those that a player runs or has entered, the latest first. None has its games. */
export async function listTournaments(
  { db }: Pick<Database, "db">,
  player: string,
): Promise<Omit<Standpoint, "own">[]> {
  const codes = sql<string>`(select code from tournaments where player = ${player}
    union select code from tournament_entries where player = ${player})`;
  const rows = await db
    .selectFrom("tournaments")
    .select(["code", "player", "state"])
    .where("code", "in", codes)
    .orderBy("opened_at", "desc")
    .orderBy("code")
    .limit(TOURNAMENT_LIMITS.listed)
    .execute();
  return allIntact("tournaments", rows, (row) => ({
    state: { ...asState(row), outcomes: {} },
    isTeacher: row.player === player,
  }));
}

export function setTournamentPhase(
  database: Database,
  code: string,
  asker: Asker,
  phase: "open" | "closed" | "playing",
): Promise<Standpoint> {
  return change(database, code, asker, async (_, standpoint) => {
    const { state } = standpoint;
    requireTeacher(standpoint);
    if (phase === "playing" && hasStarted(state)) return;
    requireUnstarted(state);
    if (phase === "playing" && state.entries.length < TOURNAMENT_LIMITS.fewestEntries)
      throw new Refusal("not-allowed", msg("A tournament needs at least two programs."));
    state.phase = phase;
    if (phase === "playing") state.seed = newSeed();
  });
}

/** A player keeps only the entry that they handed in last. */
async function copyEntries(trx: Db, from: State, to: State): Promise<void> {
  const rows = await trx.selectFrom("tournament_entries").selectAll().where("code", "=", from.code).execute();
  const seen = new Set<string | null>();
  for (const entry of from.entries.toSorted((a, b) => b.enteredAt - a.enteredAt)) {
    const row = rows.find(({ id }) => id === entry.id);
    if (!row || (row.player && seen.has(row.player))) continue;
    seen.add(row.player);
    to.entries.push(entry);
    await trx
      .insertInto("tournament_entries")
      .values({ ...row, code: to.code, faults: "{}" })
      .execute();
  }
  to.entries.sort((a, b) => a.id - b.id);
  to.lastEntryId = from.lastEntryId;
}

/** Opens another with the same entries, unless that has been done. Returns its code. */
export async function holdTournamentAgain(database: Database, code: string, asker: Asker): Promise<string> {
  const { state } = await change(database, code, asker, async (trx, standpoint, player) => {
    const { state } = standpoint;
    requireTeacher(standpoint);
    requireStarted(state);
    if (state.next) return;
    const { name, preset, isClassroom, isOwners } = state;
    const next = await addTournament(trx, player, asker, { name, preset, isClassroom, isOwners });
    await copyEntries(trx, state, next);
    await saveState(trx, next);
    state.next = next.code;
  });
  return state.next as string;
}

export function deleteTournament(database: Database, code: string, player: string): Promise<void> {
  return writeForPlayers(database, async (trx) => {
    const row = await lockRow(trx, code);
    if (!row) throw noSuchTournament();
    requireTeacher({ isTeacher: row.player === player });
    await deleteRows(trx, code);
  });
}

export async function pruneTournaments(database: Database, _now: number, unusedSince: number): Promise<void> {
  const tournaments: Shelf = { table: "tournaments", parts: PARTS, order: sql`used_at` };
  await removeWhere(database, tournaments, sql`used_at < ${unusedSince}`);
  await evict(database, tournaments, TOURNAMENT_LIMITS.bytes, sql`size`);
}
