// How long the parts of a cup last. The server keeps to these, and the page estimates by them.
import { isCooperative } from "../../games/index.ts";
import { PRESETS, type PresetId } from "../../rules/presets.ts";

/** How long each step between games lasts. */
export const BREAK_MS = { card: 7000, table: 7000, tableWithVote: 15_000 };
/** A game's share of the evening, with the break before it. */
export const SLOT_MS = 150_000;
export const COUNTDOWN_MS = 2400;
/** Where a crash puts a player out, nobody watches a round for longer than this. */
export const LONGEST_ROUND_MS = 45_000;
export const TYPICAL_ROUND_MS = 32_000;
export const ROUNDS = { inList: 3, most: 5 };

function typicalPlayMs(preset: PresetId): number {
  const { settings } = PRESETS[preset];
  const { lives, winBy, roundMs } = settings;
  if (lives === null || isCooperative(settings)) return roundMs ?? SLOT_MS;
  return winBy === "score" ? LONGEST_ROUND_MS : ROUNDS.inList * TYPICAL_ROUND_MS;
}

/** Roughly how long a host's own list of games takes, with its breaks. */
export function typicalListMinutes(list: readonly PresetId[]): number {
  const aroundMs = BREAK_MS.card + COUNTDOWN_MS + BREAK_MS.table;
  return Math.round(list.reduce((sum, preset) => sum + aroundMs + typicalPlayMs(preset), 0) / 60_000);
}
