// The helping hand that a host gives one player.
import { type Help, RANGES } from "./setting-values.ts";
import type { Settings } from "./settings.ts";

export function helpFor({ helpingHands }: Pick<Settings, "helpingHands">, id: string): Help | null {
  for (const hand of helpingHands) if (hand.id === id) return hand.help;
  return null;
}

/** For how many moves this snake may wait instead of crashing. */
export function graceOf(settings: Settings, id: string): number {
  return helpFor(settings, id) === "leeway" ? RANGES.graceTicks[1] : settings.graceTicks;
}
