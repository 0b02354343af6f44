import { expect, test } from "vitest";
import { ReplayPlayer } from "../../../../client/screens/replay/replay-player.ts";
import { readLog, writeLog } from "../../../../shared/replay/log.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { fileOf, recordMatch } from "../../../support/recordings.ts";

const FRAME_MS = 20;
const TICK_MS = 100;
const settings = { snakes: 6, maxSteps: 300, churn: false, width: 16, height: 12, tickMs: TICK_MS };
const replay = readReplay(fileOf("arena", recordMatch("arena", settings)));

/** `workMs` passes whenever the player looks at the clock, which it does after each tick of work. */
function openReplay({ tick, log = replay.log, workMs = 0 } = {}) {
  let now = 0;
  const clock = () => {
    now += workMs;
    return now;
  };
  const player = new ReplayPlayer({ ...replay, log }, clock, tick);
  function watch(forMs) {
    for (let frames = forMs / FRAME_MS; frames > 0; frames--) {
      now += FRAME_MS;
      player.update();
    }
    return player.snapshot.value?.tick;
  }
  watch(FRAME_MS);
  return { player, watch };
}

test.each([0.25, 1, 4])("at speed %d, ticks pass at that rate", (speed) => {
  const { player, watch } = openReplay();
  player.setSpeed(speed);
  expect(watch(4000)).toBe(1 + (4000 * speed) / TICK_MS);
});

test("a link to a moment waits there, and steps go both ways", () => {
  const { player, watch } = openReplay({ tick: 130 });
  expect(watch(1000)).toBe(130);
  const { snakes } = player.snapshot.value;
  player.step(-1);
  player.step(-1);
  expect(watch(1000)).toBe(128);
  player.step(2);
  watch(FRAME_MS);
  expect(player.snapshot.value.snakes).toEqual(snakes);
});

test("it stops at the end, and then plays from the start", () => {
  const { player, watch } = openReplay({ tick: 1e9 });
  const { lastTick } = player.playback;
  player.step(-3);
  player.togglePlaying();
  expect([watch(1000), player.playing.value]).toEqual([lastTick, false]);
  player.togglePlaying();
  expect(watch(FRAME_MS)).toBe(1);
});

test("the next death is shown from a little before it, and then the one after", () => {
  const { player, watch } = openReplay();
  const [first, second] = new Set(player.playback.deaths.map(({ tick }) => tick).filter((tick) => tick > 16));
  player.showNextDeath();
  player.showNextDeath();
  expect(watch(FRAME_MS)).toBe(second - 15);
  player.seek(first);
  player.showPreviousDeath();
  expect(watch(FRAME_MS)).toBe(first - 15);
});

test("slow work is spread over frames, and given up in the end", () => {
  const { player, watch } = openReplay({ tick: 200, workMs: 2 });
  expect(player.playback.lastTick).toBeLessThan(40);
  expect([watch(3000), player.problem.value]).toEqual([200, null]);

  const endless = openReplay({ workMs: 100 });
  endless.watch(3000);
  expect(endless.player.problem.value).toContain("too long");
});

test("a replay that goes wrong says so, and plays up to there", () => {
  let hashes = 0;
  const spoil = (entry) => (entry.type === "hash" && ++hashes === 3 ? { ...entry, hash: 0 } : entry);
  const { player, watch } = openReplay({ log: writeLog(Array.from(readLog(replay.log), spoil)) });
  expect(player.problem.value).toContain(`differs by tick ${watch(20_000) + 1}`);
});
