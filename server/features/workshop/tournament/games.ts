// The games that a teacher's browser reports. The server takes its word for them, and runs nothing.
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import { boutSettings, idOfSide } from "../../../../shared/features/workshop/referee.ts";
import type { Fixture } from "../../../../shared/features/workshop/tournament/fixtures.ts";
import {
  bracketOf,
  championOf,
  fixturesOf,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { forfeitOf, nameOfSide } from "../../../../shared/features/workshop/tournament/play.ts";
import type { GameReport } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { type Replay, refuseAsDamaged, writeReplay } from "../../../../shared/replay/file-format.ts";
import { type Entry, readLog } from "../../../../shared/replay/log.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { intact, required } from "../../../store/damage.ts";
import type { Database, Db } from "../../../store/database.ts";
import { change } from "./rows.ts";
import { type Asker, requireStarted, requireTeacher, type Standpoint, type State } from "./state.ts";

type Faults = Record<string, Fault>;

const SIDES = [0, 1];

/** Everyone can watch a replay, so it may hold no words of anyone's choosing. */
function hasOwnWords(entry: Entry): boolean {
  if (entry.type === "join") return !SIDES.map(idOfSide).includes(entry.entrant.id);
  if (entry.type === "badge") return !SIDES.map(nameOfSide).includes(entry.badge.name);
  return entry.type === "person";
}

function replayFileOf({ preset }: State, { seed }: Fixture, bytes: number[], endedAt: number): Uint8Array {
  const log = Uint8Array.from(bytes);
  const file = writeReplay({ preset, settings: boutSettings(preset), seed, endedAt, log });
  if ([...readLog(readReplay(file).log)].some(hasOwnWords))
    refuseAsDamaged("its snakes are not named after their sides");
  return file;
}

export async function faultsOf(db: Db, code: string, id: number): Promise<Faults> {
  const entries = db.selectFrom("tournament_entries").select(["code", "id", "faults"]);
  const row = await entries.where("code", "=", code).where("id", "=", id).executeTakeFirst();
  return (row && intact("tournament_entries", row, ({ faults }) => JSON.parse(faults))) ?? {};
}

async function addGame(trx: Db, state: State, game: Fixture, report: GameReport, now: number): Promise<void> {
  const { code } = state;
  const [first, second] = game.sides.map((side) =>
    state.entries.some(({ id, isRemoved }) => id === side && isRemoved),
  );
  // A tab may have played on with a program that it fetched before the removal.
  if (first || second) {
    state.outcomes[game.id] = forfeitOf(!!first, !!second);
    return;
  }
  state.outcomes[game.id] = report.outcome;
  if (report.log) {
    const bytes = replayFileOf(state, game, report.log, now);
    await trx.insertInto("tournament_replays").values({ code, id: game.id, bytes }).execute();
  }
  for (const [side, id] of game.sides.entries()) {
    const fault = report.faults[side];
    if (!fault) continue;
    const faults = JSON.stringify({ ...(await faultsOf(trx, code, id)), [game.id]: fault });
    await trx
      .updateTable("tournament_entries")
      .set({ faults })
      .where("code", "=", code)
      .where("id", "=", id)
      .execute();
  }
}

/** A game's first report counts. Any other is passed over, and so is one of a game that is not due. */
export function reportTournamentGames(
  database: Database,
  code: string,
  asker: Asker,
  reports: GameReport[],
): Promise<Standpoint> {
  return change(database, code, asker, async (trx, standpoint) => {
    const { state } = standpoint;
    requireTeacher(standpoint);
    requireStarted(state);
    let games = fixturesOf(state);
    for (const report of reports) {
      const find = (): Fixture | undefined => games.find(({ id }) => id === report.id);
      // An earlier report in the batch may have made it due.
      if (!find()) games = fixturesOf(state);
      const game = find();
      if (game && !state.outcomes[game.id]) await addGame(trx, state, game, report, asker.now);
    }
    if (championOf(bracketOf(state)) !== null) state.phase = "finished";
  });
}

/** A game's replay, and the faults of these entries in it. */
export async function readTournamentGame(
  { db }: Database,
  code: string,
  id: string,
  entries: number[],
): Promise<{ replay: Replay | null; faults: Record<number, Fault | undefined> }> {
  const replays = db.selectFrom("tournament_replays").selectAll();
  const row = await replays.where("code", "=", code).where("id", "=", id).executeTakeFirst();
  const replay = row
    ? required("tournament_replays", row, ({ bytes }) => readReplay(new Uint8Array(bytes)))
    : null;
  const faults: Record<number, Fault | undefined> = {};
  for (const entry of entries) faults[entry] = (await faultsOf(db, code, entry))[id];
  return { replay, faults };
}
