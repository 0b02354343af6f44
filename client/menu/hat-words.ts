import { HAT_PRICES, type Price } from "../../shared/features/ladder/progress.ts";
import type { Hat } from "../../shared/protocol/constants.ts";
import { msg } from "../../shared/words.ts";
import { t } from "../words/t.ts";

export const HAT_NAMES: Record<Hat, string> = {
  party: msg("Party hat"),
  bow: msg("Hair bow"),
  cap: msg("Peaked cap"),
  cowboy: msg("Cowboy hat"),
  viking: msg("Horned helmet"),
  wizard: msg("Wizard’s hat"),
  sprout: msg("Sprout"),
  chef: msg("Chef’s hat"),
  top: msg("Top hat"),
};

const PRICES: Record<Price["in"], (count: number) => string> = {
  stars: (count) => t("{count, plural, one {# star} other {# stars}}", { count }),
  bronze: (count) => t("{count, plural, =1 {A daily medal} other {# daily medals}}", { count }),
  silver: (count) => t("{count, plural, one {# daily silver} other {# daily silvers}}", { count }),
  gold: (count) => t("{count, plural, one {# daily gold} other {# daily golds}}", { count }),
};

export const describePrice = (hat: Hat): string => PRICES[HAT_PRICES[hat].in](HAT_PRICES[hat].count);
