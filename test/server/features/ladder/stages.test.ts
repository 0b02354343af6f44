// The stages, what an attempt is credited with, and what stars open.
import { describe, expect, test } from "vitest";
import { featsIn } from "../../../../server/features/ladder/feats.ts";
import { gameOf, withStage } from "../../../../server/features/ladder/stage-room.ts";
import { earnedHats, HAT_PRICES } from "../../../../shared/features/hats/hats.ts";
import { meets } from "../../../../shared/features/ladder/goals.ts";
import { isOpen, nextStage } from "../../../../shared/features/ladder/progress.ts";
import { findStage, STAGES } from "../../../../shared/features/ladder/stages.ts";
import { HATS } from "../../../../shared/protocol/constants.ts";
import { settingsSchema } from "../../../../shared/rules/settings.ts";
import { MODELLED_PLAYERS } from "../../../support/modelled-players.ts";
import { createPit, OPEN_FIELD, person } from "../../../support/pit.ts";
import { attemptStage } from "../../../support/stages.ts";

describe("a stage", () => {
  test.each(STAGES)(
    "$id starts with its rival, in its own look, and has two minutes of play at most",
    (stage) => {
      const pit = createPit();
      const room = pit.registry.create(withStage({ stage: stage.id }));
      const ann = pit.join(room, person("Ann"));
      const { name, colour, pattern } = stage.rival;
      const { roundMs, maxRounds } = settingsSchema.parse(ann.room.settings);
      expect(ann.snapshot.snakes).toContainEqual(
        expect.objectContaining({ name, colour, pattern, alive: true }),
      );
      expect(roundMs * (maxRounds ?? 1)).toBeLessThanOrEqual(120_000);
    },
  );

  test("has a rival and a map of its own", () => {
    expect(new Set(STAGES.map(({ rival }) => rival.name)).size).toBe(STAGES.length);
    expect(new Set(STAGES.map((stage) => gameOf(stage).settings.map)).size).toBe(STAGES.length);
  });

  test("must exist, and takes no other game", () => {
    expect(() => withStage({ stage: "constructor" })).toThrow(/stage: must be one of fruit, /);
    expect(() => withStage({ stage: "fruit", settings: { bots: 0 } })).toThrow(
      /leave out preset and settings/,
    );
  });
});

describe("an attempt's feats", () => {
  /** A snake that goes straight on for ten seconds, along a row of 20 cells. */
  function straightOn(settings, begin = (_) => {}) {
    const pit = createPit();
    const field = { ...OPEN_FIELD, width: 20, height: 9, tickMs: 100, roundMs: 10_000, remains: false };
    const [room, ann] = pit.playing(1, "arena", { ...field, ...settings });
    begin(ann);
    pit.until(room, "results");
    const [{ spec, log }] = pit.ended;
    return { ann, feats: featsIn({ ...spec, log }, ann.id) };
  }

  test("count each trip over an edge, and the longest life", () => {
    expect(straightOn({}).feats).toMatchObject({ jumps: 5, crashes: 0, seconds: 10, length: 3 });
  });

  test("count crashes, and take no return from one for a jump", () => {
    const { ann, feats } = straightOn({ edges: "solid" });
    const deaths = ann.all("snapshot").flatMap(({ events }) => events.filter(({ type }) => type === "death"));
    expect(feats.crashes).toBeGreaterThan(1);
    expect(feats).toMatchObject({ crashes: deaths.length, jumps: 0 });
    expect(feats.seconds).toBeLessThan(2);
  });

  test("count the fruit that the score shows", () => {
    const { ann, feats } = straightOn({ foodCount: 40, maxLength: 5 });
    expect(feats.fruit).toBeGreaterThan(0);
    expect(feats).toMatchObject({ fruit: ann.snake.score / 10, lead: ann.snake.score });
  });

  test("count only the boosted moves that a snake could pay for", () => {
    const { feats } = straightOn({ boost: true, startLength: 5, remains: false, height: 20 }, (ann) =>
      ann.send({ type: "boost", on: true }),
    );
    expect(feats.boostedMoves).toBeGreaterThanOrEqual(16);
    expect(feats.boostedMoves).toBeLessThan(150);
  });

  test.each([
    ["portals", "jumps"],
    ["cut-offs", "cutOffs"],
    ["pickups", "pickups"],
  ])("in the %s stage include its lesson", (id, feat) => {
    const shows = (seed) => attemptStage(findStage(id), MODELLED_PLAYERS.good, seed).feats[feat] > 0;
    expect([3, 4, 5, 6, 7, 8].some(shows)).toBe(true);
  });

  test("earn a lesson's star without a win, but a flawless one only with it", () => {
    const feats = { won: false, crashes: 0, fruit: 10 };
    expect(meets({ kind: "fruit", count: 10 }, feats)).toBe(true);
    expect(meets({ kind: "fruit", count: 11 }, feats)).toBe(false);
    expect(meets({ kind: "flawless" }, feats)).toBe(false);
    expect(meets({ kind: "flawless" }, { ...feats, won: true })).toBe(true);
    expect(meets({ kind: "flawless" }, { won: true, crashes: 1 })).toBe(false);
  });
});

describe("what progress opens", () => {
  const [first, second, third] = STAGES;
  const lost = (attempts) => ({ stars: [false, true, false], attempts });
  const everyStage = (record) => Object.fromEntries(STAGES.map(({ id }) => [id, record]));
  const NO_MEDALS = { bronze: 0, silver: 0, gold: 0 };

  test("a stage opens after a win or three attempts at the one before", () => {
    expect(STAGES.filter((stage) => isOpen({}, stage))).toEqual([first]);
    expect(isOpen({ [first.id]: { stars: [true, false, false], attempts: 1 } }, second)).toBe(true);
    expect(isOpen({ [first.id]: lost(2) }, second)).toBe(false);
    expect(isOpen({ [first.id]: lost(3) }, second)).toBe(true);
    expect(isOpen({ [first.id]: lost(3) }, third)).toBe(false);
  });

  test("turf and nests branch off after walls, and are not on the way to the champion", () => {
    const openAfter = (id) => STAGES.filter((stage) => stage.id !== id && isOpen({ [id]: lost(3) }, stage));
    expect(openAfter("walls").map(({ id }) => id)).toEqual(["fruit", "remains", "turf", "nests"]);
    expect(openAfter("hunger").map(({ number }) => number)).toEqual([1, 15]);
  });

  test("the next rival is a new one, then an unbeaten one, then one with a star left", () => {
    const complete = everyStage({ stars: [true, true, true], attempts: 1 });
    const oneLeft = { ...complete, [second.id]: { stars: [true, true, false], attempts: 1 } };
    expect(nextStage({ [first.id]: lost(3) })).toBe(second);
    expect(nextStage({ ...oneLeft, [third.id]: lost(3) })).toBe(third);
    expect(nextStage(oneLeft)).toBe(second);
    expect(nextStage(complete)).toBeUndefined();
  });

  test("hats come at their price, and a better medal counts as a lesser one", () => {
    expect(earnedHats({ stars: HAT_PRICES.party.count - 1, medals: NO_MEDALS })).toEqual([]);
    expect(earnedHats({ stars: HAT_PRICES.party.count, medals: NO_MEDALS })).toEqual(["party"]);
    expect(earnedHats({ stars: 0, medals: { bronze: 9, silver: 1, gold: 1 } })).toEqual(["sprout"]);
    expect(earnedHats({ stars: 3 * STAGES.length, medals: { ...NO_MEDALS, gold: 5 } })).toEqual(HATS);
  });
});
