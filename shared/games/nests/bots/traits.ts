// What sets one computer snake apart from another in Nests.
import type { Style, Temperament } from "../../../bots/model/styles.ts";
import type { BotLevel } from "../../../rules/setting-values.ts";

export interface Traits {
  /** The chance, in each move, that it goes straight on unless something is right in front of it. */
  daydreaming: number;
  /** The chance, in each move, that it takes no notice of where rivals may go next. */
  carelessness: number;
  /** How many moves away it notices fruit. */
  sight: number;
  /** Whether it prefers a heap of fruit, and passes over one that a rival will reach first. */
  readsRaces: boolean;
  /** The load that it takes home from anywhere. It banks a smaller one if its nest is near. */
  fullLoad: number;
  raids: boolean;
  /** It starts a raid although a defender is up to this many moves nearer to the nest. */
  daring: number;
  defends: boolean;
  /** It comes home when a rival is within this many moves of its nest, or else in its yard. */
  watchfulness: number;
  /** When it boosts: never, on raids and in a dash for home, or also on the free fuel from its meals. */
  boosts: "never" | "in-need" | "freely";
}

const MEDIUM: Traits = {
  daydreaming: 0.35,
  carelessness: 0.4,
  sight: Infinity,
  readsRaces: false,
  fullLoad: 9,
  raids: true,
  daring: 3,
  defends: true,
  watchfulness: 2,
  boosts: "in-need",
};

const HARD: Traits = {
  ...MEDIUM,
  daydreaming: 0.1,
  carelessness: 0.15,
  readsRaces: true,
  fullLoad: 14,
  watchfulness: 3,
};

const LEVEL_TRAITS: Record<BotLevel, Traits> = {
  easy: {
    ...MEDIUM,
    daydreaming: 0.7,
    carelessness: 0.85,
    sight: 7,
    fullLoad: 2,
    daring: -6,
    watchfulness: 0,
    boosts: "never",
  },
  medium: MEDIUM,
  hard: HARD,
  expert: { ...HARD, daydreaming: 0, carelessness: 0, boosts: "freely" },
};

/** A forager makes long trips, a hunter raids on a slimmer chance, and a wall-hugger minds the nest. */
const QUIRKS: Record<Temperament, (traits: Traits) => Partial<Traits>> = {
  forager: ({ fullLoad }) => ({ fullLoad: 1.5 * fullLoad }),
  hunter: ({ daring }) => ({ daring: daring + 4 }),
  "wall-hugger": ({ watchfulness }) => ({ watchfulness: 1.5 * watchfulness }),
};

/** A stand-in takes care of its player's load, and gambles none of it. */
const STAND_IN: Traits = {
  ...MEDIUM,
  daydreaming: 0,
  carelessness: 0,
  sight: 6,
  fullLoad: 3,
  raids: false,
  boosts: "never",
};

export function traitsOf({ level, temperament, isStandIn, traits }: Style): Traits {
  const usual = isStandIn ? STAND_IN : LEVEL_TRAITS[level];
  return { ...usual, ...(temperament && QUIRKS[temperament](usual)), ...traits };
}
