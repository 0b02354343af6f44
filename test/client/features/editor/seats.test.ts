import { expect, test } from "vitest";
import { seatsFor } from "../../../../client/features/editor/drawing.ts";
import { parseMap } from "../../../../shared/rules/map-text.ts";
import { MAPS } from "../../../../shared/rules/maps.ts";
import { createTerrain } from "../../../../shared/rules/terrain.ts";
import { newGame, settingsOf } from "../../../support/games.ts";

const seatsOn = (map) => seatsFor(createTerrain({ ...parseMap(map), edges: "solid", wallRing: false, map }));

test.each([1, 2, 3, 4])("on a map with %i starts, a snake stands on each", (count) => {
  const map = ["S........", "........S", "S........", "........S"]
    .map((row, index) => `${index < count ? row : "........."}\n.........`)
    .join("\n");
  const { bots } = settingsOf("arena", { map, ...seatsOn(map) });
  const { snakes, board } = newGame("arena", { map, people: 1, computers: bots });
  expect(new Set(snakes.map(({ body }) => body.head))).toEqual(new Set(board.terrain.starts));
});

test.each([
  [".....\n.....\n.....\n.....\n.....", 6, 3],
  ["#####\n#...#\n#...#\n#...#\n#####", 2, 1],
  ["#####\n#..##\n#..##\n#####\n#####", 1, 0],
])("small map %# has as many seats as fit, and one is the host's", (map, maxPlayers, bots) => {
  expect(settingsOf("arena", { map, ...seatsOn(map) })).toMatchObject({ maxPlayers, bots });
  expect(() => settingsOf("arena", { map, maxPlayers: maxPlayers + 1 })).toThrow("cells of floor");
});

test("a map with room and starts for all changes nothing", () => {
  expect(seatsOn(MAPS.Keep)).toEqual({});
});
