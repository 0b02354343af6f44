// `growsWithPlayers`: a board and food to suit the number of snakes.

import { formatMap, stretchMap, unformatMap } from "./game-map.ts";
import type { Size } from "./geometry.ts";
import { RANGES } from "./setting-values.ts";
import type { Settings } from "./settings.ts";

/** The settings' own board and food are for this many snakes, or fewer. */
export const USUAL_CROWD = 3;

/** The same game on a board that has grown to this size, with its map stretched to match. */
export function grownTo(settings: Settings, { width, height }: Size): Settings {
  if (!settings.growsWithPlayers || width < settings.width || height < settings.height) return settings;
  if (width === settings.width && height === settings.height) return settings;
  const map = settings.map && formatMap(stretchMap(unformatMap(settings.map), { width, height }));
  return { ...settings, width, height, map };
}

/** The settings for a round of this many snakes, in which each has as much floor and food as in the usual crowd. */
export function fitToCrowd(settings: Settings, snakes: number): Settings {
  if (!settings.growsWithPlayers || snakes <= USUAL_CROWD) return settings;
  const growth = snakes / USUAL_CROWD;
  const area = settings.width * settings.height * growth;
  const side = (cells: number): number => Math.min(RANGES.width[1], Math.round(cells));
  // Where one side can grow no further, the other makes up for it.
  const width = side(area / side(settings.height * Math.sqrt(growth)));
  const size = {
    width: Math.max(settings.width, width),
    height: Math.max(settings.height, side(area / width)),
  };
  const foodCount = Math.min(RANGES.foodCount[1], Math.round(settings.foodCount * growth));
  return { ...grownTo(settings, size), foodCount };
}
