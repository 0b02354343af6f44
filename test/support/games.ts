import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { solve } from "../../shared/bots/search/solve.ts";
import { addSnake, createGame, startRound } from "../../shared/rules/game.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { resolveSettings } from "../../shared/rules/resolve-settings.ts";
import { step } from "../../shared/rules/step.ts";

export const settingsOf = (preset, overrides = {}) => resolveSettings(PRESETS[preset].settings, overrides);

function entrants(settings, people, bots = 0) {
  return Array.from({ length: people + bots }, (_, index) => ({
    id: `s${String(index).padStart(2, "0")}`,
    bot: index >= people,
    team: settings.teams === null ? null : index % settings.teams,
  }));
}

/** A game at the start of its first round. */
export function newGame(
  preset,
  { seed = 1, people = 1, computers = 0, order = (all) => all, ...overrides } = {},
) {
  const game = createGame(settingsOf(preset, overrides), seed);
  for (const entrant of order(entrants(game.settings, people, computers))) addSnake(game, entrant);
  startRound(game);
  return game;
}

/** Returns a function that plays one tick with every snake steered by the computer, and starts rounds as needed. */
export function autoplay(game, seed, styleOf = () => LEVEL_STYLES[game.settings.botLevel]) {
  const driver = new BotDriver(game, seed);
  return () => {
    game.events = [];
    if (game.outcome) return startRound(game);
    const problem = driver.problem(styleOf);
    driver.steer(styleOf, problem && solve(problem));
    step(game);
  };
}
