// How each pickup and effect is shown, on the board, in the HUD and in the terminal.
import type { Pickup } from "../../shared/rules/setting-values.ts";
import type { EffectKind } from "../../shared/rules/state.ts";
import { msg } from "../../shared/words.ts";

export interface PickupIcon {
  /** An SVG path to fill, in a box of 24 by 24. */
  path: string;
  /** It is light, so it is paired with a dark one such as `ICON_GROUND`. */
  colour: string;
  name: string;
  /** Its character in the retro theme and the terminal. */
  glyph: string;
}

export const ICON_GROUND = "#10202a";

export const PICKUP_ICONS: Record<Pickup, PickupIcon> = {
  ghost: {
    path: "M3 23V10a9 9 0 0 1 18 0v13l-4.5-4-4.5 4-4.5-4zM8.5 7a2 2.5 0 1 0 .1 0zM15.5 7a2 2.5 0 1 0 .1 0z",
    colour: "#e4dcff",
    name: msg("Ghost"),
    glyph: "G",
  },
  shield: {
    path: "M12 1l9 3v8q0 7-9 11-9-4-9-11V4zM12 4v16q6.5-3 6.5-8V6z",
    colour: "#6fd6ff",
    name: msg("Shield"),
    glyph: "S",
  },
  magnet: {
    path: "M2.5 8.5H9V13a3 3 0 0 0 6 0V8.5h6.5V13a9.5 9.5 0 0 1-19 0zM2.5 2H9v4.5H2.5zM15 2h6.5v4.5H15z",
    colour: "#ff8f9c",
    name: msg("Magnet"),
    glyph: "U",
  },
  slow: {
    path: "M0 21l3-4h14V9l-2-5h2l2.5 4L22 4h2l-2 5v7q0 5-5 5zM9 3a6.5 6.5 0 1 1-.1 0zM9 6a3.5 3.5 0 1 0 .1 0zM9 7.7a1.8 1.8 0 1 1-.1 0z",
    colour: "#9df09a",
    name: msg("Slow"),
    glyph: "Z",
  },
  golden: {
    path: "M12 0l3.5 7.6 8.3 1-6.1 5.6 1.6 8.2-7.3-4.1-7.3 4.1 1.6-8.2L.2 8.6l8.3-1z",
    colour: "#ffd23e",
    name: msg("Golden"),
    glyph: "*",
  },
};

export const EFFECT_ICONS: Record<EffectKind, PickupIcon> = {
  ghost: PICKUP_ICONS.ghost,
  shield: PICKUP_ICONS.shield,
  magnet: PICKUP_ICONS.magnet,
  slowed: { ...PICKUP_ICONS.slow, name: msg("Slowed") },
  spared: {
    path: "M11 1L8 9l4 4-2 10q-8-4-8-11V4zM14 1l8 3v8q0 7-9 11l2.5-11-4-4z",
    colour: "#ffffff",
    name: msg("Spared"),
    glyph: "!",
  },
};
