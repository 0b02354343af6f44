/** Apart from the presets, so that the page can name a game without loading every game's settings and map. */
export const PRESET_NAMES = {
  arena: "Arena",
  survival: "Survival",
  teams: "Teams",
  blockade: "Blockade",
  duel: "Duel",
  classic: "Classic",
  arcade: "Arcade",
  wraparound: "Wraparound",
  garden: "Garden",
  frenzy: "Frenzy",
  horde: "Horde",
};
