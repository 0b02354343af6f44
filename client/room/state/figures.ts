// The figures around the board, cut out of a snapshot. They leave out whatever changes on every tick, such as
// bodies and exact times, so that they stay equal until there is something new to show.

import { COLOURS, type Look, PATTERNS } from "../../../shared/protocol/constants.ts";
import type { RankedResult } from "../../../shared/protocol/records.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { placeAmong } from "../../../shared/rules/places.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { hasPart, isSeatless, type Tally } from "../../../shared/rules/state.ts";
import { nextRingClosesAtMs, WALL_WARNING_MS } from "../../../shared/rules/terrain.ts";
import { type Finale, finaleOf } from "../../games/finale.ts";
import type { OwnFigure } from "../../games/mode-text.ts";
import { modeTextOf } from "../../games/text.ts";
import type { Session } from "../../session/session.ts";
import { t } from "../../words/t.ts";
import { clockTime } from "../wording/format.ts";
import type { Placing } from "../wording/results.ts";

const LAST_SECONDS_MS = 10_000;

type Shown = Look &
  Tally &
  Pick<SnakeSnapshot, "id" | "name" | "team" | "bot" | "standIn" | "alive" | "cutOffs">;

export type StandingsRow = Shown & Pick<RankedResult, "left" | "award"> & { place: number };

export interface MatchStandings {
  /** By team number. In a result, a team that everyone has left has no place. */
  teams: (Tally & { place: number | null })[];
  /** The leader first. */
  snakes: StandingsRow[];
}

type Results = readonly Omit<RankedResult, "unranked" | "best">[];

/** Stands in for the snake of someone who left. */
const GONE = {
  colour: COLOURS[0],
  pattern: PATTERNS[0],
  team: null,
  standIn: false,
  alive: false,
  wins: 0,
  cutOffs: 0,
};

function rowOf(snake: SnakeSnapshot): Shown {
  const { id, name, colour, pattern, team, bot, standIn, alive, score, wins, cutOffs } = snake;
  return { id, name, colour, pattern, team, bot, standIn, alive, score, wins, cutOffs };
}

function withRunningPlaces<Row extends Tally>(rows: readonly Row[]): (Row & { place: number })[] {
  const merits = rows.map(({ wins, score }) => [wins, score]);
  return rows.map((row) => ({ ...row, place: placeAmong(merits, [row.wins, row.score]) }));
}

/** The running order at a tick, or with the match's `results` just what those say. */
export function standingsOf(snapshot: Snapshot | undefined, results?: Results): MatchStandings {
  const { teams = [], snakes = [] } = snapshot ?? {};
  const shown = snakes.filter((snake) => !isSeatless(snake)).map(rowOf);
  const rows: StandingsRow[] =
    results?.map((result) => {
      const snake = shown.find((row) => row.id === result.id) ?? GONE;
      const {
        id,
        name,
        bot,
        score,
        wins = snake.wins,
        cutOffs = snake.cutOffs,
        place = 1,
        left,
        award,
      } = result;
      return { ...snake, id, name, bot, score, wins, cutOffs, place, left, award };
    }) ?? withRunningPlaces(shown);
  // In a cooperative game every score is the same.
  const effortOf = ({ score, cutOffs }: StandingsRow): number => (snakes.some(hasPart) ? cutOffs : score);
  rows.sort((a, b) => a.place - b.place || effortOf(b) - effortOf(a) || Number(a.bot) - Number(b.bot));
  const finalPlaceOf = (team: number): number | null =>
    results?.find((row) => row.team === team)?.teamPlace ?? null;
  return {
    teams: results
      ? teams.map((tally, team) => ({ ...tally, place: finalPlaceOf(team) }))
      : withRunningPlaces(teams),
    snakes: rows,
  };
}

/** The results of the match whose last tick is showing. That tick and the room's update come in either order. */
export const finalResults = ({ room, snapshot }: Pick<Session, "room" | "snapshot">): Results | undefined =>
  room?.phase === "results" && snapshot?.phase === "results" ? room.lastMatch?.results : undefined;

interface Timer {
  text: string;
  urgent: boolean;
}

/** Each is `null` in a game that does not have it. */
export interface Clocks {
  /** Such as "2", or "2 of 3" where the rounds are counted out. */
  round: string | null;
  wallsIn: Timer | null;
  timeLeft: Timer | null;
  finale: Finale | null;
  /** A game's own figures. */
  figures: (Timer & { label: string })[];
}

function timer(leftMs: number, urgentBelowMs: number): Timer | null {
  return leftMs < Infinity ? { text: clockTime(leftMs), urgent: leftMs < urgentBelowMs } : null;
}

export function clocksOf(snapshot: Snapshot | undefined, settings: Settings): Clocks {
  const { elapsedMs = 0, round = 1, closedRings = 0 } = snapshot ?? {};
  const { roundsToWin, maxRounds: rounds } = settings;
  const figures = (snapshot && modeTextOf(settings)?.figures?.(snapshot)) ?? [];
  const finale = finaleOf(snapshot, settings);
  return {
    finale,
    round: roundsToWin === 1 ? null : rounds ? t("{round} of {rounds}", { round, rounds }) : String(round),
    wallsIn: timer(nextRingClosesAtMs(settings, closedRings) - elapsedMs, WALL_WARNING_MS),
    timeLeft: timer((settings.roundMs ?? Infinity) - elapsedMs, finale ? Infinity : LAST_SECONDS_MS),
    figures: figures.map(({ label, value, urgent = false }) => {
      return { label, urgent, text: typeof value === "number" ? String(value) : clockTime(value.leftMs) };
    }),
  };
}

/** Whether a player's number of lives can be anything but endless or one. */
export const countsLives = ({ lives, extraLifeEvery }: Settings): boolean =>
  lives !== null && (lives > 1 || extraLifeEvery !== null);

/** Whether the room has anyone in it who is not at this screen. */
export const hasCompany = ({ players, spectators }: RoomInfo, ownIds: readonly string[]): boolean =>
  [...players, ...spectators].some(({ id }) => !ownIds.includes(id));

export interface PlayerFigures extends Look, Pick<SnakeSnapshot, "name" | "team"> {
  /** `null` for a player who has no snake in this round. */
  snake:
    | (Pick<SnakeSnapshot, "alive" | "score" | "lives" | "health" | "cutOffs"> & {
        segments: number;
        ofMode?: OwnFigure[];
      })
    | null;
}

/** The figures that a game shows in place of a snake's length, if it has any. */
export function ownFiguresOf({
  snake,
  snapshot,
  room,
}: Pick<Session, "snake" | "snapshot" | "room">): OwnFigure[] | undefined {
  return snake && snapshot && room
    ? modeTextOf(room.settings)?.ownFigures?.(snake, snapshot, room.settings)
    : undefined;
}

/** `null` until the room has admitted the player. */
export function figuresOf(
  snake: SnakeSnapshot | undefined,
  member: MemberInfo | undefined,
  segments: number,
  ofMode?: OwnFigure[],
): PlayerFigures | null {
  const owner = snake ?? member;
  if (!owner) return null;
  const { name, colour, pattern, team } = owner;
  if (!snake) return { name, colour, pattern, team, snake: null };
  const { alive, score, lives, health, cutOffs } = snake;
  return { name, colour, pattern, team, snake: { alive, score, lives, health, cutOffs, segments, ofMode } };
}

/** A snake's place, which in a game of teams is its team's. It is `null` for someone who has no snake, or left their team. */
export function placeOf({ teams, snakes }: MatchStandings, id: string | null | undefined): Placing | null {
  const snake = snakes.find((each) => each.id === id);
  const rivals: readonly { place: number | null }[] = teams.length > 0 ? teams : snakes;
  const place = teams.length > 0 ? teams[snake?.team ?? -1]?.place : snake?.place;
  if (!place) return null;
  return { place, of: rivals.length, shared: rivals.filter((rival) => rival.place === place).length > 1 };
}
