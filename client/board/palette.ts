import type { Colour, Emote, Look, Pattern } from "../../shared/protocol/constants.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { msg } from "../../shared/words.ts";

export type ThemeName = "light" | "dark" | "retro";

/** After Okabe and Ito's palette for colour-blind readers, lifted to show on a dark board. */
export const SNAKE_COLOURS: Record<Colour, string> = {
  orange: "#f5a623",
  sky: "#62c0f5",
  green: "#12b88a",
  yellow: "#f3e850",
  pink: "#e68fc0",
  blue: "#4178ee",
  red: "#e35f22",
  silver: "#d5dae0",
};

/** The shape of a head, as an SVG path in cells for one that faces right, and as a character for the retro theme. */
type Crest = readonly [path: string, glyph: string];

const ROUND: Crest = ["", ""];
const SQUARE: Crest = ["M-.47-.47h.94v.94h-.94z", "H"];
const EARS: Crest = ["M-.2-.72a.22.22 0 1 0 .01 0zM-.2.28a.22.22 0 1 0 .01 0z", "Q"];
const FINS: Crest = ["M.1-.46L-.7-.74-.4 0-.7.74.1.46z", "Y"];

/** A head's shape tells its colour to those who cannot see it. Of the two that share a shape, one is much the lighter. */
export const CRESTS: Record<Colour, Crest> = {
  orange: ROUND,
  blue: ROUND,
  sky: FINS,
  red: FINS,
  yellow: SQUARE,
  green: SQUARE,
  silver: EARS,
  pink: EARS,
};

export interface BoardColours {
  floor: string;
  floorAlt: string;
  /** A path to repeat faintly over the floor. See `grounds.ts`. */
  motif?: string;
  wall: string;
  wallTop: string;
  outline: string;
  /** The outline of the player's own snake. */
  own: string;
  /** For marks on the floor that nothing can hit. */
  faint: string;
  warning: string;
  food: string;
}

export const BOARD_COLOURS: Record<ThemeName, BoardColours> = {
  dark: {
    floor: "#14282b",
    floorAlt: "#172e31",
    wall: "#34585c",
    wallTop: "#467176",
    outline: "#071214",
    own: "#ffffff",
    faint: "#d5e6ea",
    warning: "#ffb020",
    food: "#ff4d5e",
  },
  light: {
    floor: "#e4efcf",
    floorAlt: "#dce9c3",
    wall: "#4f7050",
    wallTop: "#6a8d68",
    outline: "#22382b",
    own: "#ffffff",
    faint: "#22382b",
    warning: "#c2410c",
    food: "#e5293f",
  },
  retro: {
    floor: "#030a05",
    floorAlt: "#14401f",
    wall: "#2fa84f",
    wallTop: "#2fa84f",
    outline: "#030a05",
    own: "#ffffff",
    faint: "#d5e6ea",
    warning: "#ffb020",
    food: "#ff6b6b",
  },
};

interface Team extends Look {
  name: string;
  symbol: string;
}

/** Teams differ in pattern and symbol as well as colour. */
const TEAMS: Team[] = [
  { name: msg("Tigers"), symbol: "▲", colour: "orange", pattern: "stripes" },
  { name: msg("Sharks"), symbol: "●", colour: "sky", pattern: "dots" },
  { name: msg("Dragons"), symbol: "■", colour: "green", pattern: "spine" },
  { name: msg("Flamingos"), symbol: "◆", colour: "pink", pattern: "bands" },
];

export const teamOf = (index: number): Team => TEAMS[index] as Team;

export function lookOf(owner: Look & { team?: number | null }): Look {
  return typeof owner.team === "number" ? teamOf(owner.team) : owner;
}

export const skinOf = (owner: Parameters<typeof lookOf>[0]): string => SNAKE_COLOURS[lookOf(owner).colour];

/** How a pattern is drawn: as a dashed line along the body, measured in cells. */
export interface Marking {
  dash: number[];
  width: number;
  cap: "butt" | "round";
  ink: string;
  /** The pattern in the retro theme. */
  glyph: string;
}

const DARK = "rgb(10 20 25 / 0.55)";
const LIGHT = "rgb(255 255 255 / 0.9)";

export const MARKINGS: Record<Pattern, Marking> = {
  plain: { dash: [], width: 0, cap: "butt", ink: DARK, glyph: "o" },
  stripes: { dash: [0.18, 0.42], width: 0.66, cap: "butt", ink: DARK, glyph: "=" },
  dots: { dash: [0, 0.75], width: 0.34, cap: "round", ink: DARK, glyph: "8" },
  spine: { dash: [], width: 0.17, cap: "round", ink: DARK, glyph: "+" },
  dashes: { dash: [0.5, 0.6], width: 0.24, cap: "round", ink: LIGHT, glyph: "x" },
  bands: { dash: [0.9, 1.1], width: 0.66, cap: "butt", ink: DARK, glyph: "%" },
};

const PORTAL_COLOURS = ["#19d3c5", "#b583ff", "#ff9b3d", "#5c9dff", "#f56fd6"];

/** A pair is told by its number. Its colour only helps. */
export const portalColour = (label: number): string =>
  PORTAL_COLOURS[(label - 1) % PORTAL_COLOURS.length] as string;

/** The character for a snake's head, in the retro theme and the terminal. */
export const HEAD_GLYPHS: Record<Direction, string> = { up: "^", right: ">", down: "v", left: "<" };

export const EMOJI: Record<Emote, string> = {
  wave: "👋",
  laugh: "😂",
  wow: "😮",
  cry: "😭",
  fire: "🔥",
  "good-game": "🤝",
};

export const BOARD_FONT = 'ui-rounded, "SF Pro Rounded", Nunito, Inter, system-ui, sans-serif';
export const RETRO_FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
