// The best results of this browser, for the games and settings that the server does not rank.
import { hashNumbers } from "../../../shared/replay/hash.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import { rankedSettings } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { readStored, writeStored } from "../../platform/storage.ts";

export const MAX_OWN_BESTS = 40;
/** Who else plays does not make it another game. */
const LINE_UP: readonly string[] = ["bots", "botLevel", "characters", "maxPlayers"];

interface Kept {
  best: number;
  /** The latest match, and the best as it stood before it, so that a reload tells the same. */
  matchId: string;
  before: number;
}

/** Names one game as played from one seat at this screen. */
export function gameKey(preset: PresetId, settings: Settings, seat: number): string {
  const rules = rankedSettings(settings).filter(([name]) => !LINE_UP.includes(name));
  return `${preset} ${settings.tickMs} ${hashNumbers(new TextEncoder().encode(String(rules)))} ${seat}`;
}

/** Notes a match's result, and returns the best before that match, or 0. The games played longest ago are dropped. */
export function noteResult(key: string, matchId: string, result: number): number {
  const { [key]: stored, ...others } = readStored("localStorage", "bests");
  const kept: Partial<Kept> = Object(stored);
  const found = kept.matchId === matchId ? kept.before : kept.best;
  const before = typeof found === "number" ? found : 0;
  const latest: Kept = { best: Math.max(before, result), matchId, before };
  const games = [...Object.entries(others), [key, latest]];
  writeStored("localStorage", "bests", Object.fromEntries(games.slice(-MAX_OWN_BESTS)));
  return before;
}
