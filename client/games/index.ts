// The art of each game in shared/games. Their words are listed in `text.ts`.
import { MODE_IDS, type ModeId, modeIdOf } from "../../shared/games/index.ts";
import { PRESET_IDS, type PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Part } from "../../shared/rules/state.ts";
import type { ModeArt } from "../board/mode-art.tsx";
import type { Costume } from "../board/snake.ts";
import { hordeArt } from "./horde/art.tsx";

export const MODE_ART: Record<ModeId, ModeArt> = { horde: hordeArt };

/** All the games, in the order that the page offers them. */
export const GAME_ORDER = [...new Set<PresetId>(["frenzy", ...MODE_IDS, ...PRESET_IDS])];

/** The art of the game that these settings turn on, if any. */
export function modeArtOf(settings: Settings): ModeArt | undefined {
  const id = modeIdOf(settings);
  return id && MODE_ART[id];
}

export const COSTUMES = new Map<Part | null, Costume>(
  Object.values<ModeArt>(MODE_ART).flatMap(({ costumes = {} }) => Object.entries(costumes)),
);
