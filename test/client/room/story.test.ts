import { describe, expect, test } from "vitest";
import { describeAward } from "../../../client/room/award-words.ts";
import { giveAwards } from "../../../client/room/story/awards.ts";
import { countsCutOffs, cutOffsIn } from "../../../client/room/story/cut-offs.ts";
import { FEATS } from "../../../client/room/story/feats.ts";
import { readStory } from "../../../client/room/story/read-story.ts";
import { StoryLoader } from "../../../client/room/story/story-loader.ts";
import { settingsOf } from "../../support/games.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { fileOf, recordMatch } from "../../support/recordings.ts";

/** A match's file, and what an onlooker counted while it was played. */
function watchMatch(preset, seed) {
  const seen = {};
  const afterAct = ({ game }) => {
    for (const { id, body, cutOffs } of game.snakes) {
      seen[id] ??= { length: 0, fruit: 0, crashes: 0 };
      if (countsCutOffs(game.settings)) seen[id].cutOffs = cutOffs;
      seen[id].length = Math.max(seen[id].length, body?.length ?? 0);
    }
    for (const { type, id } of game.events) {
      if (type === "eat") seen[id].fruit++;
      if (type === "death") seen[id].crashes++;
    }
  };
  const recorder = recordMatch(preset, { seed, snakes: 4, churn: false, maxSteps: 400, afterAct });
  return { file: fileOf(preset, recorder), seen };
}

function storyOf(file) {
  const reading = readStory(file);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

describe.each(["arena", "survival", "teams", "blockade", "frenzy", "horde"])("a match of %s", (preset) => {
  test.each([1, 2])("gives every person an award that is true, with seed %i", (seed) => {
    const { file, seen } = watchMatch(preset, seed);
    const { performances, awards } = storyOf(file);
    for (const { id, computer, feats } of performances) {
      expect(id).not.toMatch(/raider|giant/);
      expect(feats).toMatchObject(seen[id]);
      if (!computer) expect(awards.has(id)).toBe(true);
    }
    for (const [id, { feat, value, claim }] of awards) {
      const [own, others] = [true, false].map((isOwn) =>
        performances.filter((each) => (each.id === id) === isOwn).map(({ feats }) => feats[feat]),
      );
      expect(own).toEqual([value]);
      if (claim === "best") expect(value).toBeGreaterThan(Math.max(...others));
      if (claim === "tied") expect(value).toBe(Math.max(...others));
    }
  });
});

test("people get different awards where there are enough, and a computer snake only what is left", () => {
  const did = (id, feats, computer = false) => ({
    id,
    computer,
    feats: { ...Object.fromEntries(FEATS.map((feat) => [feat, 0])), ...feats },
  });
  const awards = giveAwards(
    [
      did("ann", { cutOffs: 3, length: 30, fruit: 9 }),
      did("bo", { cutOffs: 3, length: 8 }),
      did("cy", { fruit: 2 }),
      did("bot", { cutOffs: 1, fruit: 20 }, true),
    ],
    settingsOf("arena"),
  );
  expect(Object.fromEntries([...awards].map(([id, award]) => [id, describeAward(award).reason]))).toEqual({
    ann: "The longest snake: 30 segments",
    bo: "Tied for the most cut-offs: 3",
    cy: "Ate 2 fruit",
  });
});

test("a cut-off is a foe's crash into a snake that lives", () => {
  const snakes = [0, 0, 1, 1].map((team, index) => ({ id: "abcd"[index], team }));
  const into = (id, by, cause = "body") => ({ type: "death", id, by, cause });
  const cutters = (...events) => cutOffsIn({ snakes, events }, settingsOf("teams"));
  expect(cutters(into("c", "a"), into("d", "a"))).toEqual(["a", "a"]);
  expect(cutters(into("b", "a"))).toEqual([]);
  expect(cutters(into("c", "a"), into("a", null, "wall"))).toEqual([]);
});

test("the highlight moves, repeats, and then stands still for good", () => {
  const { highlight } = storyOf(watchMatch("arena", 1).file);
  const tickAt = (ms) => highlight.viewAt(ms).snapshot.tick;
  expect(tickAt(2000)).toBeGreaterThan(tickAt(0));
  expect(tickAt(4500)).toBeLessThan(tickAt(3500));
  expect(highlight.viewAt(15_000)).toBe(highlight.still);
  expect(highlight.still.snakes.map(({ snake }) => snake.id)).toContain(highlight.starId);
});

describe("loading a story", () => {
  const { file } = watchMatch("arena", 1);

  test("tries again after a failed fetch", async () => {
    const clock = new ManualClock();
    let tries = 0;
    const loader = new StoryLoader(clock, async () =>
      tries++ === 0 ? Promise.reject(new Error("cut")) : file,
    );
    loader.follow("match");
    const afterAWhile = () => {
      clock.advance(500);
      return loader.story.value;
    };
    await expect.poll(afterAWhile, { interval: 5, timeout: 20_000 }).not.toBeNull();
    expect(tries).toBe(2);
  });

  test("drops it when the next match begins", async () => {
    const loader = new StoryLoader(new ManualClock(), async () => file);
    loader.follow("match");
    await expect.poll(() => loader.story.value, { timeout: 20_000 }).not.toBeNull();
    loader.follow(null);
    expect(loader.story.value).toBeNull();
  });
});
