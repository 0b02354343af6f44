// Which one line to say about the people who are playing.

import type { PresetId } from "../../rules/presets.ts";
import {
  areRivals,
  type Club,
  type ClubMatch,
  type ClubRecord,
  type Evening,
  type HeadToHead,
  isAhead,
  type TableRow,
} from "./club.ts";

/** `ahead` is how often each of the two finished ahead of the other. The first is the leader, or has just drawn level. */
interface Tally {
  kind: "level" | "canLevel" | "leads" | "drewLevel" | "tookLead";
  ids: [string, string];
  ahead: [number, number];
}

export type Line =
  | Tally
  | { kind: "run"; ids: [string]; wins: number }
  | { kind: "newRecord" | "record"; ids: [string]; record: ClubRecord }
  | { kind: "season" | "evening"; ids: [string, string]; by: number }
  | { kind: "cupHolder"; ids: [string] }
  | { kind: "seasonHolder"; ids: [string]; number: number }
  // These two name nobody, and are said when there is nothing else.
  | { kind: "tonight" | "allTime"; ids: []; matches: number };

export interface Occasion {
  /** The results are those of the club's `lastMatch`. The other two come before a match. */
  moment: "lobby" | "cup" | "results";
  preset: PresetId;
  /** The people who will play next. In a co-op game they have one team. */
  here: { id: string; team: number | null }[];
}

const SHORTEST_RUN = 3;
/** Among fewer people than this, one's winning is plainly the other's losing. */
export const CROWD = 3;
const CLOSE_SHARE = 0.7;

/** Whether the one behind would be glad to hear the figures. */
const isClose = ([more, fewer]: [number, number]): boolean =>
  more > 0 && (more - fewer <= (fewer > 0 ? 2 : 1) || fewer >= more * CLOSE_SHARE);

function tallyOf({ ids: [a, b], ahead: [n, m] }: HeadToHead): Tally {
  const kind = n === m ? "level" : "leads";
  return n >= m ? { kind, ids: [a, b], ahead: [n, m] } : { kind, ids: [b, a], ahead: [m, n] };
}

/** The close tallies between any two of these who are rivals. */
function talliesAmong(club: Club, people: Occasion["here"]): Tally[] {
  const byId = new Map(people.map((person) => [person.id, person]));
  return club.headToHead.map(tallyOf).filter(({ ids, ahead }) => {
    const [a, b] = ids.map((id) => byId.get(id));
    return a && b && areRivals(a, b) && isClose(ahead);
  });
}

/** Leaves out those who have met far less often than the others. */
function longestRunning(tallies: Tally[]): Tally[] {
  const meetings = ({ ahead }: Tally): number => ahead[0] + ahead[1];
  const most = Math.max(...tallies.map(meetings));
  return tallies.filter((tally) => 2 * meetings(tally) >= most);
}

/** A run is told only if it cannot be heard as one weaker person's run of losses. */
function mayTellRun(club: Club, { here }: Occasion, id: string): boolean {
  const latest = club.lastMatch?.results ?? [];
  if (here.length >= CROWD && latest.length >= CROWD) return true;
  const others = [...here, ...latest].map((person) => person.id).filter((other) => other !== id);
  return club.headToHead
    .map(tallyOf)
    .filter(({ ids }) => ids[0] === id && others.includes(ids[1]))
    .every(({ ahead }) => isClose(ahead));
}

const runsOf = (club: Club, occasion: Occasion): Line[] =>
  club.people
    .filter(({ id, run }) => run >= SHORTEST_RUN && mayTellRun(club, occasion, id))
    .map(({ id, run }) => ({ kind: "run", ids: [id], wins: run }));

const tonightIn = ({ evenings, tonight }: Club): Evening | undefined =>
  evenings.find(({ number }) => number === tonight);

/** The top of a table, if it is close. */
function raceIn(kind: "season" | "evening", table: TableRow[] = []): Line[] {
  const [first, second] = table;
  if (!first || !second || table.length < CROWD) return [];
  const by = first.points - second.points;
  return by > 0 && isClose([first.points, second.points]) ? [{ kind, ids: [first.id, second.id], by }] : [];
}

function cupHolder({ evenings }: Club): Line[] {
  const [holder, sharer] = evenings.find(({ cups }) => cups.length > 0)?.cups.at(-1)?.winners ?? [];
  return holder && !sharer ? [{ kind: "cupHolder", ids: [holder.id] }] : [];
}

function seasonHolder({ pastSeasons: [last] }: Club): Line[] {
  const [holder, sharer] = last?.winners ?? [];
  return last && holder && !sharer ? [{ kind: "seasonHolder", ids: [holder.id], number: last.number }] : [];
}

function beforeMatch(club: Club, occasion: Occasion): Line[][] {
  const tallies = longestRunning(talliesAmong(club, occasion.here)).map(
    (tally): Tally => (tally.ahead[0] - tally.ahead[1] === 1 ? { ...tally, kind: "canLevel" } : tally),
  );
  const records = club.records
    .filter(({ kind, preset }) => kind === "score" && preset === occasion.preset)
    .map((record): Line => ({ kind: "record", ids: [record.holder.id], record }));
  const holder = occasion.moment === "cup" ? cupHolder(club) : [];
  return [
    club.season.matches === 0 ? seasonHolder(club) : [],
    [...tallies, ...runsOf(club, occasion), ...raceIn("season", club.season.table), ...holder, ...records],
    // Over months most tallies drift too far apart to be told, but every evening starts level.
    raceIn("evening", tonightIn(club)?.table),
    [...cupHolder(club), ...seasonHolder(club)],
  ];
}

/** What the match did to a tally, if it is news. */
function turnOf(tally: Tally, { results }: ClubMatch): Tally[] {
  const { ids, ahead } = tally;
  const [a, b] = ids.map((id) => results.find((row) => row.id === id));
  if (!a || !b) return [];
  if (ahead[0] - ahead[1] === 1) return ahead[1] > 0 && isAhead(a, b) ? [{ ...tally, kind: "tookLead" }] : [];
  if (ahead[0] !== ahead[1] || a.place === b.place) return [];
  return [{ kind: "drewLevel", ids: isAhead(a, b) ? ids : [ids[1], ids[0]], ahead }];
}

function afterMatch(club: Club, occasion: Occasion, match: ClubMatch): Line[][] {
  const { results } = match;
  const records = club.records
    .filter(({ matchId, previous }) => matchId === match.id && previous !== null)
    .filter(
      ({ kind, value, holder }) =>
        kind !== "run" || (value >= SHORTEST_RUN && mayTellRun(club, occasion, holder.id)),
    )
    .map((record): Line => ({ kind: "newRecord", ids: [record.holder.id], record }));
  // Whoever came last in a crowd is left in peace.
  const lastPlace = results.length >= CROWD ? Math.max(...results.map(({ place }) => place)) : null;
  const tallies = talliesAmong(
    club,
    results.filter(({ place }) => place !== lastPlace),
  );
  const extended = runsOf(club, occasion).filter(({ ids }) =>
    results.some((row) => row.id === ids[0] && row.won && results.some((other) => isAhead(row, other))),
  );
  return [
    records,
    [...tallies.flatMap((tally) => turnOf(tally, match)), ...extended],
    tallies,
    raceIn("evening", tonightIn(club)?.table),
  ];
}

function plainCount(club: Club): Line {
  const evening = tonightIn(club);
  return { kind: evening ? "tonight" : "allTime", ids: [], matches: (evening ?? club.counts).matches };
}

/** All that is worth saying now. News leaves no place for lesser lines. There is always one. */
export function linesFor(club: Club, occasion: Occasion): Line[] {
  const { moment, here } = occasion;
  const ranks =
    moment === "results" && club.lastMatch
      ? afterMatch(club, occasion, club.lastMatch)
      : beforeMatch(club, occasion);
  const isAboutThoseHere = ({ ids }: Line): boolean => ids.every((id) => here.some((each) => each.id === id));
  return (
    ranks.map((lines) => lines.filter(isAboutThoseHere)).find((lines) => lines.length > 0) ?? [
      plainCount(club),
    ]
  );
}

/**
 * The line that is `shown` stays for as long as it is among the `lines`, whoever comes and goes. Otherwise they take
 * turns from one match to the next. A crowd has many tallies, so every third turn is kept for the other lines.
 */
export function chooseLine(lines: Line[], matches: number, shown?: Line): Line {
  const kept = lines.find((line) => JSON.stringify(line) === JSON.stringify(shown));
  if (kept) return kept;
  const tallies = lines.filter((line) => "ahead" in line);
  const others = lines.filter((line) => !("ahead" in line));
  const inTurn = (some: Line[], turn: number): Line => some[turn % some.length] as Line;
  if (tallies.length === 0 || others.length === 0) return inTurn(lines, matches);
  const thirds = Math.floor(matches / 3);
  return matches % 3 === 0 ? inTurn(others, thirds) : inTurn(tallies, matches - thirds);
}
