// What sets one computer snake apart from another in Nests.
import type { Style, Temperament } from "../../bots/model/styles.ts";
import type { BotLevel } from "../../rules/setting-values.ts";

export interface Traits {
  /** The chance, in each move, that it goes straight on unless something is right in front of it. */
  daydreaming: number;
  /** The chance, in each move, that it takes no notice of where rivals may go next. */
  carelessness: number;
  /** The load that it takes home from anywhere. It banks a smaller one if its nest is near. */
  fullLoad: number;
  /** The least that a rival nest must hold to tempt it. */
  temptedBy: number;
  /** It starts a raid that the nearest defender could reach this many moves before it does. */
  daring: number;
  /** It comes to defend when a rival is within this many moves of its nest. */
  watchfulness: number;
  /** Whether it leaves a fruit to whoever is nearer, and prefers a heap. */
  readsRaces: boolean;
  /** Whether it boosts, to catch a raider or to get away. */
  sprints: boolean;
}

const LEVEL_TRAITS: Record<BotLevel, Traits> = {
  easy: {
    daydreaming: 0.55,
    carelessness: 0.85,
    fullLoad: 4,
    temptedBy: 15,
    daring: -4,
    watchfulness: 1,
    readsRaces: false,
    sprints: false,
  },
  medium: {
    daydreaming: 0.25,
    carelessness: 0.4,
    fullLoad: 6,
    temptedBy: 6,
    daring: 0,
    watchfulness: 6,
    readsRaces: false,
    sprints: false,
  },
  hard: {
    daydreaming: 0.1,
    carelessness: 0.15,
    fullLoad: 8,
    temptedBy: 4,
    daring: 0,
    watchfulness: 10,
    readsRaces: true,
    sprints: false,
  },
  expert: {
    daydreaming: 0,
    carelessness: 0,
    fullLoad: 8,
    temptedBy: 4,
    daring: 0,
    watchfulness: 14,
    readsRaces: true,
    sprints: true,
  },
};

/** A forager makes long trips, a hunter raids on a slimmer chance, and a wall-hugger minds the nest. */
const QUIRKS: Record<Temperament, (traits: Traits) => Partial<Traits>> = {
  forager: ({ fullLoad }) => ({ fullLoad: 1.5 * fullLoad }),
  hunter: ({ daring }) => ({ daring: daring + 4 }),
  "wall-hugger": ({ watchfulness }) => ({ watchfulness: 1.5 * watchfulness }),
};

/** A stand-in takes care of its player's load, and gambles nothing on a raid. */
const STAND_IN: Traits = { ...LEVEL_TRAITS.medium, carelessness: 0, fullLoad: 3, temptedBy: Infinity };

export function traitsOf({ level, temperament, isStandIn }: Style): Traits {
  const traits = isStandIn ? STAND_IN : LEVEL_TRAITS[level];
  return temperament ? { ...traits, ...QUIRKS[temperament](traits) } : traits;
}
