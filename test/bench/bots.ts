// `npm run bench:bots -- [ladder] [arena] [frenzy] [survival] [blockade] [cost] [adaptive] [--games N] [--matches N] [--first-seed N] [--traps FILE]`. With no part named, all run.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readPosition } from "../../server/battlesnake/position.ts";
import { requestSchema } from "../../server/battlesnake/request.ts";
import { adviseMove } from "../../shared/bots/advise.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { solve } from "../../shared/bots/solve.ts";
import { BOT_LEVELS } from "../../shared/rules/setting-values.ts";
import { tally } from "../support/duels.ts";
import { autoplay, newGame } from "../support/games.ts";
import { MODELLED_PLAYERS, playAgainst } from "../support/modelled-players.ts";
import { meanOf, shareWithInterval } from "./intervals.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "400" },
    matches: { type: "string", default: "24" },
    "first-seed": { type: "string", default: "0" },
    traps: { type: "string" },
  },
});
const misses = [];

function ladder() {
  for (const [index, level] of BOT_LEVELS.slice(1).entries()) {
    const below = BOT_LEVELS[index];
    const { won, lost, drawn } = tally(
      [level, below].map((each) => ({ style: LEVEL_STYLES[each] })),
      Number(values.games),
    );
    console.log(
      `${level} against ${below}: ${won}-${lost}, ${drawn} drawn; ${shareWithInterval(won, won + lost)} % of decided games`,
    );
    if (won < 0.75 * (won + lost)) misses.push(`${level} against ${below}`);
  }
}

const SEEDS = Array.from(
  { length: Number(values.matches) },
  (_, index) => Number(values["first-seed"]) + index,
);

/** One expert among seven medium snakes, in a race for points. The seed deals its starting place. */
function forPoints(preset, target) {
  const games = SEEDS.map((seed) => {
    const game = newGame(preset, { seed, people: 8 });
    const play = autoplay(
      game,
      seed,
      (snake) => LEVEL_STYLES[snake === game.snakes[0] ? "expert" : "medium"],
    );
    while (!game.outcome) play();
    return game.snakes.map(({ score }) => score);
  });
  const [expert, ...rivals] = games[0].map((_, seat) => meanOf(games.map((scores) => scores[seat])));
  const [best] = rivals.sort((a, b) => b.mean - a.mean);
  const text = ({ mean, margin }) => `${Math.round(mean)} ± ${Math.round(margin)}`;
  const ratio = expert.mean / best.mean;
  console.log(`${preset}: expert ${text(expert)}, the best medium ${text(best)}; ${ratio.toFixed(2)}×`);
  if (ratio < target) misses.push(preset);
}

/** One expert against three hard snakes. `easy` plays everyone's first ticks, or games without food would all be alike. */
function toLast(preset, target, openingMs = 0) {
  const won = SEEDS.filter((seed) => {
    const game = newGame(preset, { seed, people: 4 });
    const levelOf = (snake) =>
      game.elapsedMs < openingMs ? "easy" : snake === game.snakes[0] ? "expert" : "hard";
    const play = autoplay(game, seed, (snake) => LEVEL_STYLES[levelOf(snake)]);
    while (!game.outcome?.matchWinners) play();
    return game.outcome.matchWinners.includes(game.snakes[0].id);
  }).length;
  console.log(
    `${preset}: expert wins ${won} of ${SEEDS.length} matches, ${shareWithInterval(won, SEEDS.length)} %`,
  );
  if (won < target * SEEDS.length) misses.push(preset);
}

/** Modelled people in the game that Play starts. */
function adaptive() {
  const matches = SEEDS.length;
  for (const [name, player] of Object.entries(MODELLED_PLAYERS)) {
    const results = SEEDS.map((seed) => playAgainst("adaptive", player, seed));
    const mean = (field) => (results.reduce((sum, each) => sum + each[field], 0) / matches).toFixed(0);
    const won = results.filter((each) => each.won).length;
    console.log(
      `${name}: wins ${shareWithInterval(won, matches)} %, scores ${mean("score")} against ${mean("bestRival")}, crashes ${mean("crashes")} times`,
    );
    if (name === "average" && Math.abs(won / matches - 0.5) > 0.15) misses.push("adaptive");
  }
}

/** Every level on the same positions from an arena match of eight, each move from scratch. */
function cost() {
  const targetsMs = { easy: 0.15, medium: 0.15, hard: 1, expert: 10 };
  const game = newGame("arena", { seed: 1, people: 8 });
  const play = autoplay(game, 1);
  const driver = new BotDriver(game, 1);
  const times = Object.fromEntries(BOT_LEVELS.map((level) => [level, []]));
  for (let tick = 0; !game.outcome; tick++, play()) {
    const thinker = game.snakes[tick % 8];
    for (const level of thinker.body ? BOT_LEVELS : []) {
      const styleOf = (snake) => (snake === thinker ? LEVEL_STYLES[level] : null);
      const start = performance.now();
      const problem = driver.problem(styleOf);
      driver.steer(styleOf, problem && solve(problem));
      times[level].push(performance.now() - start);
      thinker.turns = [];
    }
  }
  const median = (level) => times[level].sort((a, b) => a - b)[times[level].length >> 1];
  for (const level of BOT_LEVELS) {
    console.log(
      `${level}: ${median(level).toPrecision(2)} ms a move, ${(median(level) / median("medium")).toFixed(1)}× medium`,
    );
    if (median(level) > targetsMs[level]) misses.push(`the cost of ${level}`);
  }
}

/** Lines of `{ request, move }`: a Battlesnake request and its one safe move. */
function traps(file) {
  const puzzles = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const level of BOT_LEVELS) {
    const solved = puzzles.filter(({ request, move }) => {
      const deadline = performance.now() + 10;
      const { game, you } = readPosition(requestSchema.parse(request));
      return adviseMove(game, you, level, 1, () => performance.now() < deadline) === move;
    }).length;
    console.log(`${level} at 10 ms: ${solved} of ${puzzles.length} traps`);
    if (level === "expert" && solved < puzzles.length) misses.push("traps");
  }
}

if (values.traps) traps(values.traps);
const parts = {
  cost,
  arena: () => forPoints("arena", 1.15),
  frenzy: () => forPoints("frenzy", 1.15),
  survival: () => toLast("survival", 0.5),
  blockade: () => toLast("blockade", 0.25, 1400),
  ladder,
  adaptive,
};
for (const name of positionals.length > 0 || values.traps ? positionals : Object.keys(parts)) parts[name]();
console.log(misses.length > 0 ? `Missed: ${misses.join("; ")}.` : "Every target is met.");
process.exitCode = misses.length > 0 ? 1 : 0;
