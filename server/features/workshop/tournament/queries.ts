// The tournaments' part in the database's thread, and how they follow players who are joined or erased.
import { intact } from "../../../store/damage.ts";
import type { Db } from "../../../store/database.ts";
import type { StoredFeature } from "../../../store/feature.ts";
import { hidingRemoved } from "../../../store/renaming.ts";
import { dropEntry, enterTournament, readTournamentPrograms, removeTournamentEntry } from "./entries.ts";
import { faultsOf, readTournamentGame, reportTournamentGames } from "./games.ts";
import {
  deleteTournament,
  holdTournamentAgain,
  listTournaments,
  openTournament,
  pruneTournaments,
  readTournament,
  setTournamentPhase,
} from "./lifetime.ts";
import { asState, deleteRows, lockRow, saveState } from "./rows.ts";
import { hasStarted, type State, type StoredEntry } from "./state.ts";

async function entriesOf(db: Db, player: string): Promise<{ code: string; id: number }[]> {
  return db.selectFrom("tournament_entries").select(["code", "id"]).where("player", "=", player).execute();
}

/** Drops those of a player's entries that `choose` picks in each tournament. It is given the latest first. */
async function dropEntriesOf(
  trx: Db,
  player: string,
  choose: (own: StoredEntry[], state: State) => StoredEntry[],
): Promise<void> {
  const entered = await entriesOf(trx, player);
  for (const code of new Set(entered.map(({ code }) => code))) {
    const row = await lockRow(trx, code);
    const state = row && intact("tournaments", row, asState);
    if (!state) continue;
    const own = state.entries.filter(({ id }) => entered.some((row) => row.code === code && row.id === id));
    const dropped = choose(
      own.sort((a, b) => b.enteredAt - a.enteredAt),
      state,
    );
    for (const { id } of dropped) await dropEntry(trx, state, id);
    if (dropped.length > 0) await saveState(trx, state);
  }
}

/** Where both had entered, the later program stays. After the start, both do. */
async function joinPlayers(trx: Db, from: string, to: string): Promise<void> {
  for (const table of ["tournaments", "tournament_entries"] as const)
    await trx.updateTable(table).set({ player: to }).where("player", "=", from).execute();
  await dropEntriesOf(trx, to, (own, state) => (hasStarted(state) ? [] : own.slice(1)));
}

async function erasePlayer(trx: Db, player: string): Promise<void> {
  const held = await trx.selectFrom("tournaments").select("code").where("player", "=", player).execute();
  for (const { code } of held) await deleteRows(trx, code);
  await dropEntriesOf(trx, player, (own) => own);
  // These are left only in a damaged tournament.
  await trx.deleteFrom("tournament_entries").where("player", "=", player).execute();
}

/** It has nothing that anyone else has typed. */
async function describePlayer(db: Db, player: string): Promise<{ tournaments: object[] }> {
  const entered = await entriesOf(db, player);
  const tournaments: object[] = [];
  for (const { state, isTeacher } of await listTournaments({ db }, player)) {
    const { code, name, preset, openedAt } = state;
    const ids = entered.filter((row) => row.code === code).map(({ id }) => id);
    const programs = await readTournamentPrograms({ db }, code, ids);
    const entries: object[] = [];
    for (const entry of state.entries.filter(({ id }) => ids.includes(id)))
      entries.push({ ...entry, ...programs[entry.id], faults: await faultsOf(db, code, entry.id) });
    tournaments.push({ code, preset, openedAt, isTeacher, ...(isTeacher && { name }), entries });
  }
  return { tournaments };
}

const QUERIES = {
  openTournament,
  readTournament: hidingRemoved(readTournament),
  listTournaments: hidingRemoved(listTournaments),
  setTournamentPhase: hidingRemoved(setTournamentPhase),
  holdTournamentAgain,
  deleteTournament,
  enterTournament: hidingRemoved(enterTournament),
  removeTournamentEntry: hidingRemoved(removeTournamentEntry),
  readTournamentPrograms,
  reportTournamentGames: hidingRemoved(reportTournamentGames),
  readTournamentGame,
};

declare module "../../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedTournaments: StoredFeature = {
  queries: QUERIES,
  joinPlayers,
  erasePlayer,
  describePlayer,
  playersIn: ["tournaments", "tournament_entries"],
  prune: pruneTournaments,
  namesIn: { table: "tournaments", column: "state" },
};
