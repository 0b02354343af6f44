// Turns what rooms hand to the store into a club's entries.

import { type CupRecord, leadersIn } from "../../../shared/features/cup/cup.ts";
import { modeOf } from "../../../shared/games/index.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { rankedSettings } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { intact } from "../../store/damage.ts";
import type { Db } from "../../store/database.ts";
import { underPresentKeys } from "../../store/player-keys.ts";
import type { EndedMatch, PaidRecord } from "../../store/room-write.ts";
import { asTotals } from "./rows.ts";
import { type Arrival, addEntries } from "./store.ts";

/** The settings that say who plays, and not how. */
const LINE_UP: readonly string[] = ["maxPlayers", "bots", "botLevel", "characters"] satisfies (keyof Settings)[];

const rulesOf = (settings: Settings): string =>
  String(rankedSettings(settings).filter(([name]) => !LINE_UP.includes(name)));

export const hasHouseRules = (preset: PresetId, settings: Settings): boolean =>
  rulesOf(settings) !== rulesOf(PRESETS[preset].settings);

function matchArrival(match: EndedMatch): Arrival | [] {
  const { id, code, payer, endedAt: at, preset, settings, finishers = [], looks = {} } = match;
  const players = new Map(match.people.map((person) => [person.id, person.player]));
  const own = finishers.filter((each) => players.has(each.id)).sort((a, b) => a.place - b.place);
  if (!match.finished || match.challenge || own.length === 0) return [];
  const isCooperative = modeOf(settings)?.isCooperative;
  const results = own.map(({ id, place, score, won, team, length, cutOffs, assisted, helped }) => ({
    id,
    place,
    score,
    won,
    team: isCooperative ? 0 : team,
    length: length ?? undefined,
    cutOffs: cutOffs || undefined,
    helped: assisted || helped || undefined,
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
async function cupArrival(trx: Db, { code, payer, data, people = [] }: PaidRecord): Promise<Arrival[]> {
  const { id, endedAt, table, games } = data as CupRecord;
  const present = await underPresentKeys(trx, people);
  if (present.length === 0) return [];
  const winners = leadersIn(table).flatMap(({ id, name, colour, pattern }) => {
    const player = present.find((person) => person.id === id)?.player;
    return player ? { id, name, colour, pattern, player } : [];
  });
  const last = await trx
    .selectFrom("club_entries")
    .select("at")
    .where("code", "=", code)
    .where("id", "in", [id, ...games.flatMap(({ matchId }) => matchId ?? [])])
    .orderBy("at", "desc")
    .executeTakeFirst();
  const entry = { kind: "cup" as const, id, at: last?.at ?? endedAt, winners: winners.map((each) => each.id) };
  return [{ code, payer, entry, people: winners }];
}

/** The season goes to whoever led the table as it was shown. */
async function seasonArrival(trx: Db, { code, payer, data }: PaidRecord): Promise<Arrival[]> {
  const row = await trx.selectFrom("clubs").select(["code", "totals"]).where("code", "=", code).executeTakeFirst();
  if (!row) return [];
  const totals = intact("clubs", row, asTotals);
  if (totals?.season.startedAt === null) return [];
  const ids = Object.keys(totals?.season.table ?? {});
  const people = trx.selectFrom("club_people").select("id").where("code", "=", code).where("hidden", "=", 0);
  const shown = ids.length > 0 ? await people.where("id", "in", ids).execute() : [];
  const without = ids.filter((id) => !shown.some((person) => person.id === id));
  return [{ code, payer, entry: { kind: "season", ...(data as { id: string; at: number }), without }, people: [] }];
}

async function hide(trx: Db, { code, data, people = [] }: PaidRecord): Promise<void> {
  for (const { player } of await underPresentKeys(trx, people))
    await trx
      .updateTable("club_people")
      .set({ hidden: 1 })
      .where("player", "=", player)
      .where("code", "=", code)
      .where("seen_at", "<=", (data as { at: number }).at)
      .execute();
}

export async function addRecords(trx: Db, records: readonly PaidRecord[]): Promise<void> {
  for (const record of records) {
    if (record.feature === "cup") await addEntries(trx, await cupArrival(trx, record));
    else if (record.feature === "club-season") await addEntries(trx, await seasonArrival(trx, record));
    else if (record.feature === "club-removal") await hide(trx, record);
  }
}
