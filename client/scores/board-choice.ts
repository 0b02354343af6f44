import { COMPANIES, PERIODS } from "../../shared/protocol/records.ts";
import { DEFAULT_PRESET, PRESET_IDS, PRESETS, rankedSpeeds } from "../../shared/rules/presets.ts";
import type { BoardChoice } from "../platform/paths.ts";

/** The board that an address names. Whatever it leaves out or gets wrong has a default. */
export function readBoardChoice(search: string): BoardChoice {
  const query = new URLSearchParams(search);
  const named = <T>(name: keyof BoardChoice, options: readonly T[]): T | undefined =>
    options.find((option) => String(option) === query.get(name));
  const preset = named("preset", PRESET_IDS) ?? DEFAULT_PRESET;
  return {
    preset,
    tickMs: named("tickMs", rankedSpeeds(preset)) ?? PRESETS[preset].settings.tickMs,
    period: named("period", PERIODS) ?? "all",
    company: named("company", COMPANIES) ?? "alone",
  };
}
