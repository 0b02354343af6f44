// An evening in a few lines of text, and as a poster.

import type { Evening, TableRow } from "../../../../shared/features/club/club.ts";
import { CROWD } from "../../../../shared/features/club/rivalries.ts";
import { PRESETS, type PresetId } from "../../../../shared/rules/presets.ts";
import type { Poster, PosterRow } from "../../../board/poster.ts";
import { isolate, isolateAsIs } from "../../../room/wording/format.ts";
import { describePoints } from "../../../room/wording/results.ts";
import { roomTitle } from "../../../room/wording/room.ts";
import { labelled, listOf, t } from "../../../words/t.ts";
import { countMatches, dateOf, namesOf, snakeOf } from "../data/words.ts";
import { describeNewRecord } from "../rivalry/words.ts";

const MEDALS = ["🥇", "🥈", "🥉"];
/** How many of each a recap has at most. */
const MOST = { games: 3, records: 2, rows: 32 };

function listSome(items: string[], most: number): string {
  const more = items.length - most;
  return listOf(more > 0 ? [...items.slice(0, most), t("{more} more", { more })] : items);
}

/** Nobody has a point after an evening alone, or one of co-op games. */
const scorersIn = ({ table }: Evening, place: number): TableRow[] =>
  table.filter((row) => row.place === place && row.points > 0);

const dayOf = ({ startedAt }: Evening): string => dateOf(startedAt, { dateStyle: "long" });

function describeGames({ matches, games }: Evening): string {
  const names = Object.entries(games)
    .sort(([, a], [, b]) => b - a)
    .map(([preset]) => t(PRESETS[preset as PresetId].name));
  return names.length > 0 ? `🎮 ${labelled(countMatches(matches), listSome(names, MOST.games))}` : "";
}

function describeCups({ cups }: Evening): string {
  const winners = [...new Map(cups.flatMap((cup) => cup.winners).map((each) => [each.id, each])).values()];
  if (winners.length === 0) return "";
  return `🏆 ${t("{cups, plural, one {The cup} other {# cups}} went to {names}", { cups: cups.length, names: namesOf(winners) })}`;
}

/** Only records that beat an earlier one. Between two people, one's run is the other's run of losses. */
const describeRecords = ({ records, table }: Evening): string[] =>
  records
    .filter(({ kind, previous }) => previous !== null && (kind !== "run" || table.length >= CROWD))
    .slice(0, MOST.records)
    .map((record) => `⭐ ${describeNewRecord(isolate(record.holder.name), record)}`);

const notesOn = (evening: Evening): string[] =>
  [describeCups(evening), ...describeRecords(evening), describeGames(evening)].filter(Boolean);

/** It has no link, since a room's link lets people in, and often works for one evening only. */
export function recapText(roomName: string, evening: Evening): string {
  const podium = MEDALS.flatMap((medal, index) => {
    const rows = scorersIn(evening, index + 1);
    return rows[0] ? `${medal} ${labelled(namesOf(rows), describePoints(rows[0].points))}` : [];
  });
  const title = `🐍 Snakepit · ${isolateAsIs(roomTitle({ name: roomName }))} · ${dayOf(evening)}`;
  return [title, ...podium, ...notesOn(evening)].join("\n");
}

function posterRow(row: TableRow): PosterRow {
  const { place, points, played, won, name } = row;
  const wins = won > 0 ? [t("{wins, plural, one {# win} other {# wins}}", { wins: won })] : [];
  return {
    place: points > 0 ? place : null,
    look: snakeOf(row),
    name: isolate(name),
    note: [...wins, countMatches(played)].join(" · "),
    figure: points > 0 ? describePoints(points) : "",
  };
}

export function recapPoster(roomName: string, evening: Evening): Poster {
  const title = isolateAsIs(roomTitle({ name: roomName }));
  const leaders = scorersIn(evening, 1);
  const more = evening.table.length - MOST.rows;
  return {
    heading: leaders.length > 0 ? `🥇 ${namesOf(leaders)}` : `🐍 ${title}`,
    subheading: leaders.length > 0 ? `${title} · ${dayOf(evening)}` : dayOf(evening),
    rows: evening.table.slice(0, MOST.rows).map(posterRow),
    notes: [...(more > 0 ? [t("{more} more", { more })] : []), ...notesOn(evening)],
  };
}
