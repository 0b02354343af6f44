import { expect, test } from "vitest";
import { ReplayPlayer } from "../../../../client/features/replay/replay-player.ts";
import { readLog, writeLog } from "../../../../shared/replay/log.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { fileOf, recordMatch } from "../../../support/recordings.ts";

const FRAME_MS = 20;
const TICK_MS = 100;
const settings = { snakes: 6, maxSteps: 300, churn: false, width: 16, height: 12, tickMs: TICK_MS };
const replay = readReplay(fileOf("arena", recordMatch("arena", settings)));

/** `workMs` passes whenever the player looks at the clock, which it does after each tick of work. */
function openReplay({ tick, of = replay, log = of.log, workMs = 0 } = {}) {
  let now = 0;
  const clock = () => {
    now += workMs;
    return now;
  };
  const player = new ReplayPlayer({ ...of, log }, clock, tick);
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

function recorded(preset, options) {
  const recorder = recordMatch(preset, { churn: false, ...options });
  return { ...readReplay(fileOf(preset, recorder)), settings: recorder.game.matchSettings };
}

test("on a grown board with two ticks a move, each step shows half a move", () => {
  const of = recorded("frenzy", { snakes: 6, maxSteps: 40 });
  const { player, watch } = openReplay({ of, tick: 20 });
  expect(player.terrainAt(player.snapshot.value).width).toBeGreaterThan(of.settings.width);
  const heads = [21, 22, 23].map((tick) => {
    player.seek(tick);
    watch(FRAME_MS);
    return player.update().snakes[0].points[0];
  });
  const moved = (from, to) => Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
  expect(moved(heads[0], heads[1])).toBe(0.5);
  expect(moved(heads[1], heads[2])).toBe(0.5);
});

test("raiders are not among the deaths to jump to", () => {
  const { player } = openReplay({ of: recorded("horde", { snakes: 1, maxSteps: 500, level: "easy" }) });
  const { playback } = player;
  const ticks = Array.from({ length: playback.lastTick }, (_, index) => playback.snapshotAt(index + 1));
  const isRaider = ({ type, id }) => type === "death" && id.startsWith("raider");
  expect(ticks.flatMap(({ events }) => events).some(isRaider)).toBe(true);
  expect(playback.deaths.some(({ event }) => isRaider(event))).toBe(false);
});
