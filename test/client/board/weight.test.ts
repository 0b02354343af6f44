import { describe, expect, test } from "vitest";
import { opacityOf } from "../../../client/board/auras.ts";
import { Effects } from "../../../client/board/effects.ts";
import { bulgesOn } from "../../../client/board/snake.ts";
import { Lead } from "../../../client/session/lead.ts";

const snake = (id, score = 0, more = {}) => {
  return { id, score, wins: 0, team: null, part: null, colour: "sky", body: [[0, 0]], ...more };
};

describe("effects", () => {
  const tell = (effects, now, ...events) => {
    const snakes = ["me", "a", "b"].map((id) => snake(id));
    const told = events.map(([type, id]) => ({ type, id, cell: [0, 0] }));
    effects.observe({ snakes }, { snakes, events: told }, (id) => id === "me", now);
    return effects;
  };

  test("a meal travels down its eater's body, round corners, and is gone at the tail or with a death", () => {
    const effects = tell(new Effects(), 0, ["eat", "a"]);
    const line = [
      [5, 0],
      [3, 0],
      [3, 4],
    ];
    const at = (now) => bulgesOn(line, effects.mealsOf("a", now)).map(([x, y]) => [x, y]);
    expect([80, 240, 800].map(at)).toEqual([[[4, 0]], [[3, 1]], []]);
    expect(effects.mealsOf("b", 80)).toEqual([]);
    expect(tell(effects, 40, ["death", "a"]).mealsOf("a", 80)).toEqual([]);
  });

  test.each([
    ["a", "me", true],
    ["me", "a", true],
    ["a", "b", false],
  ])("%s cut off by %s: a hit is %s", (victim, by, hits) => {
    const effects = tell(new Effects(), 0, ["death", victim], ["cut-off", by]);
    expect([effects.joltAt(0) > 0, effects.joltAt(200)]).toEqual([hits, 0]);
  });

  test("hits and blinks come under three times a second, however fast the game goes", () => {
    const effects = new Effects();
    const ghost = { effects: [{ kind: "ghost", untilMs: 1300 }] };
    const times = Array.from({ length: 50 }, (_, frame) => frame * 20);
    const hits = times.map((now) => tell(effects, now, ["death", "a"], ["cut-off", "me"]).joltAt(now) !== 0);
    const blinks = times.map((now) => opacityOf(ghost, (4 * now) % 1300, { now, still: false }) > 0.5);
    const starts = (series) => series.filter((on, index) => on && series[index - 1] === false).length;
    expect([starts(hits), starts(blinks)]).toEqual([1, 2]);
  });
});

describe("the lead", () => {
  /** Plays 30 seconds, and returns each announcement and the last leaders. */
  function follow(tickAt, settings) {
    const lead = new Lead();
    const news = [];
    for (let elapsedMs = 0; elapsedMs <= 30_000; elapsedMs += 100) {
      const told = lead.observe({ teams: [], outcome: null, elapsedMs, ...tickAt(elapsedMs) }, settings);
      if (told) news.push(`${elapsedMs} ${told.ids} from ${told.lostIds}`);
    }
    return { news, ids: lead.ids };
  }
  const duel = (scoreAt) => follow((ms) => ({ snakes: [snake("a", 50), snake("b", scoreAt(ms))] }));

  test("passes to one who stays ahead", () => {
    expect(duel((ms) => (ms > 10_000 ? 60 : 0))).toEqual({ news: ["11500 b from a"], ids: ["b"] });
  });

  test("stays with one who is caught up with, or passed for a moment", () => {
    expect(duel((ms) => (ms > 0 ? 50 : 0))).toEqual({ news: [], ids: ["a"] });
    expect(duel((ms) => (ms % 2000 > 1000 ? 60 : 0))).toEqual({ news: [], ids: ["a"] });
  });

  test("is announced at most once in eight seconds", () => {
    const times = duel((ms) => (ms % 4000 >= 2000 ? 60 : 0)).news.map((line) => Number.parseInt(line, 10));
    expect(times.length).toBeGreaterThan(1);
    for (const [index, time] of times.entries())
      expect(time - (times[index - 1] ?? 0)).toBeGreaterThanOrEqual(8000);
  });

  test("goes by rounds alone where the last alive wins", () => {
    const idsWith = (wins) =>
      follow(() => ({ snakes: [snake("a", 50), snake("b", 0, { wins })] }), { winBy: "last-alive" }).ids;
    expect([0, 1].map(idsWith)).toEqual([[], ["b"]]);
  });

  test("is no news once every person is out", () => {
    const tickAt = (ms) => ({ snakes: [snake("a", 50, { lives: 0 }), snake("b", ms / 100, { bot: true })] });
    expect(follow(tickAt)).toEqual({ news: [], ids: ["b"] });
  });

  test("is a whole team's, and nobody's alone or before a score", () => {
    const teams = [10, 20].map((score) => ({ score, wins: 0 }));
    const snakes = [snake("a", 10, { team: 0 }), snake("b", 5, { team: 1 }), snake("c", 5, { team: 1 })];
    expect(follow(() => ({ teams, snakes })).ids).toEqual(["b", "c"]);
    expect(follow(() => ({ snakes: [snake("a", 10)] })).ids).toEqual([]);
    expect(follow(() => ({ snakes: [snake("a"), snake("b")] })).ids).toEqual([]);
  });
});

test("a pause marks whoever is ahead at once, as a page loaded then would", () => {
  const lead = new Lead();
  const idsAt = (elapsedMs, phase, a, b) => {
    lead.observe({ elapsedMs, phase, snakes: [snake("a", a), snake("b", b)] });
    return lead.ids;
  };
  expect(idsAt(100, "playing", 10, 0)).toEqual(["a"]);
  expect(idsAt(200, "playing", 10, 20)).toEqual(["a"]);
  expect(idsAt(200, "paused", 10, 20)).toEqual(["b"]);
});
