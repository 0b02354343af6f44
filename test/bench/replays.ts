// `npm run bench:replays`: the size and speed of replays. Fails if a replay differs from its match, or misses a target.
import { gzipSync } from "node:zlib";
import { writeReplay } from "../../shared/replay/file-format.ts";
import { hashGame } from "../../shared/replay/hash.ts";
import { MAX_LOG_BYTES, MAX_UNHASHED_STEPS, readLog, writeLog } from "../../shared/replay/log.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { saveGame } from "../../shared/rules/saved-game.ts";
import { fileOf, recordMatch } from "../support/recordings.ts";

const MATCHES = Number(process.argv[2] ?? 1000);
/** An arena's whole length. Other presets can last as long as their snakes do. */
const MAX_STEPS = 1500;
const TARGETS = { bytes: 20_000, seekMs: 100 };

function timed(run) {
  const began = performance.now();
  run();
  return performance.now() - began;
}

function demand(holds, otherwise) {
  if (holds) return;
  console.error(otherwise);
  process.exitCode = 1;
}

function replayMany() {
  const totals = { matches: MATCHES, finished: 0, ticks: 0, hashes: 0 };
  for (let seed = 0; seed < MATCHES; seed++) {
    const preset = PRESET_IDS[seed % PRESET_IDS.length];
    const recorder = recordMatch(preset, { seed, snakes: 1 + (seed % 8), maxSteps: MAX_STEPS });
    const playback = new Playback(readReplay(fileOf(preset, recorder)));
    playback.survey();
    const recorded = [...readLog(recorder.bytesFrom(0))].filter(({ type }) => type === "hash");
    demand(playback.hashesChecked === recorded.length, `Seed ${seed}: a hash went unchecked.`);
    totals.finished += Number(Boolean(recorder.game.outcome?.matchWinners));
    totals.ticks += playback.lastTick;
    totals.hashes += playback.hashesChecked;
  }
  return totals;
}

function measureArena(tickMs) {
  const recorder = recordMatch("arena", { snakes: 8, churn: false, level: "medium", tickMs });
  const file = fileOf("arena", recorder);
  let playback = null;
  const openMs = timed(() => {
    playback = new Playback(readReplay(file));
    playback.survey();
  });
  const random = createRandom(1);
  const seeks = Array.from({ length: 500 }, () =>
    timed(() => playback.snapshotAt(1 + nextBelow(random, playback.lastTick))),
  ).sort((a, b) => a - b);
  const microseconds = (run) =>
    Math.round(timed(() => Array.from({ length: 1000 }, () => run(recorder.game))));

  demand(file.length <= TARGETS.bytes, `At ${tickMs} ms a tick, the replay is too large.`);
  demand(seeks.at(-1) < TARGETS.seekMs, `At ${tickMs} ms a tick, seeking is too slow.`);
  return {
    tickMs,
    bytes: file.length,
    gzipped: gzipSync(file).length,
    "open, ms": openMs.toFixed(0),
    "seek median, ms": seeks[seeks.length >> 1].toFixed(1),
    "seek worst, ms": seeks.at(-1).toFixed(1),
    "hash, µs": microseconds(hashGame),
    "save, µs": microseconds((game) => JSON.stringify(saveGame(game))),
    "saved bytes": JSON.stringify(saveGame(recorder.game)).length,
  };
}

/** The slowest file to turn down: a full log that is well formed, with invented hashes. */
function measureForgery() {
  const replay = readReplay(fileOf("arena", recordMatch("arena", { maxSteps: 1 })));
  const stretch = writeLog([...Array(MAX_UNHASHED_STEPS).fill({ type: "step" }), { type: "hash", hash: 0 }]);
  const log = Buffer.concat(Array(Math.floor(MAX_LOG_BYTES / stretch.length)).fill(stretch));
  const file = writeReplay({ ...replay, log });
  let message = "It played.";
  const ms = timed(() => {
    try {
      new Playback(readReplay(file)).survey();
    } catch (error) {
      message = error.message;
    }
  });
  return `A forged file of a million ticks, after ${ms.toFixed(0)} ms: ${message}`;
}

console.log("A 3-minute arena with 8 computer snakes:");
console.table([120, 50].map(measureArena));
console.log(measureForgery());
console.log("Replayed with every hash equal:", replayMany());
