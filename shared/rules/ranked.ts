import { PRESETS, type PresetId } from "./presets.ts";
import { SPEEDS_MS } from "./setting-values.ts";
import type { Settings } from "./settings.ts";

/** The speeds at which a preset has score boards: its own, and the named ones. */
export function rankedSpeeds(preset: PresetId): number[] {
  return [...new Set([PRESETS[preset].settings.tickMs, ...Object.values(SPEEDS_MS)])];
}

/** Scores compare only under the same rules, so any change but one of those speeds leaves a match unranked. */
export function isRanked(preset: PresetId, settings: Settings): boolean {
  // Waiting in a lobby first changes nothing in the game.
  const own = { ...PRESETS[preset].settings, tickMs: settings.tickMs, autoStart: settings.autoStart };
  const names = Object.keys(own) as (keyof Settings)[];
  return (
    rankedSpeeds(preset).includes(settings.tickMs) &&
    names.every((name) => JSON.stringify(own[name]) === JSON.stringify(settings[name]))
  );
}
