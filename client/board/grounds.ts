// Each game's ground: a tint for its floor and walls, and a faint motif. The retro theme has one ground for all.
import type { PresetId } from "../../shared/rules/presets.ts";
import { BOARD_COLOURS, type BoardColours, type ThemeName } from "./palette.ts";

/** The motif is an SVG path, stroked in a square of 8 that covers two cells by two. */
type Ground = [hue: number, saturation: number, motif: string];

/** Arena has the plain lawn, and Turf and Nests paint their own. */
const GROUNDS: Partial<Record<PresetId, Ground>> = {
  survival: [32, 40, "M1 3l1-1 1 1M5 7l1-1 1 1"],
  teams: [150, 35, "M0 0h8"],
  blockade: [215, 45, "M0 0h8M0 4h8M0 0v8M4 0v8"],
  duel: [12, 30, "M2 1l1 1-1 1-1-1z"],
  classic: [65, 30, ""],
  arcade: [305, 30, "M3 4h2M4 3v2"],
  wraparound: [192, 55, "M0 4q2-2 4 0t4 0"],
  garden: [105, 40, "M1 2l1 1V1m0 2l1-1"],
  frenzy: [258, 40, "M1 3l2-2M5 7l2-2"],
  horde: [350, 12, "M1 1l2 1v2l2 1"],
};

/** In percent. Every ground has the same, so that what lies on one shows on all. */
const LIGHTNESS = { light: [91, 88, 36, 46], dark: [11, 13, 27, 36] };

export function groundOf(preset: PresetId | undefined, theme: ThemeName): BoardColours {
  const ground = preset && GROUNDS[preset];
  if (!ground || theme === "retro") return BOARD_COLOURS[theme];
  const [hue, saturation, motif] = ground;
  const tints = LIGHTNESS[theme].map((lightness) => `hsl(${hue} ${saturation}% ${lightness}%)`);
  const [floor, floorAlt, wall, wallTop] = tints as [string, string, string, string];
  return { ...BOARD_COLOURS[theme], floor, floorAlt, wall, wallTop, motif };
}
