import { POINTS_PER_FRUIT } from "../rules/feeding.ts";
import { BOT_LEVELS, type BotLevel } from "../rules/setting-values.ts";
import type { Game, Snake } from "../rules/state.ts";

/** A gap in score worth one level: a few fruit, or a share of the score once that is more. */
const LEVEL_GAP = { fruit: 5, share: 0.2 };

/** Starts at medium. Each round, or clear gap in score, by which the best person leads is a level up; and so down. */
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
