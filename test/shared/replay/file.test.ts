import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../shared/refusal.ts";
import { addPrefix, checkPrefix, MAX_REPLAY_BYTES, writeReplay } from "../../../shared/replay/file-format.ts";
import { MAX_LOG_BYTES, readLog, writeLog } from "../../../shared/replay/log.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { RULES_VERSION } from "../../../shared/replay/versions.ts";
import { CHOICES, RANGES } from "../../../shared/rules/setting-values.ts";
import { settingsOf } from "../../support/games.ts";
import { runs } from "../../support/quick.ts";
import { fileOf, recordMatch } from "../../support/recordings.ts";

const file = fileOf("teams", recordMatch("teams", { snakes: 4, maxSteps: 90, width: 16, height: 12 }));
const replay = readReplay(file);
const entries = [...readLog(replay.log)];

/** These have a right checksum, as from someone who has read the format. */
const withLog = (log) => writeReplay({ ...replay, log: writeLog(log) });
const withSettings = (changes) => writeReplay({ ...replay, settings: { ...replay.settings, ...changes } });
const join = (id, team = 0) => ({ type: "join", entrant: { id, bot: false, team } });

/** Why the file does not play to its end, or `null`. Anything thrown but a refusal fails the test. */
function complaint(bytes) {
  try {
    const playback = new Playback(readReplay(bytes));
    playback.results();
    playback.snapshotAt(playback.lastTick >> 1);
    return null;
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad-replay") return error.message;
    throw error;
  }
}

test("a replay is read as it was written, also from the middle of a larger buffer", () => {
  const written = { ...replay, preset: "arcade", settings: settingsOf("arcade"), seed: 2 ** 32 - 1 };
  const padded = Uint8Array.from([0, ...writeReplay(written), 0]);
  expect(readReplay(padded.subarray(1, -1))).toEqual(written);
  expect(complaint(file)).toBeNull();
});

test.each([
  ["an empty file", new Uint8Array(), "not a Snakepit replay"],
  ["a saved error page", Buffer.from("<!doctype html><title>404</title>"), "not a Snakepit replay"],
  ["a compressed replay", gzipSync(file), "not a Snakepit replay"],
  ["an oversized file", new Uint8Array(MAX_REPLAY_BYTES + 1), "too large"],
  ["a newer format", file.with(8, 3), "newer Snakepit"],
  ["newer rules", addPrefix(checkPrefix(file).contents, RULES_VERSION + 1), "newer Snakepit"],
  ["a replay saved by a text editor", Buffer.from(Buffer.from(file).toString()), "damaged or was edited"],
  ["a length that a text editor has rewritten", file.with(12, 0xbd), "damaged or was edited"],
  ["a header that is not JSON", addPrefix(Uint8Array.of(1, 0x7b)), "settings are not valid"],
  ["a huge board", withSettings({ width: 1e6 }), "settings are not valid"],
  ["a broken map", withSettings({ map: "?" }), "settings are not valid"],
  ["an unknown entry", writeReplay({ ...replay, log: Uint8Array.of(15) }), "log cannot be read"],
  ["a million ticks", writeReplay({ ...replay, log: new Uint8Array(MAX_LOG_BYTES) }), "claims more play"],
  ["endless new rounds", withLog(Array(1000).fill({ type: "round" })), "claims more play"],
  ["a crowd", withLog(Array.from({ length: 33 }, (_, index) => join(`s${index}`))), "has no place"],
  ["a third team of two", withLog([join("a", 2)]), "has no place"],
  ["an endless name", withLog([join("a".repeat(5000))]), "name is too long"],
  ["a turn by nobody", withLog([{ type: "turn", slot: 9, direction: "up" }]), "missing snake"],
  [
    "a match with its turns removed",
    withLog(entries.filter(({ type }) => type !== "turn")),
    "as it was recorded",
  ],
  ["another seed", writeReplay({ ...replay, seed: 2 }), "as it was recorded"],
])("%s is refused with its cause", (_, bytes, words) => {
  expect(complaint(bytes)).toContain(words);
});

test("a replay that is cut off anywhere is called incomplete", () => {
  for (let length = "SNAKEPIT".length; length < file.length; length++) {
    expect(complaint(file.subarray(0, length))).toContain("incomplete");
  }
});

test("a change to any one byte is noticed", () => {
  file.forEach((byte, index) => {
    expect(complaint(file.with(index, byte ^ (1 << (index % 8))))).not.toBeNull();
  });
});

test("forged contents under a right checksum either play or are refused", () => {
  const edits = fc.array(fc.tuple(fc.nat(replay.log.length - 1), fc.nat(255)), {
    minLength: 1,
    maxLength: 4,
  });
  const logs = fc
    .sample(edits, { seed: 1, numRuns: 400 })
    .map((changes) => changes.reduce((log, edit) => log.with(...edit), replay.log));
  const complaints = logs.map((log) => complaint(writeReplay({ ...replay, log })));
  expect(new Set(complaints.map((words) => words?.replace(/\d+/, ""))).size).toBeGreaterThan(3);
});

test("any entries play under any settings, even ones that no room would take", () => {
  const extremes = ([min, max]) => fc.constantFrom(min, Math.min(max, min + 30));
  const settings = fc.record(
    Object.fromEntries([
      ...Object.entries(RANGES).map(([name, range]) => [name, extremes(range)]),
      ...Object.entries(CHOICES).map(([name, options]) => [name, fc.constantFrom(...options)]),
      ...["wallRing", "trails", "waitForKey"].map((name) => [name, fc.boolean()]),
      ["map", fc.constantFrom(null, "#####\n#####\n##S##\n#####\n#####")],
    ]),
  );
  const moves = fc.constantFrom(
    ...["step", "step", "step", "aim", "round", "deal"].map((type) => ({ type })),
    ...["up", "left", "down"].map((direction) => ({ type: "turn", slot: 1, direction })),
  );
  const property = fc.property(
    settings,
    fc.nat(31),
    fc.array(moves, { size: "medium" }),
    (changes, more, log) => {
      const joins = Array.from({ length: 1 + more }, (_, index) => join(`s${index}`, index % 2));
      const forged = {
        ...replay,
        settings: { ...replay.settings, ...changes },
        log: writeLog([...joins, ...log]),
      };
      expect(complaint(writeReplay(forged))).toBeNull();
    },
  );
  fc.assert(property, { seed: 1, numRuns: runs(100) });
});

test("a long run that is stored without hashes, as a ghost is, is read only on request", () => {
  const ghost = withLog([join("a"), { type: "round" }, ...Array(1000).fill({ type: "step" })]);
  expect(() => readReplay(ghost)).toThrow("claims more play");
  expect([...readLog(readReplay(ghost, { hasHashes: false }).log)]).toHaveLength(1002);
});
