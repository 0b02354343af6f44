// What goes into a match and what comes out of it, both as plain data.

import type { Look } from "../../../shared/protocol/constants.ts";
import type { Company, Honours, PlacedResult, Unranked } from "../../../shared/protocol/records.ts";
import type { Challenge } from "../../../shared/protocol/server-messages.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import { MENDED } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";

/** Names a score board, apart from its period and company. */
export interface BoardId {
  preset: PresetId;
  tickMs: number;
}

/** What a match knows about a person or an outside program that plays in it. */
export interface Player {
  readonly id: string;
  /** Whose records these are: the hash of the player's secret, or else of their seat's token. */
  readonly identity: string;
  readonly name: string;
  readonly look: Look;
  /** Whether it is an outside program. */
  readonly bot: boolean;
  readonly team: number | null;
  /** Whether the player's socket is gone or silent, or their tab is hidden. */
  readonly away: boolean;
}

/** What a room's director decides about a match. */
export interface Terms {
  /** Whether its scores count: on `board`, or on a board of its challenge. */
  ranked: boolean;
  /** The preset's score board that it counts for, if any. */
  board: BoardId | null;
  /** How often play may go on after a pause, and still rank. */
  pausesAllowed: number;
  /** The look that the first of the chosen computer snakes asks for. */
  rivalLook?: Look;
}

export const UNRANKED: Terms = { ranked: false, board: null, pausesAllowed: 0 };

export interface StartOptions {
  /** The ids of the only players who take part. The rest keep their seats, and watch. */
  entrants?: readonly string[];
  /** Whether its player has asked to try again, and so needs hardly any countdown. */
  isRetry?: boolean;
}

export interface MatchSpec extends Terms, StartOptions {
  /** The game that the match is listed as. */
  preset: PresetId;
  settings: Settings;
  seed: number;
  /** The challenge that it is an attempt at, if any. */
  challenge?: Challenge | null;
}

export function specFor(
  { preset, settings, challenge }: Pick<MatchSpec, "preset" | "settings" | "challenge">,
  terms: Terms,
  seed: number,
  options: StartOptions = {},
): MatchSpec {
  return { preset, settings: { ...settings, ...MENDED }, seed, challenge, ...terms, ...options };
}

/** How one snake did. `bot` is true for outside programs as well as computer snakes. */
export interface Finisher extends PlacedResult, Honours {
  /** Its player's identity, or `null` for a computer snake. */
  identity: string | null;
  /** Whether a stand-in steered it for longer than a reload takes. */
  assisted: boolean;
  /** Why the score does not go on the board, or `null` if it does. */
  unranked: Unranked | null;
}

export interface MatchResult {
  id: string;
  spec: MatchSpec;
  /** The replay's log. */
  log: Uint8Array;
  /** False if the match was stopped, or everyone left. */
  finished: boolean;
  company: Company;
  /** Winners first, then by score. */
  finishers: Finisher[];
  /** Whose each snake was, also those that have no result. */
  cast?: { id: string; identity: string | null }[];
  /** By id, of those who stayed to the end. */
  looks: Record<string, Look>;
}
