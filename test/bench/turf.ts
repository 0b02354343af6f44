// `npm run bench:turf [PART...]`: is Turf balanced? docs/turf.md has the method.
import { adaptedStyle } from "../../shared/bots/adaptive.ts";
import { styleOf } from "../../shared/bots/characters.ts";
import { LEVEL_STYLES, TEMPERAMENTS } from "../../shared/bots/model/styles.ts";
import { LEVEL_TRAITS } from "../../shared/games/turf/bots/traits.ts";
import { finaleMs } from "../../shared/rules/outcome.ts";
import { BOT_LEVELS } from "../../shared/rules/setting-values.ts";
import { settingsOf } from "../support/games.ts";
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
import { meanOf } from "./intervals.ts";

const SETTINGS = settingsOf("turf");
const ROUND_MS = SETTINGS.roundMs;

const plain = (level) => () => LEVEL_STYLES[level];
const temperamentIn = (game, snake) => TEMPERAMENTS[game.snakes.indexOf(snake) % TEMPERAMENTS.length];
const mean = (values) => meanOf(values).mean;

/** An expert snake, but for these traits. */
function variant(name, traits) {
  LEVEL_TRAITS[name] = { ...LEVEL_TRAITS.expert, ...traits };
  return () => ({ ...LEVEL_STYLES.expert, level: name });
}

/** Each still hunts, and picks the best loop of its size, away from foes. */
const ONE_SIZE = {
  "trails of up to 5": { longestTrail: 5, margin: 1 },
  "trails of up to 10": { longestTrail: 10, margin: 1 },
  "trails of 40 or more": { shortestTrail: 40, margin: -Infinity },
  "trails of 40 or more, given up in danger": { shortestTrail: 40 },
};

/** A beginner makes small loops without a look at anyone, and never hunts. */
const PEOPLE = {
  beginner: variant("beginner", {
    ideas: 1,
    longestTrail: 16,
    wariness: 0,
    margin: -Infinity,
    huntingRange: 0,
    guarding: 0,
    envy: 0,
  }),
  average: plain("medium"),
  good: plain("hard"),
};

const DUEL = { computers: 2 };
const THREE_A_SIDE = { computers: 6, teams: 2 };

function levels() {
  for (const [index, below] of BOT_LEVELS.slice(0, -1).entries()) {
    const level = BOT_LEVELS[index + 1];
    const duels = contest("turf", 50, DUEL, plain(level), plain(below));
    reportShare(`${level} beats ${below}`, duels, (share) => share >= 0.65);
    const inTeams = contest("turf", 10, THREE_A_SIDE, plain(level), plain(below));
    reportShare("  three a side", inTeams, (share) => share >= 0.65);
  }
}

function risk() {
  for (const [name, traits] of Object.entries(ONE_SIZE)) {
    const oneSize = variant(name, traits);
    const duels = contest("turf", 20, DUEL, plain("expert"), oneSize);
    reportShare(`expert beats ${name}`, duels, (share) => share > 0.5);
    const crowds = overSeeds(20, (seed) => {
      const isExpert = (index) => (index + seed) % 2 === 0;
      const steer = (game, snake) => (isExpert(game.snakes.indexOf(snake)) ? LEVEL_STYLES.expert : oneSize());
      const { winner } = playMatch("turf", seed, { computers: 6 }, steer);
      return winner !== null && isExpert(winner);
    });
    reportShare("  three of each, all against all", crowds, (share) => share > 0.5);
  }
}

/** A match of equal snakes, with each one's crashes and the share of its ticks that it spent off the board. */
function watch(seed, computers, level) {
  const counts = { ticks: 0, crashes: 0, out: 0 };
  const match = playMatch("turf", seed, { computers }, plain(level), ({ events, snakes }) => {
    counts.ticks += snakes.length;
    counts.crashes += events.filter(({ type }) => type === "death").length;
    counts.out += snakes.filter(({ body }) => !body).length;
  });
  const { snakes, board } = match.game;
  const held = snakes.reduce((sum, { score }) => sum + score, 0) / board.terrain.floorCount;
  return { ...match, held, crashes: counts.crashes / computers, out: counts.out / counts.ticks };
}

function matches() {
  const crowds = [
    [2, "medium", 100],
    [2, "expert", 30],
    [8, "medium", 60],
    [32, "medium", 10],
  ];
  for (const [computers, level, count] of crowds) {
    const played = overSeeds(count, (seed) => watch(seed, computers, level));
    const changesIn = (ms) => played.map((match) => leadChangesInLast(match, ms));
    const winsFrom = (ms) => played.map((match) => leaderAt(match, ms) === match.winner);
    const meanIn = (name) => mean(played.map((match) => match[name]));
    console.log(`${computers} ${level} snakes`);
    reportShare("  the lead changes in the last third", changesIn(ROUND_MS / 3), (share) => share >= 1 / 3);
    reportShare("  and in the finale", changesIn(finaleMs(SETTINGS)));
    reportShare("  the leader at half time wins", winsFrom(ROUND_MS / 2));
    report("  crashes a minute for each", ((meanIn("crashes") * 60_000) / ROUND_MS).toFixed(1));
    report("  time out of play", `${(100 * meanIn("out")).toFixed(1)}%`);
    report("  floor held at the end", `${(100 * meanIn("held")).toFixed(0)}%`);
  }
}

/** Half of some medium snakes stay at home for the first third of the match. */
function opening() {
  const idle = variant("idle", { dawdling: 1, huntingRange: 0, guarding: 0 });
  for (const computers of [2, 6]) {
    const wins = overSeeds(100, (seed) => {
      const isLate = (index) => (index + seed) % 2 === 0;
      const steer = (game, snake) =>
        isLate(game.snakes.indexOf(snake)) && game.elapsedMs < ROUND_MS / 3 ? idle() : LEVEL_STYLES.medium;
      const { winner } = playMatch("turf", seed, { computers }, steer);
      return winner !== null && !isLate(winner);
    });
    reportShare(`of ${computers} snakes, one that played from the start wins`, wins);
  }
}

/** One modelled person among the preset's computer snakes. */
function people() {
  for (const level of ["easy", "adaptive"]) {
    for (const [name, player] of Object.entries(MODELLED_PLAYERS)) {
      const wins = overSeeds(30, (seed) => {
        const isInLapse = lapsesOf(player, seed);
        const steer = (game, snake) => {
          if (!snake.bot) return isInLapse() ? null : PEOPLE[name]();
          const temperament = temperamentIn(game, snake);
          return level === "adaptive" ? adaptedStyle(game, snake, temperament) : styleOf(level, temperament);
        };
        return playMatch("turf", seed, { people: 1, computers: SETTINGS.bots }, steer).winner === 0;
      });
      reportShare(`${name} player beats ${SETTINGS.bots} ${level} snakes`, wins);
    }
  }
}

runParts({ levels, risk, matches, opening, people });
