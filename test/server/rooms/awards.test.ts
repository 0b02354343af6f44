import { describe, expect, test } from "vitest";
import { describeAward } from "../../../client/room/results/award-words.ts";
import { giveAwards } from "../../../server/rooms/match/awards.ts";
import { FEATS, isModeFeat } from "../../../shared/protocol/records.ts";
import { FeatCounter } from "../../../shared/replay/feats.ts";
import { countsCutOffs, cutOffsIn } from "../../../shared/rules/cut-offs.ts";
import { step } from "../../../shared/rules/step.ts";
import { newGame, settingsOf } from "../../support/games.ts";
import { createPit } from "../../support/pit.ts";
import { recordMatch } from "../../support/recordings.ts";

/** A match's feats and awards, and what an onlooker counted while it was played. */
function watchMatch(preset, seed) {
  const seen = {};
  let counter = null;
  const afterAct = ({ game }) => {
    counter ??= new FeatCounter(game);
    counter.count();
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
  const performances = counter.performances();
  return { performances, awards: giveAwards(performances, recorder.game), seen };
}

describe.each(["arena", "survival", "teams", "blockade", "frenzy", "horde"])("a match of %s", (preset) => {
  test.each([1, 2])("gives every person an award that is true, with seed %i", (seed) => {
    const { performances, awards, seen } = watchMatch(preset, seed);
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

test.each([
  ["turf", ["claim", "conquest"]],
  ["nests", ["haul", "loot"]],
])("%s counts its own feats, and has words for them", (preset, wanted) => {
  const { performances, awards } = watchMatch(preset, 1);
  const own = new Set(performances.flatMap(({ feats }) => Object.keys(feats)).filter(isModeFeat));
  expect([...own]).toEqual(expect.arrayContaining(wanted));
  for (const feat of own) expect(describeAward({ feat, value: 37, claim: "best" }).reason).toContain("37");
  const given = [...awards.values()].map(({ feat }) => feat);
  expect(given.some(isModeFeat)).toBe(true);
  if (preset === "turf") expect(given.filter((feat) => feat === "fruit" || feat === "length")).toEqual([]);
});

test("a best deed is kept, others add up, and a pause counts none again", () => {
  const game = newGame("arena", { people: 1 });
  const counter = new FeatCounter(game);
  for (const amount of [5, 3]) {
    step(game);
    game.deeds = ["best", "total"].map((counts) => ({ id: game.snakes[0].id, feat: counts, amount, counts }));
    counter.count();
    counter.count();
  }
  expect(counter.performances()[0].feats).toMatchObject({ best: 5, total: 8 });
});

test.each([false, true])("someone who presses no key has made no turn or escape, with away %s", (away) => {
  const { playing, until } = createPit();
  const [room, ann] = playing(2, "horde", { roundMs: 15_000 });
  ann.send({ type: "away", away });
  until(room, "results");
  const { feats } = room.match.checkpoint(null, true).state.feats.find(({ id }) => id === ann.id);
  expect(feats).toMatchObject({ turns: 0, escapes: 0 });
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
      did("di", {}),
      did("leaver", { turns: 50 }),
      did("bot", { cutOffs: 1, fruit: 20 }, true),
    ],
    { settings: settingsOf("arena"), snakes: ["ann", "bo", "cy", "di", "bot"].map((id) => ({ id })) },
  );
  expect(Object.fromEntries([...awards].map(([id, award]) => [id, describeAward(award).reason]))).toEqual({
    ann: "The longest snake: 30 segments",
    bo: "Tied for the most cut-offs: 3",
    cy: "Ate 2 fruit",
    di: "Braved the pit",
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
