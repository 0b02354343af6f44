// The art of each game in shared/games. Their words are listed in `text.ts`.
import { MODE_IDS, type ModeId, modeIdOf } from "../../shared/games/index.ts";
import { PRESET_IDS, type PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Part } from "../../shared/rules/state.ts";
import type { ModeArt, Poster } from "../board/mode-art.tsx";
import type { Costume } from "../board/snake.ts";
import { hordeArt } from "./horde/art.tsx";
import { nestsArt } from "./nests/art.tsx";
import { turfArt } from "./turf/art.tsx";

const MODE_ART: Record<ModeId, ModeArt> = { horde: hordeArt, nests: nestsArt, turf: turfArt };

/** All the games, in the order that the page offers them. */
export const GAME_ORDER = [...new Set<PresetId>(["frenzy", ...MODE_IDS, ...PRESET_IDS])];

/** The art of the game that these settings turn on, if any. */
export function modeArtOf(settings: Settings): ModeArt | undefined {
  const id = modeIdOf(settings);
  return id && MODE_ART[id];
}

export const MODE_POSTERS = Object.fromEntries(
  Object.entries<ModeArt>(MODE_ART).map(([id, { poster }]) => [id, poster]),
) as Record<ModeId, Poster>;

export const COSTUMES = new Map<Part | null, Costume>(
  Object.values<ModeArt>(MODE_ART).flatMap(({ costumes = {} }) => Object.entries(costumes)),
);
