import { describe, expect, test } from "vitest";
import { Lead } from "../../../client/session/lead.ts";
import { Hearing } from "../../../client/sound/hearing.ts";
import { Composer, tensionOf } from "../../../client/sound/music.ts";
import { createPit } from "../../support/pit.ts";

const [, { room, snapshot: real }] = createPit().playing(1, "arena");
const settings = { ...room.settings, roundMs: 60_000, edges: "solid", killPoints: 0 };
const snake = (id, head, more = {}) => ({
  ...real.snakes[0],
  ...{ id, body: [head], alive: true, bot: false, team: null, lastMove: "right", score: 0, lives: null },
  ...more,
});
const [ann, bo] = [snake("ann", [4, 25]), snake("bo", [14, 25])];
const at = (elapsedMs, more = {}) => ({
  ...real,
  ...{ width: 60, height: 30, phase: "playing", tick: elapsedMs, elapsedMs, snakes: [ann, bo], events: [] },
  ...more,
});
const did = (type, { id, body }, more = {}) => ({ type, id, cell: body[0], ...more });

const ANN = { ownIds: ["ann"], ownOnly: false, isTurned: false };
const PHONE = { ...ANN, ownOnly: true };
const SCREEN = { ...ANN, ownIds: ["screen"] };

function hear(ticks, listener = ANN) {
  const hearing = new Hearing(new Lead());
  return ticks.flatMap((tick) => hearing.observe(tick, settings, listener));
}
const tunes = (...args) => hear(...args).map(({ tune }) => tune);

test("eating climbs the scale along a streak, which a pause in eating or a crash ends", () => {
  const meal = (ms) => at(ms, { events: [did("eat", ann)] });
  const out = at(9500, { snakes: [{ ...ann, alive: false, body: [] }, bo] });
  const cues = hear([at(0), ...[1000, 2000, 3000, 8000, 9000].map(meal), out, meal(9900)]);
  expect(cues.map(({ rise }) => rise)).toEqual([0, 1, 2, 0, 1, 0]);
});

test("the tick that a page opens on is silent, and so is one that is sent again", () => {
  const meal = at(100, { events: [did("eat", ann)] });
  expect(tunes([meal, meal])).toEqual([]);
});

test("a sound comes from its side of the screen, also on a turned board", () => {
  const ticks = [at(0), at(100, { events: [did("eat", ann)] })];
  expect(hear(ticks)[0].pan).toBeLessThan(-0.3);
  expect(hear(ticks, { ...ANN, isTurned: true })[0].pan).toBeGreaterThan(0.3);
});

test("a rival is much quieter than you, and one far away is not heard", () => {
  const far = snake("cy", [55, 2]);
  const events = [far, bo, ann].map((each) => did("eat", each));
  const [own, rival, ...others] = hear([at(0), at(100, { snakes: [ann, bo, far], events })]);
  expect([own.level, own.isBackground, rival.isBackground, others]).toEqual([1, undefined, true, []]);
  expect(rival.level).toBeLessThan(0.2);
  expect(rival.pan).toBeGreaterThan(own.pan);
});

test("a boost sounds as it begins", () => {
  const boosting = (ms) => at(ms, { snakes: [{ ...ann, boosting: true }, bo] });
  expect(tunes([at(0), boosting(100), boosting(200)])).toEqual(["boost"]);
});

test("a swerve from a foe is a near miss, and any other turn is not", () => {
  const wall = { ...bo, body: [23, 24, 25, 26].map((y) => [5, y]) };
  const swerved = snake("ann", [4, 26], { lastMove: "down" });
  expect(tunes([at(0), at(100, { snakes: [swerved, wall] })])).toEqual(["nearMiss"]);
  expect(tunes([at(0), at(100, { snakes: [swerved, bo] })])).toEqual([]);
});

test("a cut-off and a crash sound unlike each other, each to its own player", () => {
  const ticks = [at(0), at(100, { events: [did("death", bo, { by: "ann", cause: "snake" })] })];
  expect(tunes(ticks, PHONE)).toEqual(["kill"]);
  expect(tunes(ticks, { ...PHONE, ownIds: ["bo"] })).toEqual(["death"]);
});

test("a lost lead is heard by the loser, from where the new leader is", () => {
  const scores = (ms, score) => at(ms, { snakes: [{ ...ann, score: 10 }, snake("bo", [55, 5], { score })] });
  const ticks = [scores(0, 0), scores(9000, 0), scores(9100, 20), scores(11_000, 20)];
  expect(hear(ticks)).toMatchObject([{ tune: "lostLead", level: 1, pan: 0.9 }]);
  expect(tunes(ticks, { ...ANN, ownIds: ["bo"] })).toEqual(["tookLead"]);
});

test("each of the last ten seconds ticks, from side to side", () => {
  const cues = hear(Array.from({ length: 30 }, (_, index) => at(45_000 + 500 * index)));
  expect(cues.map(({ tune }) => tune)).toEqual(Array(10).fill("second"));
  expect(cues.map(({ pan }) => Math.sign(pan))).toEqual(Array(5).fill([1, -1]).flat());
});

test("a game's own moments keep their voices", () => {
  const ticks = [at(0), at(100, { events: [did("bank", ann), did("claim", bo)] })];
  expect(tunes(ticks, PHONE)).toEqual(["bank"]);
  expect(tunes(ticks, { ...PHONE, ownIds: ["bo"] })).toEqual(["eat"]);
});

test("at a party, the big screen plays the room and the music, and a phone only its snake", () => {
  const ticks = [at(49_900), at(50_000, { events: [did("eat", ann), did("pickup", bo)] })];
  expect(tunes(ticks, SCREEN)).toEqual(["second", "eat", "pickup"]);
  expect(tunes(ticks, PHONE)).toEqual(["eat"]);
  expect([SCREEN, PHONE].map((listener) => tensionOf(ticks[1], settings, listener))).toEqual([1, null]);
});

test("of a round that is played out at speed, only the end is heard", () => {
  const hurried = { ...SCREEN, fastForward: true };
  const end = at(50_100, { outcome: { winners: ["bo"], matchWinners: null } });
  const ticks = [at(49_900), at(50_000, { events: [did("eat", bo)] }), end];
  expect(tunes(ticks, hurried)).toEqual(["end"]);
  expect(tensionOf(ticks[1], settings, hurried)).toBeNull();
});

describe("the music", () => {
  const tension = (snapshot) => tensionOf(snapshot, settings, ANN);

  test("is silent outside play", () => {
    for (const phase of ["lobby", "countdown", "paused", "results"])
      expect(tension(at(1000, { phase }))).toBeNull();
  });

  test("tightens as time runs out, and as a foe closes in", () => {
    expect(tension(at(40_000))).toBeGreaterThan(tension(at(1000)) + 0.2);
    expect(tension(at(1000, { snakes: [ann, snake("bo", [6, 25])] }))).toBeGreaterThan(
      tension(at(1000)) + 0.2,
    );
  });

  test("is fuller when tense, and never catches up on a silence", () => {
    const [calm, tense] = [0, 1].map((each) => new Composer().compose(each, 0, 10).length);
    expect(tense).toBeGreaterThan(3 * calm);
    const composer = new Composer();
    composer.compose(1, 0, 5);
    expect(composer.compose(1, 0, 5)).toEqual([]);
    expect(Math.min(...composer.compose(1, 100, 101).map(({ time }) => time))).toBeGreaterThanOrEqual(100);
  });
});
