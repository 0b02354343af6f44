// One cup as plain data, and how it goes from each step to the next. It knows of no room and no clock.

import {
  type CupGame,
  type CupInfo,
  type CupRow,
  type CupStep,
  type CupWait,
  outcomeOf,
  type PlayedGame,
  titleOf,
} from "../../../shared/features/cup/cup.ts";
import { BREAK_MS } from "../../../shared/features/cup/timing.ts";
import { hashSecret } from "../../lib/secrets.ts";
import { LIMITS } from "../../limits.ts";
import { lookAgainst } from "../../rooms/match/lineup.ts";
import type { MatchResult } from "../../rooms/match/spec.ts";
import type { Member } from "../../rooms/members/member.ts";
import type { Setup } from "../../rooms/setup.ts";
import { withAwards } from "./awards.ts";
import { CATALOGUE, FINAL, type Recipe } from "./catalogue.ts";
import { gamesIn, pickOptions, playTimeFor, timeToPlay, weightOf } from "./programme.ts";
import { type Competitor, scoreFinal, scoreGame, tableOf, verdictOf } from "./table.ts";

export const CUP_LIMITS = {
  championsPerRoom: 20,
  /** Of a host's list as JSON. A short message can name large maps from the shelf. */
  listCharacters: 192 * 1024,
  /** A cup that has had no player for this long ends as it stands, and a ceremony is cleared away. */
  forgottenMs: 60 * 60_000,
  /** How long a cup waits between games for a party's big screen, and for a finalist who is away. */
  waitMs: { screen: 120_000, finalist: 15_000 },
};

/** Part of a stored room, and so of a released format. */
export interface Cup {
  id: string;
  seed: number;
  /** The host's own games, or `null` where the cup picks them and ends with a final. */
  list: Recipe[] | null;
  games: number;
  /** What remains of the time asked for. Pauses do not use it up. */
  leftMs: number;
  /** How long each game is played for when all goes to plan. */
  usualPlayMs: number;
  stage: CupStep;
  paused: boolean;
  current: Recipe;
  /** From the table before the final on. The one who is ahead comes first. */
  finalists: string[];
  drewLots?: boolean;
  options: Recipe[];
  /** Each voter's option, by their id. */
  votes: Record<string, number>;
  /** In order of arrival. */
  competitors: Competitor[];
  played: PlayedGame[];
  /** The room's own game, which it gets back afterwards. */
  before: Pick<Setup, "preset" | "settings">;
  /** The version of the rules that those settings were written for. */
  rules: number;
}

export function newCup(start: Pick<Cup, "id" | "seed" | "list" | "leftMs" | "before" | "rules">): Cup {
  return {
    ...start,
    games: start.list?.length ?? gamesIn(start.leftMs),
    usualPlayMs: playTimeFor(start.leftMs, gamesIn(start.leftMs) - 1),
    stage: "card",
    paused: false,
    current: (start.list ?? CATALOGUE)[0] as Recipe,
    finalists: [],
    options: [],
    votes: {},
    competitors: [],
    played: [],
  };
}

const describeGame = (game: CupGame): CupGame => ({
  ...titleOf(game),
  summary: game.summary,
  preset: game.preset,
});
const ordinaryGames = ({ list, games }: Cup): number => (list ? games : games - 1);
const standingsOf = ({ competitors, played }: Cup): CupRow[] => tableOf(competitors, played);

/** Whether the game that has yet to be played is the final. */
export const finalIsNext = (cup: Cup): boolean => cup.played.length === ordinaryGames(cup) && !cup.list;

export const hasScores = (cup: Cup): boolean => standingsOf(cup).some(({ points }) => points > 0);

/** How long the next game should be played for; `null` for one that has a length of its own. */
export function playTimeOf(cup: Cup): number | null {
  return cup.list || finalIsNext(cup)
    ? null
    : playTimeFor(cup.leftMs, ordinaryGames(cup) - cup.played.length);
}

export function breakMsOf({ stage, options }: Cup): number {
  return stage === "card" ? BREAK_MS.card : options.length > 0 ? BREAK_MS.tableWithVote : BREAK_MS.table;
}

/** Gives everyone who has a seat a row, under their present name. A full table loses its lowest who have gone. */
export function enter(cup: Cup, seated: readonly Competitor[]): void {
  const byId = new Map([...cup.competitors, ...seated].map((competitor) => [competitor.id, competitor]));
  cup.competitors = [...byId.values()];
  if (byId.size <= LIMITS.standingsPerRoom) return;
  const bestFirst = [...standingsOf(cup), ...cup.competitors.filter(({ isOut }) => isOut)];
  const gone = bestFirst.filter((row) => !seated.some(({ id }) => id === row.id));
  const dropped = gone.slice(LIMITS.standingsPerRoom - byId.size).map(({ id }) => id);
  cup.competitors = cup.competitors.filter(({ id }) => !dropped.includes(id));
  for (const game of cup.played) game.results = game.results.filter(({ id }) => !dropped.includes(id));
}

/** Takes someone out of the running. Their results stay, in case the host lets them back. */
export function putOut(cup: Cup, id: string): void {
  cup.competitors = cup.competitors.map((each) => (each.id === id ? { ...each, isOut: true } : each));
}

/** Gives one id's results to another. Where both played a game, the better counts. With `null`, they go. */
export function replaceId(cup: Cup, id: string, lead: string | null): void {
  const own = cup.competitors.find((each) => each.id === id);
  if (!own) return;
  const swap = (other: string): string[] => (other !== id ? [other] : lead === null ? [] : [lead]);
  const swapIn = <T extends { id: string }>(list: T[]): T[] =>
    list
      .flatMap((each) => swap(each.id).map((swapped) => ({ ...each, id: swapped })))
      .filter((each, index, all) => index === all.findIndex((other) => other.id === each.id));
  cup.competitors = swapIn(cup.competitors);
  cup.finalists = [...new Set(cup.finalists.flatMap(swap))];
  for (const game of cup.played) {
    game.results = swapIn(game.results.toSorted((a, b) => a.place - b.place));
    if (game.forfeitedBy === id) game.forfeitedBy = lead ?? undefined;
  }
  const { [id]: vote, ...votes } = cup.votes;
  cup.votes = lead === null || vote === undefined ? votes : { [lead]: vote, ...votes };
}

/** The best two of those with these ids. Between those who share a place, the cup's seed draws a lot. */
export function topTwo(cup: Cup, ids: readonly string[]): Pick<Cup, "finalists" | "drewLots"> {
  const lotOf = ({ id }: CupRow): string => hashSecret(`${cup.seed} ${id}`);
  const field = standingsOf(cup).filter(({ id }) => ids.includes(id));
  const [first, second, third] = field.toSorted(
    (a, b) => a.place - b.place || (lotOf(a) < lotOf(b) ? -1 : 1),
  );
  return {
    finalists: field.filter((row) => row === first || row === second).map(({ id }) => id),
    drewLots: third !== undefined && third.place === second?.place,
  };
}

/** The top two who have seats or, once the wait for them is over, who are present. */
export function finalistsAmong(
  cup: Cup,
  players: readonly Member[],
  waitIsOver: boolean,
): ReturnType<typeof topTwo> {
  const ids = players.flatMap(({ id, away }) => (away && waitIsOver ? [] : id));
  return topTwo(cup, ids);
}

/** What the next game should not start without. */
export function missingFrom({ stage, finalists }: Cup, players: readonly Member[]): CupWait[] {
  const missing: CupWait[] = [];
  if (players.some(({ away, lacksScreen }) => !away && lacksScreen)) missing.push("screen");
  if (stage === "card" && players.some(({ id, away }) => away && finalists.includes(id)))
    missing.push("finalist");
  return missing;
}

/** Moves on to the card of the next game: the host's, the final, or the one with the most votes. */
export function turnToCard(cup: Cup): void {
  const votes = Object.values(cup.votes);
  const counts = cup.options.map((_, option) => votes.filter((vote) => vote === option).length);
  const chosen = cup.list?.[cup.played.length] ?? cup.options[counts.indexOf(Math.max(...counts))];
  Object.assign(cup, { stage: "card", current: chosen ?? FINAL, options: [], votes: {} });
}

/**
 * Counts the present game, or without a result skips it, and moves on to the table or the ceremony. A skipped game takes
 * its time with it, so that the others grow no longer.
 */
export function finishGame(
  cup: Cup,
  result: Pick<MatchResult, "id" | "spec" | "finishers"> | null,
  players: readonly { id: string; away: boolean }[],
): void {
  const { played, current } = cup;
  const isFinal = finalIsNext(cup);
  const weight = isFinal ? 1 : weightOf(played.length, ordinaryGames(cup));
  const [table, finishers] = [standingsOf(cup), result?.finishers ?? []];
  // Someone who drops out in the last moments has played the final themselves.
  const assisted = finishers.flatMap(({ id, assisted }) => (assisted ? id : []));
  const present = players.flatMap(({ id, away }) => (away && assisted.includes(id) ? [] : id));
  const scores = isFinal
    ? scoreFinal(table, finishers, present)
    : { results: scoreGame(table, finishers, weight) };
  const verdict = result && verdictOf(result);
  played.push({
    ...describeGame(current),
    isFinal,
    weight,
    matchId: result?.id ?? null,
    ...scores,
    ...verdict,
  });

  const left = ordinaryGames(cup) - played.length;
  if (!result) cup.leftMs = Math.min(cup.leftMs, timeToPlay(left, cup.usualPlayMs));
  cup.stage = played.length === cup.games ? "ceremony" : "table";
  cup.options =
    !cup.list && left > 0 ? pickOptions(played, players.length, left === 1, cup.seed + played.length) : [];
}

/** Which game and step the cup is at. */
export function stepOf({ stage, played }: Cup): Pick<CupInfo, "game" | "stage"> {
  return { stage, game: Math.max(1, played.length + Number(stage === "card" || stage === "playing")) };
}

/** The table, with the finalists in the colours that they have on the board. */
function tableInPlay(cup: Cup): CupRow[] {
  const [first, second] = cup.finalists;
  const rival = cup.competitors.find(({ id }) => id === first);
  return standingsOf(cup).map((row) => (row.id === second ? { ...row, ...lookAgainst(row, rival) } : row));
}

export function describeCup(cup: Cup, clock: Pick<CupInfo, "nextInMs" | "waitingFor">): CupInfo {
  const { id, games, finalists, paused, played } = cup;
  const { game, stage } = stepOf(cup);
  const latest = played.at(-1);
  const isOver = stage === "ceremony";
  const table = isOver ? withAwards(standingsOf(cup), played) : tableInPlay(cup);
  const options = cup.options.map((option, index) => ({
    ...describeGame(option),
    voters: Object.keys(cup.votes).filter((voter) => cup.votes[voter] === index),
  }));
  const weight = game > ordinaryGames(cup) ? 1 : weightOf(game - 1, ordinaryGames(cup));
  const champion = isOver && hasScores(cup) ? (table[0]?.id ?? null) : null;
  return {
    id,
    stage,
    game,
    games,
    current: describeGame(cup.current),
    weight,
    finalists: stage === "table" ? [] : finalists,
    nextFinalists: stage === "table" && finalIsNext(cup) ? finalists : null,
    drewLots: !isOver && Boolean(cup.drewLots),
    latest: latest ? outcomeOf(latest) : null,
    table,
    options,
    paused,
    ...clock,
    champion,
  };
}
