import { describe, expect, test } from "vitest";
import { Forecast } from "../../../../client/session/forecast.ts";
import { takeSnapshot } from "../../../../shared/protocol/scene.ts";
import { withLeaver } from "../../../../shared/replay/results.ts";
import { addEffect } from "../../../../shared/rules/effects.ts";
import { addSnake, removeSnake, startRound } from "../../../../shared/rules/game.ts";
import { step } from "../../../../shared/rules/step.ts";
import { BoostSchedule } from "../../../../shared/rules/turns.ts";
import { board, rows, snakeOf, tick } from "../../../support/ascii.ts";
import { newGame, settingsOf } from "../../../support/games.ts";

const KEYS = { u: "up", r: "right", d: "down", l: "left" };

/** A small letter is land, and a capital is a head on its own land. No snake moves before its first key. */
function turf(picture, overrides = {}) {
  const settings = { preset: "turf", graceTicks: 0, growsWithPlayers: false, ...overrides };
  const game = board(picture.replace(/[a-z]/g, "."), settings);
  for (const [cell, letter] of [...rows(picture).join("")].entries())
    game.modeState.give(cell, snakeOf(game, letter.toLowerCase())?.slot ?? 0);
  return game;
}

/** The land as letters, with `+` for a trail. */
function draw({ modeState, snakes, board, settings }) {
  const cells = Array.from(modeState.owners, (slot, cell) => {
    if (board.hazardAt(cell)) return "#";
    return modeState.trailsAt[cell] ? "+" : (snakes.find((snake) => snake.slot === slot)?.id ?? ".");
  });
  return cells.join("").match(new RegExp(`.{${settings.width}}`, "g"));
}

/** Plays a key of each route in each tick, or none for a `-`. Returns `{ id: cause }` for the deaths. */
function play(game, routes, advance = undefined) {
  const deaths = {};
  for (let move = 0; Object.values(routes).some((route) => move < route.length); move++) {
    const keys = Object.entries(routes).flatMap(([id, route]) =>
      KEYS[route[move]] ? [[id, KEYS[route[move]]]] : [],
    );
    Object.assign(deaths, tick(game, Object.fromEntries(keys), advance));
  }
  return deaths;
}

const scoresOf = (game) => game.snakes.map(({ score }) => score);
const inTeams = (teams) => ({
  teams: 2,
  snakes: Object.fromEntries(Object.entries(teams).map(([id, team]) => [id, { team }])),
});

describe("claims", () => {
  test("a trail scores nothing until it comes home, and then all that it surrounds", () => {
    const game = turf("aA... aa... aa... ..... .....");
    play(game, { a: "rrddl" });
    expect(draw(game)).toEqual(rows("aa++. aa.+. aa++. ..... ....."));
    expect(scoresOf(game)).toEqual([6]);
    play(game, { a: "l" });
    expect(draw(game)).toEqual(rows("aaaa. aaaa. aaaa. ..... ....."));
    expect(scoresOf(game)).toEqual([12]);
    expect(game.events).toEqual([{ type: "claim", id: "a", cell: [1, 2] }]);
  });

  test("walls and portals inside a loop stay, and a rival inside loses the land but not its life", () => {
    const game = turf("A...... a#B.... a1b...1 a...... ......b");
    expect(play(game, { a: "rrrrdddllll" })).toEqual({});
    expect(draw(game)).toEqual(rows("aaaaa.. a#aaa.. a#aaa.# aaaaa.. ......b"));
    expect(scoresOf(game)).toEqual([18, 1]);
  });

  test("neither the edge nor a wall is a side of a loop", () => {
    const game = turf("..a.. ..a.. ..A.. ..... a#...");
    play(game, { a: "dlld" });
    expect(draw(game)).toEqual(rows("..a.. ..a.. ..a.. aaa.. a#..."));
  });

  test("a loop may lie across a wrapping edge, and one right round the board takes only itself", () => {
    const across = turf("...... ....A. ....a. ....a. ......", { edges: "wrap" });
    play(across, { a: "rrrddlll" });
    expect(draw(across)).toEqual(rows("...... aa..aa aa..aa aa..aa ......"));
    const round = turf("aaaaa ..... A.... ..... .....", { edges: "wrap" });
    play(round, { a: "rrrrr" });
    expect(draw(round)).toEqual(rows("aaaaa ..... aaaaa ..... ....."));
  });

  test("a trail through a portal is two lines", () => {
    const game = turf("A.1.. ..... ..... 1..a. .....");
    play(game, { a: "rrrr" });
    expect(draw(game)).toEqual(rows("aa#.. ..... ..... #aaa. ....."));
  });

  test("a cell that two rivals claim in one tick goes to neither", () => {
    const game = turf("aaaaaa AB.b.a .....a aaaaaa ......");
    play(game, { a: "dd", b: "rr" });
    expect(draw(game)).toEqual(rows("aaaaaa aa.aaa aaaaaa aaaaaa ......"));
  });

  test("closing walls take the land and the trail under them", () => {
    const game = turf("aA... aa... ..... ..... .....", { wallsCloseAfterMs: 3000 });
    play(game, { a: "rd" });
    game.elapsedMs = 3000;
    play(game, { a: "d" }, step);
    expect(draw(game)).toEqual(rows("##### #a+.# #.+.# #...# #####"));
    expect(scoresOf(game)).toEqual([1]);
  });
});

describe("cuts", () => {
  test("whoever touches a trail cuts off its owner", () => {
    const game = turf("A.... .B... ..... ..... .....");
    expect(play(game, { a: "rrr", b: "--u" })).toEqual({ a: "trail" });
    expect(game.events.map(({ type, id, by }) => [type, id, by])).toEqual([
      ["death", "a", "b"],
      ["cut-off", "b", undefined],
    ]);
    expect(draw(game)[0]).toBe("a+...");
  });

  test("coming home beats a cut in the same tick", () => {
    expect(play(turf("A..a. .B... ..... ..... ....."), { a: "rrr", b: "--u" })).toEqual({});
  });

  test.each([
    ["on one cell", "A...B"],
    ["by swapping cells", "A..B."],
  ])("two that meet outside %s both fall", (_, row) => {
    const game = turf(`${row} ..... ..... ..... .....`);
    expect(play(game, { a: "rr", b: "ll" })).toEqual({ a: "head-on", b: "head-on" });
  });

  test.each(["Aaa.B", "AaaB."])("a head-on at home kills only the visitor: %s", (row) => {
    expect(play(turf(`${row} ..... ..... ..... .....`), { a: "rr", b: "ll" })).toEqual({ b: "head-on" });
  });

  test("two that cut each other at once both fall", () => {
    const game = turf("A.... ...B. ..... ..... .....");
    expect(play(game, { a: "rrd", b: "llu" })).toEqual({ a: "trail", b: "trail" });
  });

  test("a tight turn into its own trail only takes the curl out, but a wide one is a crash", () => {
    const game = turf("..... A.... ..... ..... .....");
    expect(play(game, { a: "rrdlu" })).toEqual({});
    expect(draw(game).slice(1, 3)).toEqual(["a+...", "....."]);
    expect(play(game, { a: "rrddlluu" })).toEqual({ a: "self" });
  });

  test("a snake waits at a wall before it crashes", () => {
    const game = turf("...A. ..... ..... ..... .....", { graceTicks: settingsOf("turf").graceTicks });
    expect(play(game, { a: "rrrrd" })).toEqual({});
  });

  test("a shield takes one cut, and a ghost neither cuts nor is cut", () => {
    for (const [id, kind] of [
      ["a", "shield"],
      ["a", "ghost"],
      ["b", "ghost"],
    ]) {
      const game = turf("A.... .B... ..... ..... .....");
      addEffect(snakeOf(game, id), kind, 5000);
      expect(play(game, { a: "rrr", b: "--u" })).toEqual({});
    }
  });
});

test("a forecast passes through a rival's body and its own, as the rules do", () => {
  const game = board("aaaaA.. .bbbbB. ....... ....... .......", { preset: "turf", growsWithPlayers: false });
  const { settings } = game;
  const badges = new Map(game.snakes.map(({ id }) => [id, {}]));
  const snapshotNow = () =>
    takeSnapshot({ tick: 0, time: 0, phase: "playing", startTick: 0, settings, game, badges });
  const snapshot = snapshotNow();
  const state = { settings, terrain: game.board.terrain, snapshot, snake: snapshot.snakes[0] };
  const turns = [..."dlu"].map((key, index) => ({ direction: KEYS[key], tick: index + 1 }));
  const forecast = new Forecast(state, turns, new BoostSchedule());
  expect(play(game, { a: "dlu", b: "ddd" })).toEqual({});
  expect(forecast.poseAt(3).body).toEqual(snapshotNow().snakes[0].body);
});

describe("crashes", () => {
  const FIELD = `${"aaaaaaaa.... ".repeat(4)} aaaaaaaA.... ........B... ............`;

  test("a crash costs the 15% of the land that is nearest, and the snake comes back on the rest", () => {
    const game = turf(FIELD);
    play(game, { a: "rrr", b: "--u" });
    expect(scoresOf(game)).toEqual([34, 1]);
    expect(draw(game)[4]).toBe("aaaaa...+...");
    const a = snakeOf(game, "a");
    while (!a.body) step(game);
    expect(game.modeState.owners[a.body.head]).toBe(a.slot);
    expect(a.effects.map(({ kind }) => kind)).toEqual(["shield"]);
  });

  test("in the finale it costs more, but never the last patch, and the cutter gets it", () => {
    const scoresAfterCut = (picture) => {
      const game = turf(picture);
      game.elapsedMs = game.settings.roundMs - 10_000;
      play(game, { a: "rrr", b: "--u" });
      return scoresOf(game);
    };
    expect(scoresAfterCut(FIELD)).toEqual([30, 11]);
    expect(scoresAfterCut(FIELD.replace("aaaaaaaa", "........"))).toEqual([25, 8]);
  });

  test("a snake that has lost all its land leaves no trail, and settles on the first unclaimed floor", () => {
    const game = turf("A....... a.B..... a....... ........ ........");
    play(game, { a: "rrrddlll" });
    play(game, { a: "uu", b: "rr" }, step);
    expect(draw(game)).toEqual(rows("aaaabbb. aaaabbb. aaaabbb. ..bbbbb. ........"));
  });
});

describe("teams", () => {
  test("team-mates cross each other's trails, come home to each other's land, and take none of it", () => {
    const game = turf("A.... bB... b.... ..... ....C", inTeams({ a: 0, b: 0, c: 1 }));
    expect(play(game, { a: "rrrddlll", b: "--ulddrr" })).toEqual({});
    expect(draw(game)).toEqual(rows("abaa. bbaa. b++a. ..... ....c"));
    expect(game.teams.map(({ score }) => score)).toEqual([12, 1]);
  });

  test("a leaver's land stays with the team, and a joiner starts on it with none", () => {
    const game = newGame("turf", { teams: 2, people: 4 });
    removeSnake(game, game.snakes[0]);
    const joiner = addSnake(game, { id: "z", bot: false, team: 0 });
    step(game);
    expect(scoresOf(game)).toEqual([25, 50, 25, 0]);
    expect(game.modeState.owners[joiner.body.head]).toBe(game.snakes[1].slot);
  });
});

describe("starts", () => {
  test("every crowd starts with equal patches, in every round", () => {
    for (const people of [1, 2, 3, 5, 7, 13, 32]) {
      const game = newGame("turf", { people });
      game.modeState.give(0, 1);
      startRound(game);
      expect(scoresOf(game)).toEqual(Array(people).fill(25));
    }
  });

  test("a leaver's land is freed, and no score is kept for their return", () => {
    const game = newGame("turf", { people: 2 });
    const [leaver] = game.snakes;
    leaver.cutOffs = 1;
    expect(withLeaver([], leaver, { name: "Ann" }, game)).toMatchObject([{ score: 0, cutOffs: 1 }]);
    removeSnake(game, leaver);
    expect(game.modeState.owners.filter(Boolean)).toHaveLength(25);
  });

  test("a joiner of a full board takes nobody's land, and still plays", () => {
    const game = turf("aaaaa aaaaa aaAaa aaaaa aaaaa");
    const joiner = addSnake(game, { id: "b", bot: false, team: null });
    step(game);
    expect(joiner.body).not.toBeNull();
    expect(scoresOf(game)).toEqual([25, 0]);
  });

  test.each([{ trails: true }, { killPoints: 10 }, { extraLifeEvery: 100 }, { headOn: "longer-wins" }])(
    "%o is refused by name",
    (overrides) => expect(() => settingsOf("turf", overrides)).toThrow(Object.keys(overrides)[0]),
  );
});
