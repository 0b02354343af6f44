// Turns what rooms hand to the store into a club's entries.

import { modeOf } from "../../../shared/games/index.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { changesFrom, isLineUpSetting } from "../../rooms/setup.ts";
import { intact } from "../../store/damage.ts";
import type { Db } from "../../store/database.ts";
import { underPresentKeys } from "../../store/player-keys.ts";
import type { EndedMatch, PaidRecord } from "../../store/room-write.ts";
import type { CupWon, Removal, SeasonEnd } from "./hooks.ts";
import { asTotals } from "./rows.ts";
import { type Arrival, addEntries } from "./store.ts";

/** Who plays, and how fast, makes no house rules. */
export const hasHouseRules = (preset: PresetId, settings: Settings): boolean =>
  Object.keys(changesFrom(PRESETS[preset].settings, settings)).some(
    (name) => name !== "tickMs" && !isLineUpSetting(name),
  );

function matchArrival(match: EndedMatch): Arrival | [] {
  const { id, code, payer, endedAt: at, preset, settings, finishers = [], looks = {} } = match;
  const players = new Map(match.people.map((person) => [person.id, person.player]));
  const own = finishers.filter((each) => players.has(each.id)).sort((a, b) => a.place - b.place);
  if (!match.finished || match.challenge || own.length === 0) return [];
  const isCooperative = modeOf(settings)?.isCooperative;
  const results = own.map(({ id, place, score, won, team, length, cutOffs, assisted }) => ({
    id,
    place,
    score,
    won,
    team: isCooperative ? 0 : team,
    length: length ?? undefined,
    cutOffs: cutOffs || undefined,
    helped: assisted || helpFor(settings, id) !== null || undefined,
  }));
  return {
    code,
    payer,
    entry: { kind: "match", id, at, preset, houseRules: hasHouseRules(preset, settings), results },
    people: own.map(({ id, name }) => ({ id, name, ...looks[id], player: players.get(id) as string })),
  };
}

export const addMatches = (trx: Db, matches: readonly EndedMatch[]): Promise<void> =>
  addEntries(trx, matches.flatMap(matchArrival));

/** A cup takes the time of its last match, since one that was left unfinished may be crowned days later. */
async function cupArrival(trx: Db, { code, payer, data }: PaidRecord): Promise<Arrival[]> {
  const { id, at, matchIds, winners } = data as CupWon;
  const people = await underPresentKeys(trx, winners);
  const last = await trx
    .selectFrom("club_entries")
    .select("at")
    .where("code", "=", code)
    .where("id", "in", [id, ...matchIds])
    .orderBy("at", "desc")
    .executeTakeFirst();
  if (!last && people.length === 0) return [];
  const entry = { kind: "cup" as const, id, at: last?.at ?? at, winners: people.map((each) => each.id) };
  return [{ code, payer, entry, people }];
}

/** The season goes to whoever led the table as it was shown. */
async function seasonArrival(trx: Db, { code, payer, data }: PaidRecord): Promise<Arrival[]> {
  const row = await trx
    .selectFrom("clubs")
    .select(["code", "totals"])
    .where("code", "=", code)
    .executeTakeFirst();
  if (!row) return [];
  const totals = intact("clubs", row, asTotals);
  if (totals?.season.startedAt === null) return [];
  const ids = Object.keys(totals?.season.table ?? {});
  const people = trx.selectFrom("club_people").select("id").where("code", "=", code).where("hidden", "=", 0);
  const shown = ids.length > 0 ? await people.where("id", "in", ids).execute() : [];
  const without = ids.filter((id) => !shown.some((person) => person.id === id));
  return [{ code, payer, entry: { kind: "season", ...(data as SeasonEnd), without }, people: [] }];
}

async function hide(trx: Db, { code, data }: PaidRecord): Promise<void> {
  const { at, people } = data as Removal;
  for (const { player } of await underPresentKeys(trx, people))
    await trx
      .updateTable("club_people")
      .set({ hidden: 1 })
      .where("player", "=", player)
      .where("code", "=", code)
      .where("seen_at", "<=", at)
      .execute();
}

export async function addRecords(trx: Db, records: readonly PaidRecord[]): Promise<void> {
  for (const record of records) {
    if (record.feature === "club-cup") await addEntries(trx, await cupArrival(trx, record));
    else if (record.feature === "club-season") await addEntries(trx, await seasonArrival(trx, record));
    else if (record.feature === "club-removal") await hide(trx, record);
  }
}
