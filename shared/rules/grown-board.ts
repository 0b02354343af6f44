import { formatMap, stretchMap, unformatMap } from "./game-map.ts";
import type { Size } from "./geometry.ts";
import type { Settings } from "./settings.ts";

/** The same game on a board that has grown to this size, with its map stretched to match. */
export function grownTo(settings: Settings, { width, height }: Size): Settings {
  if (!settings.growsWithPlayers || width < settings.width || height < settings.height) return settings;
  if (width === settings.width && height === settings.height) return settings;
  const map = settings.map && formatMap(stretchMap(unformatMap(settings.map), { width, height }));
  return { ...settings, width, height, map };
}
