// How an `adaptive` snake keeps a game close, for a beginner and a strong player alike.
import { POINTS_PER_FRUIT } from "../rules/scoring.ts";
import { BOT_LEVELS, type BotLevel } from "../rules/setting-values.ts";
import type { Game, Snake, Tally } from "../rules/state.ts";
import { styleOf } from "./characters.ts";
import type { Style, Temperament } from "./model/styles.ts";

/** The lead in score that is worth one level: this many points or this share of the score, whichever is more. */
const LEVEL_GAP = { points: 5 * POINTS_PER_FRUIT, share: 0.2 };
/** The same between teams, in points. It is small, because a team never eases off altogether. */
const TEAM_GAP = { points: 4, share: 0.04 };

/** The share of the best person's score that rivals aim for. It falls by `step` from one to the next, down to `least`. */
const AIM = { first: 0.98, step: 0.12, least: 0.6 };

/**
 * How far the best person is ahead of this snake, in rounds or in `LEVEL_GAP`s. It is negative if they trail. Where a
 * game's own rules keep the teams' scores, a snake's own says little, so it compares its team with people's on other teams.
 */
function personsLead({ snakes, settings, teams, mode }: Game, bot: Snake): number {
  const byTeam = !!mode?.keepsScore && bot.team !== null;
  const tallyOf = (snake: Snake): Tally => (byTeam && teams[snake.team as number]) || snake;
  const own = tallyOf(bot);
  const { points, share } = byTeam ? TEAM_GAP : LEVEL_GAP;
  const leads = snakes
    .filter((snake) => !snake.bot && tallyOf(snake) !== own)
    .map(tallyOf)
    .map(({ score, wins }) => {
      const gap = Math.max(points, share * Math.max(score, own.score));
      return settings.winBy === "last-alive" ? wins - own.wins : (score - own.score) / gap;
    });
  return leads.length > 0 ? Math.max(...leads) : 0;
}

/** Medium, and one level harder or easier for each round or `LEVEL_GAP` by which the best person leads or trails. */
export function adaptedLevel(game: Game, bot: Snake): BotLevel {
  const index = BOT_LEVELS.indexOf("medium") + Math.round(personsLead(game, bot));
  return BOT_LEVELS[Math.max(0, Math.min(BOT_LEVELS.length - 1, index))] as BotLevel;
}

/** Whether the snake has the points that it aims for. It goes on scoring a little by chance, so none aims to be ahead. */
function isSatisfied({ snakes }: Game, bot: Snake): boolean {
  const people = snakes.filter((snake) => !snake.bot);
  const order = snakes.filter((snake) => snake.bot).indexOf(bot);
  const share = Math.max(AIM.least, AIM.first - order * AIM.step);
  return people.length > 0 && people.every(({ score }) => bot.score > share * score);
}

export function adaptedStyle(game: Game, bot: Snake, temperament: Temperament): Style {
  const style = styleOf(adaptedLevel(game, bot), temperament);
  const { winBy, hunger, teams } = game.settings;
  // Even an easy snake outscores a beginner, so one that has enough points stops looking for fruit.
  const easesOff = winBy === "score" && hunger === null && teams === null && isSatisfied(game, bot);
  return easesOff ? { ...style, appetite: 0, aggression: 0, pursuit: 0, eagerness: 0 } : style;
}
