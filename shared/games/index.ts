// The games that bring rules of their own. The core reaches them only through this list, and that in `engine.ts`.
import { RANGES } from "../rules/setting-values.ts";
import type { Settings } from "../rules/settings.ts";
import type { Part, Snake } from "../rules/state.ts";
import { horde } from "./horde/index.ts";
import type { Mode, PartBadge } from "./mode.ts";
import { nests } from "./nests/index.ts";
import { turf } from "./turf/index.ts";

/** By the id of each one's preset. Add to the end: the order is part of the delta format. */
const LIST = { horde, nests, turf };

export type ModeId = keyof typeof LIST;
export const MODES: Record<ModeId, Mode> = LIST;
export const MODE_IDS = Object.keys(MODES) as ModeId[];
export const ALL_MODES: readonly Mode[] = Object.values(MODES);

/** The game that these settings turn on, if any. */
export const modeOf = (settings: Settings): Mode | undefined =>
  ALL_MODES.find(({ setting }) => settings[setting]);

export const modeIdOf = (settings: Settings): ModeId | undefined =>
  MODE_IDS.find((id) => MODES[id] === modeOf(settings));

export const isCooperative = (settings: Settings): boolean => !!modeOf(settings)?.isCooperative;

export const mostSeatsIn = (settings: Settings): number =>
  modeOf(settings)?.mostSeats ?? RANGES.maxPlayers[1];

/** Every kind of seatless snake. */
export const PART_BADGES = new Map<Part | null, PartBadge>(
  ALL_MODES.flatMap(({ parts = {} }) => Object.entries(parts)),
);

/** Whether this snake of a game or a snapshot is of a kind whose deaths are no news. */
export function isMinorIn(
  { snakes }: { snakes: readonly Pick<Snake, "id" | "part">[] },
  id: string,
): boolean {
  return snakes.some((snake) => snake.id === id && PART_BADGES.get(snake.part)?.isMinor);
}
