// Entering, reading and removing a tournament's programs.
import { randomInt } from "node:crypto";
import type { Program } from "../../../../shared/features/workshop/program.ts";
import {
  type EnteredPrograms,
  TOURNAMENT_LIMITS,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { friendlyName, REPLACEMENT_NAME } from "../../../../shared/friendly-names.ts";
import { MAX_NAME_LETTERS } from "../../../../shared/protocol/constants.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { msg } from "../../../../shared/words.ts";
import { distinctName } from "../../../lib/text.ts";
import { allIntact } from "../../../store/damage.ts";
import type { Database, Db } from "../../../store/database.ts";
import { change } from "./rows.ts";
import {
  type Asker,
  hasStarted,
  requireTeacher,
  requireUnstarted,
  type Standpoint,
  type State,
  type StoredEntry,
} from "./state.ts";

export interface HandedIn {
  program: Program;
  /** Otherwise the teacher enters it for someone else. */
  isOwn: boolean;
  typedName: string;
  /** The name that a classroom's server has dealt its author. */
  dealtName: string | null;
}

/** There are over four times as many of these names as entries, so a few tries find one. */
function freeName(taken: readonly string[]): string {
  for (;;) {
    const name = friendlyName(randomInt);
    if (!taken.includes(name)) return name;
  }
}

function namesFor(
  { entries, isClassroom }: State,
  { typedName, dealtName }: HandedIn,
  earlier?: StoredEntry,
): Pick<StoredEntry, "name" | "typed"> {
  const taken = entries.filter((entry) => entry !== earlier).map(({ name }) => name);
  const wanted = dealtName ?? (isClassroom ? "" : typedName);
  if (wanted) return { name: distinctName(wanted, taken, MAX_NAME_LETTERS) };
  return { name: earlier?.name ?? freeName(taken), ...(typedName && { typed: { name: typedName } }) };
}

function requirePlace({ state, isTeacher }: Standpoint): void {
  if (state.phase === "closed" && !isTeacher)
    throw new Refusal("not-allowed", msg("This tournament takes no new entries. Ask your teacher."));
  if (state.entries.length >= TOURNAMENT_LIMITS.entries)
    throw new Refusal("not-allowed", msg("This tournament is full: it takes {most} programs."), {
      most: TOURNAMENT_LIMITS.entries,
    });
}

/** A player's second program takes the place of their first. */
export function enterTournament(
  database: Database,
  code: string,
  asker: Asker,
  handedIn: HandedIn,
): Promise<Standpoint> {
  return change(database, code, asker, async (trx, standpoint, player) => {
    const { state, own } = standpoint;
    const { program, isOwn } = handedIn;
    if (!isOwn) requireTeacher(standpoint);
    requireUnstarted(state);
    const earlier = state.entries.find(({ id }) => isOwn && own.includes(id));
    if (!earlier) requirePlace(standpoint);

    const id = earlier?.id ?? ++state.lastEntryId;
    const names = namesFor(state, handedIn, earlier);
    const entry = { id, ...names, language: program.language, enteredAt: asker.now, isRemoved: false };
    state.entries[earlier ? state.entries.indexOf(earlier) : state.entries.length] = entry;
    if (isOwn) standpoint.own = [id];
    const text = { program: JSON.stringify(program) };
    await trx
      .insertInto("tournament_entries")
      .values({ code, id, player: isOwn ? player : null, faults: "{}", ...text })
      .onConflict((conflict) => conflict.columns(["code", "id"]).doUpdateSet(text))
      .execute();
  });
}

/** After the start it keeps its row in the table, without its name, since the others' results count on it. */
export async function dropEntry(trx: Db, state: State, id: number): Promise<void> {
  await trx.deleteFrom("tournament_entries").where("code", "=", state.code).where("id", "=", id).execute();
  state.entries = state.entries.flatMap((entry) => {
    if (entry.id !== id) return entry;
    const { typed, ...kept } = entry;
    return hasStarted(state) ? { ...kept, name: REPLACEMENT_NAME, isRemoved: true } : [];
  });
}

export function removeTournamentEntry(
  database: Database,
  code: string,
  asker: Asker,
  id: number,
): Promise<Standpoint> {
  return change(database, code, asker, async (trx, standpoint) => {
    const { state, own, isTeacher } = standpoint;
    if (!state.entries.some((entry) => entry.id === id)) return;
    if (!own.includes(id)) requireTeacher(standpoint);
    if (!isTeacher) requireUnstarted(state);
    await dropEntry(trx, state, id);
    standpoint.own = own.filter((other) => other !== id);
  });
}

export async function readTournamentPrograms(
  { db }: Pick<Database, "db">,
  code: string,
  ids: number[],
): Promise<EnteredPrograms> {
  if (ids.length === 0) return {};
  const entries = db.selectFrom("tournament_entries").select(["code", "id", "program"]);
  const rows = await entries.where("code", "=", code).where("id", "in", ids).execute();
  return Object.fromEntries(
    allIntact("tournament_entries", rows, ({ id, program }) => [id, JSON.parse(program)]),
  );
}
