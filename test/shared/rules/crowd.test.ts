import { expect, test } from "vitest";
import { fitToCrowd, grownTo } from "../../../shared/rules/crowd.ts";
import { addSnake, startRound } from "../../../shared/rules/game.ts";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESET_IDS } from "../../../shared/rules/presets.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { newGame, settingsOf } from "../../support/games.ts";

const growing = (preset, more = {}) => settingsOf(preset, { growsWithPlayers: true, ...more });

test.each(PRESET_IDS)("in %s, 3 snakes and 30 get the same floor and food each, within a tenth", (preset) => {
  const [few, many] = [3, 30].map((snakes) => fitToCrowd(growing(preset), snakes));
  const ratio = createTerrain(many).floorCount / createTerrain(few).floorCount / 10;
  expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  expect(many.foodCount).toBe(10 * few.foodCount);
});

test.each(Object.keys(MAPS))(
  "%s keeps its starts, its portals and its share of floor as it grows",
  (name) => {
    const settings = growing("arena", { map: MAPS[name] });
    const usual = createTerrain(settings);
    for (const snakes of [4, 7, 32]) {
      const grown = createTerrain(fitToCrowd(settings, snakes));
      expect(grown.starts).toHaveLength(usual.starts.length);
      expect(grown.portals).toHaveLength(usual.portals.length);
      expect(grown.floorCount / grown.ground.length).toBeCloseTo(usual.floorCount / usual.ground.length, 1);
    }
  },
);

test("each round's board suits the snakes that start it, and a client can work it out from its size", () => {
  const game = newGame("frenzy", { people: 3 });
  expect(game.settings).toEqual(game.matchSettings);
  for (let count = 0; count < 9; count++) addSnake(game, { id: `late${count}`, bot: false, team: null });
  startRound(game);
  expect(game.board.terrain).toMatchObject({ width: 52, height: 38 });
  expect(game.board.food).toHaveLength(20);
  expect(createTerrain(grownTo(game.matchSettings, game.settings))).toEqual(game.board.terrain);
});
