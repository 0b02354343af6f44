// `npm run bench:nests [PART...]`: the balance of Nests.
import { styleOf } from "../../shared/bots/characters.ts";
import { TEMPERAMENTS } from "../../shared/bots/model/styles.ts";
import { finaleMs } from "../../shared/rules/outcome.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { BOT_LEVELS } from "../../shared/rules/setting-values.ts";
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
const OV = JSON.parse(process.env.OV ?? "{}");
const USUAL = { computers: 8, ...OV };

/** A level's snakes, with the same mix of temperaments in each team. `traits` replaces some of their own. */
const playing = (level, traits) => (game, snake) => ({
  ...styleOf(level, TEMPERAMENTS[(game.snakes.indexOf(snake) >> 1) % TEMPERAMENTS.length]),
  traits,
});

runParts({
  levels() {
    for (const [index, level] of BOT_LEVELS.slice(1).entries()) {
      const wins = contest("nests", 50, USUAL, playing(level), playing(BOT_LEVELS[index]));
      reportShare(`${level} beats ${BOT_LEVELS[index]}`, wins, (share) => share >= 0.65);
    }
  },
  roles() {
    const rivals = { "never raids": { temptedBy: Infinity }, "never defends": { watchfulness: -1 } };
    for (const level of ["medium", "expert"])
      for (const [name, traits] of Object.entries(rivals)) {
        const wins = contest("nests", 50, USUAL, playing(level), playing(level, traits));
        reportShare(
          `At ${level}, a team that does both beats one that ${name}`,
          wins,
          (share) => share > 0.5,
        );
      }
  },
  leads() {
    const matches = overSeeds(200, (seed) => playMatch("nests", seed, USUAL, playing("medium")));
    const changes = (ms) => matches.map((match) => leadChangesInLast(match, ms));
    reportShare(
      "The lead changes in the last third",
      changes(settings.roundMs / 3),
      (share) => share >= 1 / 3,
    );
    reportShare("The lead changes in the finale", changes(finaleMs(settings)));
    const decided = matches.filter(({ winner }) => winner !== null);
    const held = decided.map((match) => leaderAt(match, settings.roundMs / 2) === match.winner);
    reportShare("The leader at half time wins", held, (share) => share > 0.5);
    const first = decided.map(({ winner }) => winner === 0);
    reportShare(
      "The left side wins",
      first,
      (share) => Math.abs(share - 0.5) < 1.5 / Math.sqrt(first.length),
    );
  },
  pace() {
    for (const [computers, seeds] of [
      [2, 40],
      [8, 20],
      [32, 4],
    ]) {
      const events = [];
      let outMs = 0;
      const matches = overSeeds(seeds, (seed) =>
        playMatch("nests", seed, { ...OV, computers }, playing(process.env.LEVEL ?? "medium"), (game) => {
          events.push(...game.events);
          outMs += game.tickMs * game.snakes.filter(({ body }) => !body).length;
        }),
      );
      const minutes = (matches.length * computers * settings.roundMs) / 60_000;
      const amounts = (kind) => events.filter(({ type }) => type === kind).map(({ amount }) => amount);
      const deaths = events.filter(({ type }) => type === "death");
      const causes = {};
      for (const { cause } of deaths) causes[cause] = (causes[cause] ?? 0) + 1;
      const trips = amounts("bank");
      report(
        `Among ${computers}`,
        `${(deaths.length / minutes).toFixed(1)} deaths a snake-minute, ${Math.round(outMs / minutes / 600)}% of the time out of play, ` +
          `trips of ${quantile(trips, 0.5)} (a tenth over ${quantile(trips, 0.9)}), ${Math.round((100 * sum(amounts("steal"))) / sum(trips))}% of it stolen, ` +
          `${Math.round(mean(matches.flatMap(({ game }) => game.teams.map(({ score }) => score))))} in a nest at the end ${JSON.stringify(causes)} ${matches[0].game.settings.width}x${matches[0].game.settings.height}`,
      );
    }
  },
});
