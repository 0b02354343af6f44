import { PRESET_IDS, type PresetId } from "../../shared/rules/presets.ts";

/** The games in the order that the page offers them. */
export const GAME_ORDER: PresetId[] = [...new Set<PresetId>(["frenzy", "horde", ...PRESET_IDS])];
