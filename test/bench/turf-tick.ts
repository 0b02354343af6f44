// What a tick of Turf costs with 32 snakes on the largest board, against one of Frenzy in the same run.
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { DeltaEncoder } from "../../shared/protocol/deltas/encoder.ts";
import { step } from "../../shared/rules/step.ts";
import { newGame } from "../support/games.ts";
import { overSeeds, report } from "./contests.ts";

const CROWD = { people: 0, computers: 32, width: 200, height: 200, growsWithPlayers: false };
const BADGE = { name: "Nibbles", colour: "red", pattern: "plain", bot: true, standIn: false };
const MOST_TIMES_FRENZY = 3;

/** The milliseconds that each tick of one match spent on each job. */
function timeMatch(preset, seed) {
  const game = newGame(preset, { seed, ...CROWD });
  const badges = new Map(game.snakes.map(({ id }) => [id, BADGE]));
  const scene = { tick: 0, time: 0, phase: "playing", startTick: 0, settings: game.settings, game, badges };
  const encoder = new DeltaEncoder({ ...scene, game: null });
  const driver = new BotDriver(game, seed);
  const ticks = [];
  while (!game.outcome) {
    game.events = [];
    scene.tick++;
    scene.time += game.tickMs;
    const started = performance.now();
    driver.steer(() => LEVEL_STYLES.medium, null);
    const steered = performance.now();
    step(game);
    const stepped = performance.now();
    encoder.encode(scene);
    ticks.push({ bots: steered - started, rules: stepped - steered, delta: performance.now() - stepped });
  }
  return ticks;
}

const p99 = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];
const timeBoth = (seed) => ({ turf: timeMatch("turf", seed), frenzy: timeMatch("frenzy", seed) });

// The first pair only warms the compiler up.
timeBoth(0);
const matches = overSeeds(2, timeBoth);

const FIGURES = {
  "the rules": ({ rules }) => rules,
  "the rules and the delta": ({ rules, delta }) => rules + delta,
  "the rules, the delta and 32 medium computer snakes": ({ rules, delta, bots }) => rules + delta + bots,
};
for (const [figure, costOf] of Object.entries(FIGURES)) {
  const [turf, frenzy] = ["turf", "frenzy"].map((preset) =>
    p99(matches.flatMap((pair) => pair[preset].map(costOf))),
  );
  const measured = `${turf.toFixed(2)} ms in Turf, ${frenzy.toFixed(2)} ms in Frenzy, ${(turf / frenzy).toFixed(1)} times`;
  report(`p99 of ${figure}`, measured, turf <= MOST_TIMES_FRENZY * frenzy);
}
