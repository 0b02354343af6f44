// What goes into a match and what comes out of it, both as plain data.
import type { Challenge } from "../../../shared/protocol/challenge.ts";
import type { Company, Honours, PlacedResult, Unranked } from "../../../shared/protocol/records.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import { isRanked } from "../../../shared/rules/ranking.ts";
import { MENDED } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";

/** Names a score board, apart from its period and company. */
export interface BoardId {
  preset: PresetId;
  tickMs: number;
}

export interface MatchSpec {
  /** The game that the match is listed as. */
  preset: PresetId;
  settings: Settings;
  seed: number;
  /** The score board that it counts for, if any. */
  board: BoardId | null;
  /** The challenge that it is an attempt at, if any. */
  challenge?: Challenge | null;
  /** The ids of the only players who take part. The rest keep their seats, and watch. */
  entrants?: readonly string[];
  /** Whether its player has asked to try again, and so needs hardly any countdown. */
  isRetry?: boolean;
}

/** The day whose board a match counts for, if any. */
export const rankedDayOf = ({ challenge }: Pick<MatchSpec, "challenge">): string | null =>
  challenge?.kind === "daily" && !challenge.late ? challenge.day : null;

/** A match of a preset, which counts for the preset's board unless the settings have changed its rules. */
export function specFor(
  { preset, settings, challenge }: Pick<MatchSpec, "preset" | "settings" | "challenge">,
  seed: number,
): MatchSpec {
  const board = !challenge && isRanked(preset, settings) ? { preset, tickMs: settings.tickMs } : null;
  return { preset, settings: { ...settings, ...MENDED }, seed, board, challenge };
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
}
