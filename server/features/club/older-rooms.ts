// Starts the club of an older release's room from all that it kept: its matches, its cups and its standings.

import { setImmediate as yieldToOthers } from "node:timers/promises";
import { type CupRecord, leadersIn } from "../../../shared/features/cup/cup.ts";
import { modeOf } from "../../../shared/games/index.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { placeAmong } from "../../../shared/rules/places.ts";
import type { Store } from "../../store/feature.ts";
import { presentKeys } from "../../store/player-keys.ts";
import type { OlderMatch, OlderRoom } from "../../store/who-played.ts";
import { cupsOf } from "../cup/queries.ts";
import { hasHouseRules } from "./arrivals.ts";
import { type Arrival, addEntries, recount } from "./store.ts";
import { byTime } from "./totals.ts";
import { changeClub } from "./upkeep.ts";

type Found = Pick<Arrival, "entry" | "people">;

const ENTRIES_PER_WRITE = 500;

/** Before places were stored, the results showed the winners first, and then each side by its score. */
function placesIn({ results }: OlderMatch): number[] {
  const merits = results.map((own) => {
    const team = own.snake?.team ?? null;
    const side = team === null ? [own] : results.filter(({ snake }) => snake?.team === team);
    return [Number(own.won), side.reduce((sum, { score }) => sum + score, 0)];
  });
  return results.map(({ place }, index) => place ?? placeAmong(merits, merits[index] as number[]));
}

/** Someone whom the room no longer knew is left out, since they may have been erased. */
function fromMatch({ players }: OlderRoom, match: OlderMatch): Found | [] {
  const { id, endedAt: at, preset, settings } = match;
  if (!match.finished || !settings) return [];
  const places = placesIn(match);
  const own = match.results
    .flatMap(({ snake, bot, name, score, won, left }, index) => {
      const player = snake && players.get(snake.id);
      if (!player || bot) return [];
      const { id, colour, pattern } = snake;
      const team = modeOf(settings)?.isCooperative ? 0 : left ? null : snake.team;
      const helped = snake.hadStandIn || helpFor(settings, id) !== null || undefined;
      const result = { id, place: places[index] as number, score, won, team, helped };
      return { result, person: { id, name, colour, pattern, player } };
    })
    .sort((a, b) => a.result.place - b.result.place);
  if (own.length === 0) return [];
  const [houseRules, results] = [hasHouseRules(preset, settings), own.map(({ result }) => result)];
  return {
    entry: { kind: "match", id, at, preset, houseRules, results },
    people: own.map(({ person }) => person),
  };
}

/** The room's own list of champions comes first: it outlasts the cups' pages, and has followed joins and erasures. */
function fromCups({ room, players, matches }: OlderRoom, cups: readonly CupRecord[]): Found[] {
  const { champions = [], standings } = room.info;
  const endOf = new Map<string | null, number>(matches.map(({ id, endedAt }) => [id, endedAt]));
  const ends = new Map([
    ...champions.map(({ cupId, at }) => [cupId, at] as const),
    ...cups.map(({ id, endedAt, games }) => {
      const last = games.findLast(({ matchId }) => endOf.has(matchId));
      return [id, last ? (endOf.get(last.matchId) as number) : endedAt] as const;
    }),
  ]);
  return [...ends].map(([id, at]) => {
    const leaders = leadersIn(cups.find((cup) => cup.id === id)?.table ?? []);
    const listed = champions
      .filter(({ cupId }) => cupId === id)
      .map((champion) => {
        const hasName = ({ name }: { name: string }): boolean => name === champion.name;
        // The first releases knew a champion by name alone.
        const [row, namesake] = (leaders.some(hasName) ? leaders : standings).filter(hasName);
        return {
          ...champion,
          id: champion.id ?? (row && !namesake ? row.id : `c${champions.findIndex(hasName)}`),
        };
      });
    const people = (listed.length > 0 ? listed : leaders.filter((row) => players.has(row.id)))
      .filter((winner) => !standings.some((row) => row.id === winner.id && row.bot))
      .map(({ id, name, colour, pattern }) => ({
        id,
        name,
        colour,
        pattern,
        player: players.get(id) ?? null,
      }));
    return { entry: { kind: "cup", id, at, winners: people.map((person) => person.id) }, people };
  });
}

/** What the standings count beyond the matches that were kept. */
function fromStandings({ room, players }: OlderRoom, found: readonly Found[], at: number): Found | [] {
  const rows = room.info.standings.filter(({ bot }) => !bot);
  const keyOf = (id: string): string => players.get(id) ?? id;
  const left = new Map(rows.map(({ id, name }) => [keyOf(id), { id, name, played: 0, won: 0 }]));
  const add = (id: string, played: number, won: number): void => {
    const total = left.get(keyOf(id));
    if (total) Object.assign(total, { played: total.played + played, won: total.won + won });
  };
  for (const { id, matches, wins } of rows) add(id, matches, wins);
  for (const { entry } of found)
    if (entry.kind === "match") for (const { id, won } of entry.results) add(id, -1, -Number(won));

  const own = [...left.values()].filter(({ played }) => played > 0);
  if (own.length === 0) return [];
  const results = own.map(({ id, played, won }) => ({ id, played, won: Math.max(0, Math.min(won, played)) }));
  return {
    entry: { kind: "earlier", id: "standings", at, results },
    people: own.map(({ id, name }) => ({ id, name, player: players.get(id) ?? null })),
  };
}

export async function adoptRoom(store: Store, older: OlderRoom): Promise<void> {
  const { room, payer, players } = older;
  const { code, challenge } = room.info;
  if (challenge) return;
  const played = [
    ...older.matches.flatMap((match) => fromMatch(older, match)),
    ...fromCups(older, await cupsOf(store.db, older)),
  ].sort((a, b) => byTime(a.entry, b.entry));
  const found = [fromStandings(older, played, played[0]?.entry.at ?? older.savedAt), played].flat();

  for (let start = 0; start < found.length; start += ENTRIES_PER_WRITE) {
    await changeClub(store, code, async (trx) => {
      const present = await presentKeys(trx, [...players.values()]);
      // Someone who has been erased since keeps their places, but gets no name.
      const arrivals = found.slice(start, start + ENTRIES_PER_WRITE).map(({ entry, people }) => ({
        code,
        payer,
        entry,
        people: people.flatMap((person) => {
          const player = person.player && present.get(person.player);
          return person.player && !player ? [] : { ...person, player: player ?? null };
        }),
      }));
      await addEntries(trx, arrivals);
      if ([...present.values()].includes(null)) await recount(trx, code, payer);
    });
    await yieldToOthers();
  }
}
