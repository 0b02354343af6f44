import { POINTS_PER_FRUIT } from "../rules/feeding.ts";
import { BOT_LEVELS, type BotLevel, CHARACTERS } from "../rules/setting-values.ts";
import type { Game, Snake } from "../rules/state.ts";
import { LEVEL_STYLES, type Style } from "./model/styles.ts";

export const TEMPERAMENTS = ["forager", "hunter", "wall-hugger"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export function temperamentOf(name: string): Temperament | undefined {
  return TEMPERAMENTS[CHARACTERS.indexOf(name) % TEMPERAMENTS.length];
}

/** Every character, with the host's picks first. */
export function callOrder(picks: readonly { name: string }[]): string[] {
  return [...new Set([...picks.map(({ name }) => name), ...CHARACTERS])];
}

export function styleOf(level: BotLevel, temperament: Temperament): Style {
  const style = LEVEL_STYLES[level];
  switch (temperament) {
    case "forager":
      return { ...style, appetite: 1.5, caution: style.caution / 2, aggression: style.aggression / 3 };
    case "hunter":
      return { ...style, appetite: 0.7, aggression: style.aggression * 2, pursuit: 0.35 };
    case "wall-hugger":
      return { ...style, appetite: 0.45, edgePull: 0.45 };
  }
}

/** The lead in score that is worth one level: this many fruit or this share of the score, whichever is more. */
const LEVEL_GAP = { fruit: 5, share: 0.2 };

/**
 * The level of an `adaptive` snake. It is medium, plus a level for each round or `LEVEL_GAP` by which the best
 * person leads it, or minus a level for each by which they trail.
 */
export function adaptedLevel({ snakes, settings }: Game, bot: Snake): BotLevel {
  const leads = snakes
    .filter((snake) => !snake.bot)
    .map(({ score, wins }) => {
      const gap = Math.max(LEVEL_GAP.fruit * POINTS_PER_FRUIT, LEVEL_GAP.share * Math.max(score, bot.score));
      return settings.winBy === "last-alive" ? wins - bot.wins : (score - bot.score) / gap;
    });
  const steps = leads.length > 0 ? Math.round(Math.max(...leads)) : 0;
  return BOT_LEVELS[
    Math.max(0, Math.min(BOT_LEVELS.length - 1, BOT_LEVELS.indexOf("medium") + steps))
  ] as BotLevel;
}
