// Which matches count for a score board.

import { modeOf } from "../games/index.ts";
import { PRESETS, type PresetId } from "./presets.ts";
import { MENDED, SPEEDS_MS } from "./setting-values.ts";
import type { Settings } from "./settings.ts";

/** Pausing after every move would turn the fastest game into a puzzle. */
export const MAX_RANKED_PAUSES = 3;
/** A longer one would be time enough to work the board out, so it counts as one too many. */
export const MAX_RANKED_PAUSE_MS = 60_000;

/** Settings that may differ from the preset's in a ranked match. Each speed has its own board, and help unranks one player. */
const FREE_SETTINGS: readonly string[] = ["tickMs", "autoStart", "helpingHands", ...Object.keys(MENDED)];

export function hasPoints(settings: Settings): boolean {
  const { foodCount, remains, killPoints, pickups } = settings;
  return (
    foodCount > 0 || remains || killPoints > 0 || pickups.includes("golden") || !!modeOf(settings)?.keepsScore
  );
}

export function hasBoards(preset: PresetId): boolean {
  const { settings } = PRESETS[preset];
  return hasPoints(settings) && !modeOf(settings)?.isUnranked;
}

/** The speeds at which a preset has score boards: its own, and the named ones. */
export function rankedSpeeds(preset: PresetId): number[] {
  return [...new Set([PRESETS[preset].settings.tickMs, ...Object.values(SPEEDS_MS)])];
}

/** The settings that must be alike for two scores to compare, as `[name, value in JSON]` in order of name. */
export function rankedSettings(settings: Settings): [name: string, json: string][] {
  return Object.entries(settings)
    .filter(([name]) => !FREE_SETTINGS.includes(name))
    .map(([name, value]): [string, string] => [name, JSON.stringify(value)])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Whether a match counts for the score boards. It must have its preset's own settings, at a ranked speed. */
export function isRanked(preset: PresetId, settings: Settings): boolean {
  return (
    hasBoards(preset) &&
    rankedSpeeds(preset).includes(settings.tickMs) &&
    String(rankedSettings(settings)) === String(rankedSettings(PRESETS[preset].settings))
  );
}
