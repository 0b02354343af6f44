import { expect, test } from "vitest";
import { groundOf } from "../../../client/board/grounds.ts";
import { CRESTS, MARKINGS, SNAKE_COLOURS } from "../../../client/board/palette.ts";
import { letterOf } from "../../../client/board/team-letters.ts";
import { modeArtOf } from "../../../client/games/index.ts";
import { chooseLook } from "../../../server/rooms/match/lineup.ts";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";

/** Red, green and blue from 0 to 1, of `#rrggbb` or `hsl(h s% l%)`. */
function channels(colour) {
  if (colour.startsWith("#")) return colour.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16) / 255);
  const [hue, saturation, lightness] = colour.match(/\d+/g).map(Number);
  const reach = (saturation * Math.min(lightness, 100 - lightness)) / 10_000;
  const turns = [0, 8, 4].map((start) => (start + hue / 30) % 12);
  return turns.map((turn) => lightness / 100 - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1)));
}

function luminance(colour) {
  const [red, green, blue] = channels(colour).map((c) =>
    c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** CIE L*, from 0 to 100: all that is left of a colour without any colour vision. */
const lightness = (colour) => 116 * Math.cbrt(luminance(colour)) - 16;

function contrast(...pair) {
  const [darker, lighter] = pair.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test("any two snakes of a full room differ in marking, in shape of head, or clearly in lightness", () => {
  const wish = { colour: "pink", pattern: "dots" };
  const looks = [];
  while (looks.length < 48) looks.push(chooseLook(looks.length % 2 ? {} : wish, looks));
  expect(looks[0]).toEqual(wish);
  const alike = looks.flatMap((a, index) =>
    looks.slice(0, index).filter((b) => {
      const gap = Math.abs(lightness(SNAKE_COLOURS[a.colour]) - lightness(SNAKE_COLOURS[b.colour]));
      return gap < 15 && MARKINGS[a.pattern] === MARKINGS[b.pattern] && CRESTS[a.colour] === CRESTS[b.colour];
    }),
  );
  expect(alike).toEqual([]);
});

test("team-mates wear different letters, in whatever order they are listed, and nobody else wears one", () => {
  const teams = { p2: 0, b1: 1, p10: 0, b2: 0, b3: 1, alone: 2, free: null };
  const snakes = Object.entries(teams).map(([id, team]) => ({ id, team }));
  snakes.push({ id: "a-raider", team: 1, part: "raider" });
  for (const list of [snakes, snakes.toReversed()])
    expect(snakes.map((snake) => letterOf(snake, list))).toEqual([..."CABAB", null, null, null]);
});

test.each(["light", "dark"])("in the %s theme, each game has its own floor, on which all shows", (theme) => {
  const ownColours = (id) => modeArtOf(PRESETS[id].settings)?.colours?.[theme];
  const floors = PRESET_IDS.map((id) => (ownColours(id) ?? groundOf(id, theme)).floor);
  expect(new Set(floors).size).toBe(PRESET_IDS.length);
  for (const id of PRESET_IDS) {
    const { floor, floorAlt, wallTop, outline, food, warning } = groundOf(id, theme);
    // On a light floor, it is the outline that sets a snake off.
    const snakes = theme === "light" ? [outline] : Object.values(SNAKE_COLOURS);
    for (const under of [floor, floorAlt]) {
      for (const ink of [...snakes, food, warning])
        expect(contrast(ink, under), `${ink} in ${id}`).toBeGreaterThan(3);
      expect(contrast(wallTop, under), `walls in ${id}`).toBeGreaterThan(1.8);
    }
  }
});
