import { DEFAULT_PRESET, PRESETS } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { floorPerSeat } from "../../../shared/rules/starts.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";

export type Seats = Partial<Pick<Settings, "maxPlayers" | "bots">>;

/**
 * What a new room must change to play on this map: no more seats than its floor holds, and no more computer snakes
 * than leave its host a seat and a start. With more snakes than starts, the starts would not be used.
 */
export function seatsFor({ floorCount, starts }: Terrain): Seats {
  const usual = PRESETS[DEFAULT_PRESET].settings;
  const maxPlayers = Math.max(1, Math.floor(floorCount / floorPerSeat(usual.startLength)));
  const bots = Math.min(maxPlayers, starts.length || Infinity) - 1;
  return { ...(maxPlayers < usual.maxPlayers && { maxPlayers }), ...(bots < usual.bots && { bots }) };
}
