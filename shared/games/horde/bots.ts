// How the horde plays. It starts clumsy, and each wave hunts harder and falls for fewer tricks.

import { LEVEL_STYLES, type Style } from "../../bots/model/styles.ts";
import type { Game, Snake } from "../../rules/state.ts";
import type { ModeBots } from "../mode.ts";
import type { Horde } from "./state.ts";

/** The wave by which the horde has all its cunning. */
const FULL_CUNNING_WAVE = 14;
/** From this wave on, every other raider boosts to cut a friend off. */
const FIRST_BOOSTING_WAVE = 6;

function hordeStyle({ modeState: horde }: Game<Horde>, { part, slot }: Snake): Style {
  const wave = horde.number;
  const cunning = Math.min(1, (wave - 1) / (FULL_CUNNING_WAVE - 1));
  const between = (first: number, last: number): number => first + (last - first) * cunning;
  const isGiant = part === "giant";
  return {
    ...LEVEL_STYLES.medium,
    sight: isGiant ? LEVEL_STYLES.medium.sight : between(40, 200),
    carelessness: between(0.8, 0.2),
    daydreaming: between(0.35, 0),
    slowness: between(0.95, 0.35),
    appetite: between(0.4, 0.1),
    caution: between(0.3, 1),
    aggression: between(0.5, 3),
    pursuit: isGiant ? 0.8 : between(0.25, 0.8),
    eagerness: !isGiant && wave >= FIRST_BOOSTING_WAVE && slot % 2 === 0 ? 1 : 0,
  };
}

export const hordeBots: ModeBots<Horde> = { styleOf: hordeStyle };
