// `npm run bench:nests [PART...]`: the balance of Nests.
import { adaptedStyle } from "../../shared/bots/adaptive.ts";
import { styleOf } from "../../shared/bots/characters.ts";
import { LEVEL_STYLES, TEMPERAMENTS } from "../../shared/bots/model/styles.ts";
import { finaleMs } from "../../shared/rules/outcome.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { BOT_LEVELS } from "../../shared/rules/setting-values.ts";
import { lapsesOf, MODELLED_PLAYERS } from "../support/modelled-players.ts";
import {
  contest,
  leadChangesInLast,
  leaderAt,
  overSeeds,
  playMatch,
  report,
  reportShare,
  runParts,
} from "./contests.ts";
import { mean, quantile, sum } from "./server/statistics.ts";

const { settings } = PRESETS.nests;
const FOUR_A_SIDE = { computers: 8 };

/** Both teams get the same mix of temperaments. */
const temperamentOf = (game, snake) => TEMPERAMENTS[(game.snakes.indexOf(snake) >> 1) % TEMPERAMENTS.length];

/** Steers a level's snakes. `traits` replaces some of their own. */
const playing = (level, traits) => (game, snake) =>
  level === "adaptive"
    ? adaptedStyle(game, snake, temperamentOf(game, snake))
    : { ...styleOf(level, temperamentOf(game, snake)), traits };

/** A modelled beginner knows the goal as `medium` does, never boosts, and presses nothing for half of the time. */
function beginnerWins(seed, computers, level) {
  const isInLapse = lapsesOf(MODELLED_PLAYERS.beginner, seed);
  const style = { ...LEVEL_STYLES.medium, traits: { daydreaming: 0, boosts: "never" } };
  const steer = (game, snake) => {
    if (snake.bot) return playing(level)(game, snake);
    return snake.rest === 0 && isInLapse() ? null : style;
  };
  return playMatch("nests", seed, { people: 1, computers }, steer).winner === 0;
}

function pace(computers, seeds) {
  const events = [];
  let outMs = 0;
  const matches = overSeeds(seeds, (seed) =>
    playMatch("nests", seed, { computers }, playing("medium"), (game) => {
      events.push(...game.events);
      outMs += game.tickMs * game.snakes.filter(({ body }) => !body).length;
    }),
  );
  const snakeMs = matches.length * computers * settings.roundMs;
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const [trips, thefts] = ["bank", "steal"].map((type) => ofType(type).map(({ amount }) => amount));
  return {
    snakes: computers,
    matches: matches.length,
    "deaths a snake-minute": Number(((60_000 * ofType("death").length) / snakeMs).toFixed(1)),
    "out of play, %": Math.round((100 * outMs) / snakeMs),
    "median trip": quantile(trips, 0.5),
    "p90 trip": Math.round(quantile(trips, 0.9)),
    "stolen per 100 banked": Math.round((100 * sum(thefts)) / sum(trips)),
    "final score": Math.round(mean(matches.flatMap(({ game }) => game.teams.map(({ score }) => score)))),
  };
}

runParts({
  levels() {
    for (const [below, level] of BOT_LEVELS.slice(1).entries()) {
      const wins = contest("nests", 30, FOUR_A_SIDE, playing(level), playing(BOT_LEVELS[below]));
      reportShare(`${level} beats ${BOT_LEVELS[below]}`, wins, (share) => share >= 0.65);
    }
  },
  roles() {
    for (const level of ["medium", "expert"]) {
      for (const job of ["raids", "defends"]) {
        const wins = contest("nests", 40, FOUR_A_SIDE, playing(level), playing(level, { [job]: false }));
        reportShare(`At ${level}, doing both beats a team that never ${job}`, wins, (share) => share > 0.5);
      }
    }
  },
  leads() {
    for (const computers of [2, 8]) {
      const matches = overSeeds(200, (seed) => playMatch("nests", seed, { computers }, playing("medium")));
      const decided = matches.filter(({ winner }) => winner !== null);
      const changes = (ms) => matches.map((match) => leadChangesInLast(match, ms));
      const held = decided.map((match) => leaderAt(match, settings.roundMs / 2) === match.winner);
      const left = decided.map(({ winner }) => winner === 0);
      const isEven = (share) => Math.abs(share - 0.5) < 1.5 / Math.sqrt(left.length);
      report("Among equal snakes", computers);
      reportShare(
        "  The lead changes in the last third",
        changes(settings.roundMs / 3),
        (share) => share >= 1 / 3,
      );
      reportShare("  The lead changes in the finale", changes(finaleMs(settings)));
      reportShare("  The leader at half time wins", held, (share) => share > 0.5);
      reportShare("  The left side wins", left, isEven);
    }
  },
  beginner() {
    for (const level of ["easy", "adaptive"]) {
      for (const computers of [1, 7]) {
        const wins = overSeeds(40, (seed) => beginnerWins(seed, computers, level));
        reportShare(
          `A beginner's side wins among ${computers} ${level}`,
          wins,
          (share) => level !== "easy" || share >= 1 / 3,
        );
      }
    }
  },
  pace: () => console.table([pace(2, 40), pace(8, 20), pace(32, 5)]),
});
