import { createContext, runInContext } from "node:vm";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { solve } from "../../shared/bots/solve.ts";
import { modeBotsOf } from "../../shared/games/engine.ts";
import { addSnake, createGame, startRound } from "../../shared/rules/game.ts";
import { FRENZY_MAP } from "../../shared/rules/maps.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { resolveSettings } from "../../shared/rules/resolve-settings.ts";
import { PICKUPS } from "../../shared/rules/setting-values.ts";
import { isSeatless } from "../../shared/rules/state.ts";
import { step } from "../../shared/rules/step.ts";

export const settingsOf = (preset, overrides = {}) => resolveSettings(PRESETS[preset].settings, overrides);

/** Each setting that adds a mechanic, in a form that suits any preset. */
export const MECHANICS = {
  boost: { boost: true, startLength: 7 },
  pickups: { pickups: [...PICKUPS] },
  portals: { map: FRENZY_MAP },
  "cut-off points": { killPoints: 30 },
  "a growing board": { growsWithPlayers: true },
  "helping hands": {
    helpingHands: [
      { id: "s00", help: "pace" },
      { id: "s01", help: "leeway" },
    ],
  },
};
export const ALL_MECHANICS = Object.assign({}, ...Object.values(MECHANICS));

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
export function autoplay(
  game,
  seed,
  playerStyle = () => LEVEL_STYLES[game.settings.botLevel],
  beforeStep = () => {},
) {
  const styleOf = (snake) =>
    isSeatless(snake) ? modeBotsOf(game.settings).styleOf(game, snake) : playerStyle(snake);
  const driver = new BotDriver(game, seed);
  return () => {
    game.events = [];
    if (game.outcome) return startRound(game);
    const problem = driver.problem(styleOf);
    driver.steer(styleOf, problem && solve(problem));
    beforeStep();
    step(game);
  };
}

const watched = createContext();

/** Throws if `run` has not returned in time. A test's own time-out cannot interrupt a loop that never ends. */
export const withoutHanging = (run, timeout = 45_000) =>
  runInContext("run()", Object.assign(watched, { run }), { timeout });
