import { describe, expect, test } from "vitest";
import { styleOf } from "../../../shared/bots/characters.ts";
import {
  addEffect,
  EFFECT_MS,
  effectOf,
  ITEM_MS,
  SLOWING,
  SPARED_MS,
} from "../../../shared/rules/effects.ts";
import { distance } from "../../../shared/rules/geometry.ts";
import { PICKUPS } from "../../../shared/rules/setting-values.ts";
import { advanceSnakes, step } from "../../../shared/rules/step.ts";
import { board, draw, snakeOf, tick } from "../../support/ascii.ts";
import { autoplay, newGame } from "../../support/games.ts";

/** A board with a pickup right in front of snake `a`, which heads right. */
function before(kind, picture, options = {}) {
  const game = board(picture, { pickups: [kind], ...options });
  game.board.addItem({ cell: snakeOf(game, "a").body.head + 1, kind, untilMs: ITEM_MS });
  return game;
}

function timed(game) {
  game.elapsedMs += game.tickMs;
  advanceSnakes(game);
}

function playFor(game, ms, keys = {}) {
  const deaths = {};
  for (const end = game.elapsedMs + ms; game.elapsedMs < end; )
    Object.assign(deaths, tick(game, keys, timed));
  return deaths;
}

describe("a ghost", () => {
  const CROSSING =
    "....b... ....b... aaA.b... ....b... ....b... ....B... ........ ........ ........ ........";

  test("passes through a body, and leaves the board right about both", () => {
    const game = before("ghost", CROSSING);
    expect(playFor(game, 2 * game.tickMs)).toEqual({});
    const crossing = snakeOf(game, "a").body.head;
    expect(game.snakes.map(({ slot }) => game.board.isUnder(crossing, slot))).toEqual([true, true]);
    playFor(game, game.tickMs);
    expect(game.snakes.map(({ slot }) => game.board.isUnder(crossing, slot))).toEqual([true, false]);
  });

  test("is passed through", () => {
    const game = before("ghost", ".b.... .B.... ...... aaaA.. ...... ......");
    snakeOf(game, "a").body.grow();
    snakeOf(game, "a").body.grow();
    expect(playFor(game, 2 * game.tickMs)).toEqual({});
  });

  test("still dies at a wall", () => {
    const game = before("ghost", "..... .aA.. ..... ..... .....");
    expect(playFor(game, 3 * game.tickMs)).toEqual({ a: "wall" });
  });

  test("is solid again when its time is up", () => {
    const game = board(CROSSING, { pickups: ["ghost"] });
    addEffect(snakeOf(game, "a"), "ghost", 2 * game.tickMs);
    expect(playFor(game, 2 * game.tickMs)).toEqual({ a: "body" });
  });
});

describe("a shield", () => {
  test("holds a snake at a wall for long enough to turn away, once", () => {
    const game = before("shield", "..... ..... ..aA. ..... .....");
    expect(playFor(game, SPARED_MS)).toEqual({});
    expect(playFor(game, 2 * game.tickMs, { a: "up" })).toEqual({});
    expect(playFor(game, game.tickMs)).toEqual({ a: "wall" });
  });

  test("does not hold it there for ever", () => {
    const game = before("shield", "..... ..... ..aA. ..... .....");
    expect(playFor(game, SPARED_MS + 3 * game.tickMs)).toEqual({ a: "wall" });
  });

  test("wins a head-on, and the points for it", () => {
    const game = before("shield", "....... aA...Bb ....... ....... .......", { killPoints: 30 });
    expect(playFor(game, 2 * game.tickMs)).toEqual({ b: "head-on" });
    expect(snakeOf(game, "a").score).toBe(30);
    expect(effectOf(snakeOf(game, "a"), "shield")).toBeUndefined();
  });
});

test("a new snake in a frenzy survives its first crash, though its player leaves the keys alone", () => {
  for (let seed = 0; seed < 10; seed++) {
    const game = newGame("frenzy", { seed, computers: 5 });
    const play = autoplay(game, seed, ({ bot }) => (bot ? styleOf("medium", "hunter") : null));
    const crash = () =>
      game.events.find(({ id, type }) => id === "s00" && ["spared", "death"].includes(type));
    while (!crash()) play();
    expect(crash().type).toBe(game.elapsedMs < game.settings.spawnShieldMs ? "spared" : "death");
  }
});

test("a magnet draws in fruit that is near, and leaves the rest", () => {
  const game = before(
    "magnet",
    "aaA......... ............ ............ .....*...... ............ ............ ............ *...........",
  );
  playFor(game, 4 * game.tickMs);
  expect(snakeOf(game, "a").score).toBe(10);
  expect(draw(game).at(-1)).toBe("*...........");
});

test("a slowing reaches near rivals after a notice, and neither its taker nor a team-mate", () => {
  const lane = (snake) => snake.padEnd(60, ".");
  const picture = ["aaA", "bbB", "ccC", "", ""].map(lane).join(" ");
  const game = before("slow", picture, { snakes: { a: { team: 0 }, b: { team: 1 }, c: { team: 0 } } });
  const strides = () => game.snakes.map(({ stride }) => stride);
  playFor(game, SLOWING.noticeMs);
  expect(strides()).toEqual([2, 2, 2]);
  playFor(game, 500);
  expect(strides()).toEqual([2, 3, 2]);
  playFor(game, SLOWING.lastsMs);
  expect(strides()).toEqual([2, 2, 2]);
});

describe("whoever trails", () => {
  const scored = (a, b) => ({ snakes: { a: { score: a }, b: { score: b } } });
  const TWO = "aaA.. ..... bbB.. ..... .....";

  test.each([
    [0, 30],
    [500, 230],
  ])("by %i points gets %i for a golden fruit", (gap, points) => {
    const game = before("golden", TWO, scored(0, gap));
    tick(game);
    expect(snakeOf(game, "a").score).toBe(points);
  });

  test("keeps an effect for twice as long as the leader", () => {
    const lasts = (scores) => {
      const game = before("magnet", TWO, scores);
      tick(game);
      return effectOf(snakeOf(game, "a"), "magnet").untilMs;
    };
    expect(lasts(scored(50, 0))).toBe(EFFECT_MS.magnet);
    expect(lasts(scored(0, 50))).toBe(2 * EFFECT_MS.magnet);
  });

  test("has more pickups land near them", () => {
    const nearest = { s00: 0, s01: 0 };
    for (let seed = 0; seed < 100; seed++) {
      const game = newGame("arena", { seed, people: 2, pickups: ["golden"], foodCount: 0 });
      game.snakes[0].score = 100;
      game.elapsedMs = 6950;
      step(game);
      const gapTo = ({ body }) => distance(game.settings, body.head, game.board.items[0].cell);
      nearest[game.snakes.toSorted((a, b) => gapTo(a) - gapTo(b))[0].id]++;
    }
    expect(nearest.s01).toBeGreaterThan(2 * nearest.s00);
  });
});

test("a pickup that nobody takes runs out", () => {
  const game = before("golden", "aaA.. ..... ..... ..... .....", { foodCount: 0 });
  const [item] = game.board.items;
  game.elapsedMs = ITEM_MS;
  tick(game, { a: "down" }, step);
  expect(game.board.items).not.toContain(item);
  expect(game.board.isFree(item.cell)).toBe(true);
});

test.each(["easy", "medium", "hard"])(
  "%s snakes boost, go through portals and take every kind of pickup",
  (botLevel) => {
    const game = newGame("frenzy", { people: 0, computers: 4, botLevel });
    const play = autoplay(game, 1);
    const seen = new Set();
    const wanted = [...PICKUPS, "boost", "portal"];
    while (!game.outcome && seen.size < wanted.length) {
      play();
      for (const { kind } of game.events) if (kind) seen.add(kind);
      for (const { boosting, body } of game.snakes) {
        if (boosting) seen.add("boost");
        if (body && distance(game.settings, body.head, body.at(1)) > 1) seen.add("portal");
      }
    }
    expect(seen).toEqual(new Set(wanted));
  },
);

describe("points for a cut-off", () => {
  const CUT = "..b.. aAb.. ..B.. ..... .....";
  const cutOff = (game) => {
    tick(game);
    const { score, cutOffs } = snakeOf(game, "b");
    return { score, cutOffs, credited: game.events.some(({ type, id }) => type === "cut-off" && id === "b") };
  };
  const NONE = { score: 0, cutOffs: 0, credited: false };

  test("go to the snake that a rival runs into", () => {
    expect(cutOff(board(CUT, { killPoints: 30 }))).toEqual({ score: 30, cutOffs: 1, credited: true });
  });

  test("do not go to a team-mate", () => {
    expect(cutOff(board(CUT, { killPoints: 30, snakes: { a: { team: 1 }, b: { team: 1 } } }))).toEqual(NONE);
  });

  test("do not go to two snakes that crash into each other", () => {
    expect(cutOff(board("..... aA.Bb ..... ..... .....", { killPoints: 30 }))).toEqual(NONE);
  });
});
