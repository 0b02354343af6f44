import { expect, test } from "vitest";
import { takeSnapshot } from "../../../shared/protocol/scene.ts";
import { MAX_LOG_BYTES, readLog } from "../../../shared/replay/log.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay, renameInReplay } from "../../../shared/replay/read-file.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { createRandom, shuffled } from "../../../shared/rules/random.ts";
import { restoreGame, saveGame } from "../../../shared/rules/saved-game.ts";
import { runs } from "../../support/quick.ts";
import { badgesOf, fileOf, recordMatch } from "../../support/recordings.ts";

const position = ({ tick, time, phase, startTick, ...rest }) => JSON.stringify(rest);

function liveSnapshot({ game }) {
  const phase = game.outcome?.matchWinners ? "results" : "playing";
  return takeSnapshot({ phase, settings: game.settings, game, badges: badgesOf(game) });
}

function surveyed(file) {
  const playback = new Playback(readReplay(file));
  playback.survey();
  return playback;
}

function resumed({ game, seed }, log) {
  return Recorder.resume(restoreGame(game.matchSettings, saveGame(game)), seed, log);
}

test.each(PRESET_IDS)("every tick of %s, sought in any order, is as it was live", (preset) => {
  const live = [];
  const afterAct = (recorder) => void live.push(liveSnapshot(recorder));
  const playback = surveyed(fileOf(preset, recordMatch(preset, { snakes: 4, maxSteps: 140, afterAct })));

  expect(playback.lastTick).toBe(live.length);
  expect(playback.hashesChecked).toBeGreaterThan(1);
  for (const index of shuffled(createRandom(1), [...live.keys()]).slice(0, runs(live.length))) {
    expect(position(playback.snapshotAt(index + 1))).toBe(position(live[index]));
  }
  expect(playback.deaths.map(({ tick, event }) => [tick, event])).toEqual(
    live.flatMap(({ events }, index) =>
      events
        .filter(({ type, id }) => type === "death" && !id.startsWith("raider"))
        .map((event) => [index + 1, event]),
    ),
  );
});

test("the results are the match's own, winner first", () => {
  const recorder = recordMatch("duel", { churn: false });
  const { snakes, outcome } = recorder.game;
  const winner = snakes.find(({ id }) => id === outcome.matchWinners[0]);
  const [first, second] = surveyed(fileOf("duel", recorder)).results();
  expect(first).toMatchObject({
    name: badgesOf(recorder.game).get(winner.id).name,
    score: winner.score,
    won: true,
  });
  expect(second.won).toBe(false);
});

test("a log that is stored in pieces and resumed after restarts plays as one match", () => {
  let stored = [];
  let acts = 0;
  const recorder = recordMatch("arena", {
    maxSteps: 300,
    afterAct(current) {
      stored = [...stored, ...current.bytesFrom(stored.length)];
      return ++acts % 37 === 0 ? resumed(current, Uint8Array.from(stored)) : current;
    },
  });
  expect(position(surveyed(fileOf("arena", recorder)).snapshotAt(acts))).toBe(
    position(liveSnapshot(recorder)),
  );
});

test("badges are logged only when they change", () => {
  const recorder = recordMatch("arena", { maxSteps: 1, churn: false });
  const { length } = recorder;
  const badges = badgesOf(recorder.game).set("spectator", badgesOf(recorder.game).get("s0"));
  recorder.setBadges(badges);
  badges.get("s1").standIn = true;
  recorder.setBadges(badges);
  expect([...readLog(recorder.bytesFrom(length))]).toEqual([
    { type: "badge", slot: 2, badge: badges.get("s1") },
  ]);
});

test("a full log is marked as cut and grows no more, even after a restart, while the game goes on", () => {
  const full = recordMatch("arena", { maxSteps: 5 });
  for (let count = 0; full.length < MAX_LOG_BYTES; count++) {
    full.setBadges(
      new Map([["s0", { ...badgesOf(full.game).get("s0"), name: `${count}`.padEnd(250, "x") }]]),
    );
  }
  const recorder = resumed(full, full.bytesFrom(0));
  recorder.step();
  expect(recorder.game.elapsedMs).toBeGreaterThan(full.game.elapsedMs);
  expect(recorder.length).toBe(full.length);
  expect(surveyed(fileOf("arena", recorder)).wasCut).toBe(true);
});

test("a long replay is surveyed and sought a slice at a time, with thinned bookmarks", () => {
  const recorder = recordMatch("arena", { maxSteps: 0 });
  recorder.startRound();
  for (let tick = 0; tick < 20_000; tick++) recorder.aim();
  recorder.step();
  const playback = new Playback(readReplay(fileOf("arena", recorder)));

  expect([playback.survey(() => false), playback.lastTick]).toEqual([false, 1]);
  expect(playback.survey()).toBe(true);
  let slices = 1;
  while (!playback.seek(16_000, () => false)) slices++;
  expect(slices).toBe(128);
  expect(playback.snapshotAt(Infinity).snakes).toEqual(liveSnapshot(recorder).snakes);
});

test("a name is replaced everywhere in a replay, which plays as before", () => {
  const file = fileOf("arena", recordMatch("arena", { maxSteps: 100, churn: false }));
  const rename = (name) => (name === "Zoë s0" ? "Someone" : name);
  const renamed = renameInReplay(file, rename);
  expect(surveyed(renamed).results()).toEqual(
    surveyed(file)
      .results()
      .map((result) => ({ ...result, name: rename(result.name) })),
  );
  expect(Buffer.from(file).includes("\x01 s0")).toBe(true);
  expect(Buffer.from(renamed).includes("\x01 s0")).toBe(false);
});
