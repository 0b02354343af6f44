import type { BotLevel } from "../rules/setting-values.ts";

/** How a computer snake weighs a move. */
export interface Style {
  /** Cells that it looks at for each move; a long snake looks further. */
  sight: number;
  /** The chance, each tick, that it takes no notice of where rivals may go next. */
  carelessness: number;
  /** The pull of food; below 0 it steps around food. */
  appetite: number;
  /** The worth of its own room. */
  caution: number;
  /** The worth of taking room from the nearest rival. */
  aggression: number;
}

export const LEVEL_STYLES: Record<BotLevel, Style> = {
  easy: { sight: 30, carelessness: 0.7, appetite: 1, caution: 0.2, aggression: 0 },
  medium: { sight: 400, carelessness: 0.15, appetite: 1, caution: 2, aggression: 1.5 },
  hard: { sight: 1200, carelessness: 0, appetite: 1, caution: 4, aggression: 4 },
  expert: { sight: 4000, carelessness: 0, appetite: 1, caution: 6, aggression: 6 },
};

/** Steers for a player who is away. It only stays alive. */
export const STAND_IN_STYLE: Style = {
  sight: 1200,
  carelessness: 0,
  appetite: -1,
  caution: 4,
  aggression: 0,
};
