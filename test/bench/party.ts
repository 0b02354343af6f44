// `npm run bench:party [PART...]`: the balance of frenzy and horde, and payloads. Games are seeded, so the figures repeat exactly.

import assert from "node:assert/strict";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { rotate } from "../../shared/rules/geometry.ts";
import { autoplay, newGame } from "../support/games.ts";
import { createPit } from "../support/pit.ts";
import { report, runParts } from "./contests.ts";
import { mean, median } from "./server/statistics.ts";

/** Nothing was tuned on seeds from here up. */
const FIRST_SEED = 5000;
const LONGEST_HORDE_MS = 30 * 60_000;

const percent = (share) => `${Math.round(100 * share)}%`;
const overSeeds = (count, play) => Array.from({ length: count }, (_, index) => play(FIRST_SEED + index));

/** The share of frenzy duels that the first of two `hard` snakes wins. The second never boosts. */
function duels(count, { eagerness, holds }) {
  const never = { ...LEVEL_STYLES.hard, eagerness: 0 };
  const results = overSeeds(count, (seed) => {
    const game = newGame("frenzy", { seed, people: 2 });
    const [first] = game.snakes;
    const styleOf = (snake) => (snake === first ? { ...never, eagerness } : never);
    const play = autoplay(game, seed, styleOf, () => {
      first.holdsBoost ||= holds;
    });
    while (!game.outcome) play();
    return game.outcome.winners.length === 0 ? 0.5 : Number(game.outcome.winners[0] === first.id);
  });
  const share = mean(results);
  return { share, margin: 1.96 * Math.sqrt((share * (1 - share)) / count) };
}

function frenzy(seed, people) {
  const game = newGame("frenzy", { seed, people });
  const play = autoplay(game, seed);
  let lastAtHalfTime = null;
  let deaths = 0;
  while (!game.outcome) {
    play();
    deaths += game.events.filter(({ type }) => type === "death").length;
    if (2 * game.elapsedMs >= game.settings.roundMs)
      lastAtHalfTime ??= game.snakes.toSorted((a, b) => a.score - b.score)[0];
  }
  const notBehind = game.snakes.filter(({ score }) => score >= lastAtHalfTime.score).length;
  return { cameBack: notBehind <= people / 2, deathRate: deaths / people / (game.elapsedMs / 60_000) };
}

/** Bytes a second in the frames of one match, for a player who turns twice a second. */
function payloadIn(preset, seed) {
  const pit = createPit(seed);
  const [room, peer] = pit.playing(1, preset, { bots: 7 }, { stream: "deltas", deltaFormat: DELTA_FORMAT });
  // A game in teams rounds its computer snakes to even them up.
  assert.equal(room.match.game.snakes.length, 8);
  const [from, startMs] = [peer.messages.length, pit.clock.now()];
  for (let count = 0; room.phase === "playing"; count++) {
    peer.send({ type: "turn", direction: rotate("up", count), tick: room.tick + 1 });
    if (count % 2 === 0) peer.send({ type: "probe", id: count % 128, tick: room.tick });
    pit.clock.advance(500);
  }
  const bytes = peer.messages.slice(from).reduce((sum, message) => sum + (message.bytes?.length ?? 0), 0);
  return (1000 * bytes) / (pit.clock.now() - startMs);
}

const PARTS = {
  payload() {
    for (const [preset, most] of Object.entries({ frenzy: 400, turf: 500, nests: 500 })) {
      const rate = mean(overSeeds(5, (seed) => payloadIn(preset, seed)));
      report(`Payload for a player among 8 snakes in ${preset}`, `${Math.round(rate)} B/s`, rate <= most);
    }
  },
  boost() {
    const describe = ({ share, margin }) => `${percent(share)} ± ${percent(margin)}`;
    const may = duels(200, { eagerness: LEVEL_STYLES.hard.eagerness, holds: false });
    report("A snake that may boost wins, of 200", describe(may), may.share - may.margin > 0.5);
    const always = duels(40, { eagerness: 0, holds: true });
    report("One that always boosts wins, of 40", describe(always), always.share + always.margin < 0.5);
  },
  crowd() {
    const six = overSeeds(200, (seed) => frenzy(seed, 6));
    const share = mean(six.map(({ cameBack }) => Number(cameBack)));
    report("The last of 6 at half time ends in the top half, of 200", percent(share), share >= 0.25);
    const [few, many] = [six, overSeeds(20, (seed) => frenzy(seed, 30))].map((games) =>
      mean(games.map(({ deathRate }) => deathRate)),
    );
    const ratio = Math.max(few / many, many / few);
    report("Deaths a snake-minute among 6 and 30", `${few.toFixed(2)} and ${many.toFixed(2)}`, ratio <= 1.5);
  },
  horde() {
    for (const people of [1, 2, 4]) {
      const games = overSeeds(25, (seed) => {
        const game = newGame("horde", { seed, people });
        const play = autoplay(game, seed);
        while (!game.outcome && game.elapsedMs < LONGEST_HORDE_MS) play();
        return game;
      });
      const ended = games.filter(({ outcome }) => outcome).length;
      const minutes = median(games.map(({ elapsedMs }) => elapsedMs / 60_000));
      const wave = median(games.map(({ modeState }) => modeState.number));
      const measured = `${ended} of 25 end; the median lasts ${minutes.toFixed(1)} minutes and reaches wave ${wave}`;
      report(`Horde with ${people}`, measured, ended === 25 && minutes >= 3 && minutes <= 8);
    }
  },
};

runParts(PARTS);
