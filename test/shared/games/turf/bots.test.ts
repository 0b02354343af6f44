import { describe, expect, test } from "vitest";
import { LEVEL_STYLES, STAND_IN_STYLE } from "../../../../shared/bots/model/styles.ts";
import { FRENZY_MAP } from "../../../../shared/rules/maps.ts";
import { restoreGame, saveGame } from "../../../../shared/rules/saved-game.ts";
import { BOT_LEVELS } from "../../../../shared/rules/setting-values.ts";
import { board, snakeOf, tick } from "../../../support/ascii.ts";
import { autoplay, newGame } from "../../../support/games.ts";

/** Returns the deaths. */
function playFor(game, ticks, styleOf, seed = 1) {
  const advance = autoplay(game, seed, styleOf);
  return Array.from({ length: ticks }, () => {
    advance();
    return game.events.filter(({ type }) => type === "death");
  }).flat();
}

/** A holds the two columns on the left, and B the six on the right. A has gone `moves` cells toward B. */
function sortie(moves) {
  const bare = ".".repeat(18);
  const picture = [bare, bare, bare, ".A................", bare, bare, "............B.....", bare].join(" ");
  const game = board(picture, { preset: "turf", graceTicks: 0, growsWithPlayers: false });
  for (let cell = 0; cell < 18 * 8; cell++)
    game.modeState.give(
      cell,
      cell % 18 < 2 ? snakeOf(game, "a").slot : cell % 18 < 12 ? 0 : snakeOf(game, "b").slot,
    );
  for (let move = 0; move < moves; move++) tick(game, { a: "right" });
  return game;
}

describe("a computer snake in Turf", () => {
  test.each(BOT_LEVELS)("%s wins land, and never crashes by itself", (level) => {
    const game = newGame("turf", { graceTicks: 0 });
    expect(playFor(game, 200, () => LEVEL_STYLES[level])).toEqual([]);
    expect(game.snakes[0].score).toBeGreaterThan(75);
  });

  test.each([
    ["walls and portals", { map: FRENZY_MAP }],
    ["wrapping edges", { edges: "wrap" }],
    ["closing walls", { wallsCloseAfterMs: 3000 }],
    ["a team-mate", { teams: 2, people: 4 }],
  ])("copes with %s", (_, overrides) => {
    const game = newGame("turf", { graceTicks: 0, people: 2, ...overrides });
    const deaths = playFor(game, 150, () => LEVEL_STYLES.hard);
    expect(deaths.filter(({ by }) => by === null)).toEqual([]);
    for (const { score } of game.snakes) expect(score).toBeGreaterThan(50);
  });

  test("cuts a trail that it can reach before its owner is home", () => {
    const game = sortie(9);
    const deaths = playFor(game, 8, () => LEVEL_STYLES.expert);
    expect(deaths).toMatchObject([{ id: "a", cause: "trail", by: "b" }]);
  });

  test("turns for home while it still can", () => {
    const game = sortie(4);
    expect(playFor(game, 12, () => LEVEL_STYLES.expert)).toEqual([]);
    expect(snakeOf(game, "a").score).toBeGreaterThan(16);
  });

  test("closes its last loop before time runs out", () => {
    const game = newGame("turf", { roundMs: 10_000 });
    const advance = autoplay(game, 1, () => LEVEL_STYLES.expert);
    while (!game.outcome) advance();
    expect(game.modeState.trailOf(game.snakes[0]).length).toBeLessThan(3);
  });

  test("finishes a loop that a checkpoint has interrupted", () => {
    const before = sortie(3);
    const game = restoreGame(before.matchSettings, JSON.parse(JSON.stringify(saveGame(before))));
    expect(playFor(game, 35, ({ id }) => (id === "a" ? LEVEL_STYLES.hard : null))).toEqual([]);
    expect(snakeOf(game, "a").score).toBeGreaterThan(16);
  });

  test("as a stand-in, takes a little land and leaves an open trail alone", () => {
    const game = sortie(9);
    const deaths = playFor(game, 100, ({ id }) => (id === "a" ? LEVEL_STYLES.easy : STAND_IN_STYLE));
    expect(deaths).toEqual([]);
    expect(snakeOf(game, "b").score).toBeGreaterThan(48);
  });
});
