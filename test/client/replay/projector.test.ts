import { expect, test } from "vitest";
import { Projector } from "../../../client/replay/projector.ts";
import { readLog, writeLog } from "../../../shared/replay/log.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { fileOf, recordMatch } from "../../support/recordings.ts";

const FRAME_MS = 20;
const TICK_MS = 100;
const settings = { snakes: 6, maxSteps: 300, churn: false, width: 16, height: 12, tickMs: TICK_MS };
const replay = readReplay(fileOf("arena", recordMatch("arena", settings)));

/** `workMs` passes whenever the projector looks at the clock, which it does after each tick of work. */
function project({ tick, log = replay.log, workMs = 0 } = {}) {
  let now = 0;
  const clock = () => {
    now += workMs;
    return now;
  };
  const projector = new Projector({ ...replay, log }, clock, tick);
  function watch(forMs) {
    for (let frames = forMs / FRAME_MS; frames > 0; frames--) {
      now += FRAME_MS;
      projector.update();
    }
    return projector.snapshot?.tick;
  }
  watch(FRAME_MS);
  return { projector, watch };
}

test.each([0.25, 1, 4])("at speed %d, ticks pass at that rate", (speed) => {
  const { projector, watch } = project();
  projector.setSpeed(speed);
  expect(watch(4000)).toBe(1 + (4000 * speed) / TICK_MS);
});

test("a link to a moment waits there, and steps go both ways", () => {
  const { projector, watch } = project({ tick: 130 });
  expect(watch(1000)).toBe(130);
  const { snakes } = projector.snapshot;
  projector.step(-1);
  projector.step(-1);
  expect(watch(1000)).toBe(128);
  projector.step(2);
  watch(FRAME_MS);
  expect(projector.snapshot.snakes).toEqual(snakes);
});

test("it stops at the end, and then plays from the start", () => {
  const { projector, watch } = project({ tick: 1e9 });
  const { lastTick } = projector.playback;
  projector.step(-3);
  projector.togglePlaying();
  expect([watch(1000), projector.playing]).toEqual([lastTick, false]);
  projector.togglePlaying();
  expect(watch(FRAME_MS)).toBe(1);
});

test("the next death is shown from a little before it, and then the one after", () => {
  const { projector, watch } = project();
  const [first, second] = new Set(
    projector.playback.deaths.map(({ tick }) => tick).filter((tick) => tick > 16),
  );
  projector.showNextDeath();
  projector.showNextDeath();
  expect(watch(FRAME_MS)).toBe(second - 15);
  projector.seek(first);
  projector.showPreviousDeath();
  expect(watch(FRAME_MS)).toBe(first - 15);
});

test("slow work is spread over frames, and given up in the end", () => {
  const { projector, watch } = project({ tick: 200, workMs: 2 });
  expect(projector.playback.lastTick).toBeLessThan(40);
  expect([watch(3000), projector.problem]).toEqual([200, null]);

  const endless = project({ workMs: 100 });
  endless.watch(3000);
  expect(endless.projector.problem).toContain("too long");
});

test("a replay that goes wrong says so, and plays up to there", () => {
  let hashes = 0;
  const spoil = (entry) => (entry.type === "hash" && ++hashes === 3 ? { ...entry, hash: 0 } : entry);
  const { projector, watch } = project({ log: writeLog(Array.from(readLog(replay.log), spoil)) });
  expect(projector.problem).toContain(`differs by tick ${watch(20_000) + 1}`);
});
