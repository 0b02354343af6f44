import type { BotLevel } from "../../rules/setting-values.ts";

export const TEMPERAMENTS = ["forager", "hunter", "wall-hugger"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** How a computer snake weighs a move. */
export interface Style {
  /** Who is playing, for a game that steers its computer snakes itself. A stand-in counts as `medium`. */
  level: BotLevel;
  temperament?: Temperament;
  isStandIn?: boolean;
  /** Replaces some of the traits that such a game gives the level, to measure what they are worth. */
  traits?: object;
  /** Its budget for each move, in cells that a search would visit; 0 for no search. */
  work: number;
  /** Whether it suits its aims to the game's rules, and may use the trained networks. Others play every game alike. */
  isMaster: boolean;
  /** How many cells it looks at when it has no search, or the search's answer is late. A long snake looks further. */
  sight: number;
  /** The chance, each tick, that it takes no notice of where rivals may go next. */
  carelessness: number;
  /** The chance, each tick, that it goes straight on unless something is right in front of it. */
  daydreaming: number;
  /** How strongly it is drawn to food. Below 0, it steps around food. */
  appetite: number;
  /** How much it values the free cells that it can reach first. */
  caution: number;
  /** How much it values taking free cells from the nearest rival. */
  aggression: number;
  /** How strongly it is drawn to the nearest rival. */
  pursuit: number;
  /** How strongly it is drawn to the board's edge. */
  edgePull: number;
  /** How much of a prize's worth it will spend on boosting to it; 0 for a snake that never boosts. */
  eagerness: number;
  /** The chance that it runs into a foe who has only just cut across its way. */
  slowness: number;
}

const PLAIN: Style = {
  level: "medium",
  work: 0,
  isMaster: false,
  sight: 400,
  carelessness: 0,
  daydreaming: 0,
  appetite: 1,
  caution: 2,
  aggression: 1.5,
  pursuit: 0,
  edgePull: 0,
  eagerness: 1,
  slowness: 0,
};

export const LEVEL_STYLES: Record<BotLevel, Style> = {
  easy: {
    ...PLAIN,
    level: "easy",
    sight: 12,
    carelessness: 0.85,
    daydreaming: 0.4,
    caution: 0.2,
    aggression: 0,
    eagerness: 0.3,
  },
  medium: { ...PLAIN, carelessness: 0.15 },
  hard: { ...PLAIN, level: "hard", work: 6000 },
  expert: { ...PLAIN, level: "expert", work: 300_000, isMaster: true },
};

/** Steers for a player who is away. It only stays alive. */
export const STAND_IN_STYLE: Style = {
  ...PLAIN,
  isStandIn: true,
  sight: 1200,
  appetite: -1,
  caution: 4,
  aggression: 0,
  eagerness: 0,
};

const HURRIED_SIGHT = 60;

/** The same style looking at fewer cells, for a server whose ticks are running late. */
export function hurried(style: Style): Style {
  return { ...style, sight: Math.min(style.sight, HURRIED_SIGHT) };
}
