import { msg } from "../words.ts";

/** Apart from the presets, so that the page can name a game without loading every game's settings and map. */
export const PRESET_NAMES = {
  arena: msg("Arena"),
  survival: msg("Survival"),
  teams: msg("Teams"),
  blockade: msg("Blockade"),
  duel: msg("Duel"),
  classic: msg("Classic"),
  arcade: msg("Arcade"),
  wraparound: msg("Wraparound"),
  garden: msg("Garden"),
  frenzy: msg("Frenzy"),
  horde: msg("Horde"),
};
