// A cup as a room describes it, and as its lasting page gets it.

import type { Look } from "../../protocol/constants.ts";
import type { Award } from "../../protocol/records.ts";
import type { PresetId } from "../../rules/presets.ts";
import { msg } from "../../words.ts";

/** The lengths that the page offers. The server takes any in `CUP_MINUTES`. */
export const USUAL_CUP_MINUTES = [10, 20, 45] as const;
export const CUP_MINUTES = [1, 60] as const;
export const MAX_CUP_GAMES = 30;

export const CUP_ACTIONS = ["pause", "resume", "go-on", "skip", "end"] as const;
export type CupAction = (typeof CUP_ACTIONS)[number];

/** Each game has its `card` of rules, is `playing`, and is followed by the `table` or, at the end, the `ceremony`. */
export const CUP_STEPS = ["card", "playing", "table", "ceremony"] as const;
export type CupStep = (typeof CUP_STEPS)[number];

/** What a break can wait for: a party's big screen, or a finalist who is away. */
export type CupWait = "screen" | "finalist";

export interface GameTitle {
  title: string;
  /** Set for a game from the room's shelf, which goes by this name instead. */
  shelved?: { name: string };
}

export interface CupGame extends GameTitle {
  /** Its rules in one line. */
  summary: string;
  preset: PresetId;
}

export const titleOf = ({ title, shelved }: GameTitle): GameTitle =>
  shelved ? { title, shelved } : { title };

export type CupAward =
  | { kind: "champion" | "runner-up" | "fast-start" | "strong-finish" | "steady" | "good-sport" }
  /** The count is of games won, of places gained since half way, or of cut-offs. */
  | { kind: "most-wins" | "climber" | "most-cut-offs"; count: number }
  /** The player led a game in one of that game's own feats: the award that they got there, and the game's title. */
  | ({ kind: "feat"; award: Award } & GameTitle)
  /** The player finished ahead of someone who ended higher in the table: that person's name, and the game's title. */
  | ({ kind: "upset"; name: string } & GameTitle)
  /** The player's best place, and the title of that game. */
  | ({ kind: "best-game"; place: number } & GameTitle);

export interface CupRow extends Look {
  id: string;
  name: string;
  /** From 1. Those who are level in everything share one, and at the ceremony all who have the first are champions. */
  place: number;
  /** Its place before the latest game. */
  placeBefore: number;
  points: number;
  /** The part of them that came from the latest game. */
  gained: number;
  /** Everyone has one from the ceremony on. */
  award: CupAward | null;
}

/** Those who lead or, once the cup is over, have won it. Nobody does with no points. */
export const leadersIn = (table: readonly CupRow[]): CupRow[] =>
  table.filter(({ place, points }) => place === 1 && points > 0);

export interface CupInfo {
  /** From the ceremony on, the cup's page is at `/cup/ID`. */
  id: string;
  stage: CupStep;
  /** From 1 to `games`: the game on the card or in play, or else the last one. */
  game: number;
  games: number;
  /** That game. */
  current: CupGame;
  /** What its points are multiplied by. */
  weight: number;
  /** The two who play the final, from its card on; otherwise none. */
  finalists: string[];
  /** While the table before the final shows, those who would play it; otherwise `null`. */
  nextFinalists: string[] | null;
  /** Whether a lot picked a finalist from among players who share a place. */
  drewLots: boolean;
  /** How the last game ended; `null` before the first has. */
  latest: GameOutcome | null;
  /** Best first. It has people and programs, but no computer snakes and nobody who was thrown out. */
  table: CupRow[];
  /** While the table shows, the games to vote between for the next. There are none before a final or in a host's list. */
  options: (CupGame & { voters: string[] })[];
  /** Whether the host has stopped the clock between games. Asked for during one, it takes effect at its end. */
  paused: boolean;
  waitingFor: CupWait | null;
  /**
   * Until the next step or the end of the wait, as of this message. It is `null` in play, in a pause, with no player
   * present, and at the end.
   */
  nextInMs: number | null;
  /** The id of the first of the champions; `null` until the end. */
  champion: string | null;
}

export interface PlayedGame extends CupGame {
  isFinal: boolean;
  weight: number;
  /** For its replay; `null` if the game was skipped. */
  matchId: string | null;
  /** `place` counts computer snakes too, and `points` are multiplied already. An `award` is a lead in one of the game's own feats. */
  results: { id: string; place: number; points: number; cutOffs: number; award?: Award }[];
  /** The finalist who would have won, but was away at the end. */
  forfeitedBy?: string;
  /** Why nobody won the match, if so: the best sides were level, or there was only one. */
  noWinner?: "draw" | "no-rivals";
}

export interface GameOutcome extends Pick<PlayedGame, "isFinal" | "forfeitedBy" | "noWinner"> {
  skipped: boolean;
  /** The ids of the best in the table. Computer snakes are ahead of them unless `place` is 1. */
  best: string[];
  place: number | null;
}

export function outcomeOf({ isFinal, forfeitedBy, noWinner, matchId, results }: PlayedGame): GameOutcome {
  const place = results.length > 0 ? Math.min(...results.map((result) => result.place)) : null;
  const best = results.filter((result) => result.place === place).map(({ id }) => id);
  return { isFinal, forfeitedBy, noWinner, skipped: matchId === null, best, place };
}

/** The answer to `GET /api/cups/ID`. */
export interface CupRecord extends Pick<CupInfo, "id" | "table"> {
  /** The room's name. */
  name: string;
  /** Milliseconds since 1970. */
  endedAt: number;
  champion: string;
  games: PlayedGame[];
}

export interface Champion extends Look {
  /** Left out if the room no longer knows who it was. */
  id?: string;
  name: string;
  cupId: string;
  /** Milliseconds since 1970. */
  at: number;
}

/** What a cup that is held up says. */
export const WAITS: Record<CupWait, string> = {
  screen: msg("Waiting for the big screen"),
  finalist: msg("Waiting for a finalist"),
};
