import fc from "fast-check";
import { expect, test } from "vitest";
import { ticksPerMoveOf } from "../../../shared/rules/pace.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { restoreGame, saveGame } from "../../../shared/rules/saved-game.ts";
import { autoplay, newGame, settingsOf } from "../../support/games.ts";
import { inspect } from "../../support/invariants.ts";
import { runs } from "../../support/quick.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each(PRESET_IDS)("a restored game of %s is the same, and goes on the same", (preset) => {
  const computers = Math.min(3, settingsOf(preset).maxPlayers - 1);
  const wallsCloseAfterMs = preset === "nests" ? null : 3000;
  const property = fc.property(fc.nat(), fc.nat(150 * ticksPerMoveOf(settingsOf(preset))), (seed, ticks) => {
    const game = newGame(preset, { seed, computers, botLevel: "easy", wallsCloseAfterMs, lives: 3 });
    const before = autoplay(game, seed);
    for (let tick = 0; tick < ticks; tick++) before();

    const restored = restoreGame(game.matchSettings, throughJson(saveGame(game)));
    expect(inspect(restored)).toBe(inspect(game));
    // What a computer snake has in mind is not saved, so the restored game gets the same keys.
    let keys = [];
    const note = () => {
      keys = game.snakes.map(({ turns, holdsBoost }) => ({ turns: [...turns], holdsBoost }));
    };
    const press = () => {
      for (const [index, snake] of restored.snakes.entries()) Object.assign(snake, keys[index]);
    };
    const players = [autoplay(game, seed, undefined, note), autoplay(restored, seed, () => null, press)];
    for (let tick = 0; tick < 40; tick++) for (const play of players) play();
    expect(inspect(restored)).toBe(inspect(game));
  });
  fc.assert(property, { seed: 7, numRuns: runs(4) });
});

test("a saved game changes with neither the game it came from nor one restored from it", () => {
  const game = newGame("teams", { computers: 3 });
  const saved = saveGame(game);
  const copy = throughJson(saved);
  for (const each of [game, restoreGame(game.settings, saved)]) {
    const play = autoplay(each, 1);
    for (let tick = 0; tick < 60; tick++) play();
    expect(each.teams[0].score).toBeGreaterThan(0);
  }
  expect(saved).toEqual(copy);
});

test("a mode may change its state in place without changing a saved game", () => {
  const game = newGame("horde", { people: 1 });
  const saved = saveGame(game);
  const copy = throughJson(saved);
  for (const each of [game, restoreGame(game.settings, saved)]) each.modeState.number++;
  expect(saved).toEqual(copy);
});
