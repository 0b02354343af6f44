// How much of a match a modelled average player, alone with the preset's computer snakes, spends out of play.
// Each match runs in a real room on a manual clock, with the fast-forward and, in a room that is not attended, without.
//   npm run bench:waiting -- [matches]
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { lapsesOf, MODELLED_PLAYERS } from "../support/modelled-players.ts";
import { createPit } from "../support/pit.ts";

const MATCHES = Number(process.argv[2] ?? 40);

/** Sorts all the time from a match's first move to its results. */
function play(preset, attended, seed) {
  const { registry, join, until, ticks, clock } = createPit(seed);
  const room = registry.create({ preset, attended });
  const player = join(room, { name: "Ann" });
  const { id } = player;
  player.send({ type: "start" });
  until(room, "playing");
  player.wire.send = () => {};

  const { game } = room.match;
  const own = game.snakes.find((snake) => snake.id === id);
  const driver = new BotDriver(game, seed);
  const nextLapse = lapsesOf(MODELLED_PLAYERS.average, seed);
  const ms = { playing: 0, out: 0, verdict: 0, countdown: 0 };
  const waits = new Map();
  while (room.phase !== "results") {
    const between = game.outcome ? "verdict" : "countdown";
    const part = room.phase === "playing" ? (own.body ? "playing" : "out") : between;
    if (part === "playing" && !nextLapse()) {
      driver.steer((snake) => (snake === own ? MODELLED_PLAYERS.average.style : null));
      // Sent as a key, or the room would take the player for idle.
      for (const direction of own.turns.splice(0)) player.send({ type: "turn", direction });
    }
    const [before, { round }] = [clock.now(), game];
    ticks(room);
    ms[part] += clock.now() - before;
    if (part === "out") waits.set(round, (waits.get(round) ?? 0) + clock.now() - before);
  }
  room.close(1000, "done");
  return {
    ...ms,
    waits: [...waits.values()],
    end: JSON.stringify(game.snakes.map(({ score, wins }) => [score, wins])),
  };
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

function summarise(matches) {
  const [playing, out, verdict, countdown] = ["playing", "out", "verdict", "countdown"].map((part) =>
    matches.reduce((sum, match) => sum + match[part], 0),
  );
  const all = playing + out + verdict + countdown;
  const waits = matches.flatMap(({ waits }) => waits).sort((a, b) => a - b);
  return {
    "out, of the rounds": percent(out / (playing + out)),
    "with the verdicts": percent((out + verdict) / all),
    "and the countdowns": percent((out + verdict + countdown) / all),
    "median wait": seconds(waits[waits.length >> 1]),
    longest: seconds(waits.at(-1)),
  };
}

const rows = [];
for (const preset of ["survival", "blockade"]) {
  const [ordinary, fast] = [false, true].map((attended) =>
    Array.from({ length: MATCHES }, (_, index) => play(preset, attended, index + 1)),
  );
  const same = fast.filter(({ end }, index) => end === ordinary[index].end).length;
  rows.push(
    { preset, pace: "ordinary", ...summarise(ordinary) },
    { preset, pace: "fast-forward", ...summarise(fast) },
  );
  console.log(`${preset}: ${same} of ${MATCHES} matches end the same at both paces.`);
  if (same < MATCHES) process.exitCode = 1;
}
console.table(rows);
