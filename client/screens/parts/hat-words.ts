import { HAT_PRICES, type Price } from "../../../shared/ladder/progress.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";

export const HAT_NAMES: Record<Hat, string> = {
  party: "Party hat",
  bow: "Bow",
  cap: "Cap",
  cowboy: "Cowboy hat",
  viking: "Horned helmet",
  wizard: "Wizard’s hat",
  sprout: "Sprout",
  chef: "Chef’s hat",
  top: "Top hat",
};

const PRICES: Record<Price["in"], (count: number) => string> = {
  stars: (count) => `${count} stars`,
  bronze: (count) => (count === 1 ? "A daily medal" : `${count} daily medals`),
  silver: (count) => `${count} daily silvers`,
  gold: (count) => `${count} daily golds`,
};

export const describePrice = (hat: Hat): string => PRICES[HAT_PRICES[hat].in](HAT_PRICES[hat].count);
