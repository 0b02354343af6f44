import { expect, test } from "vitest";
import { readGameFile, writeGameFile } from "../../../../shared/features/club/game-file.ts";
import { RULES_VERSION } from "../../../../shared/replay/versions.ts";
import { MAPS } from "../../../../shared/rules/maps.ts";
import { PRESET_IDS, PRESETS } from "../../../../shared/rules/presets.ts";
import { resolveSettings } from "../../../../shared/rules/resolve-settings.ts";

const settings = resolveSettings(PRESETS.arena.settings, { map: MAPS.Courtyard, tickMs: 90 });
const GAME = { name: "Früh 🐍", preset: "arena", settings };
const TEXT = writeGameFile(GAME);
const edited = (fields) => JSON.stringify({ ...JSON.parse(TEXT), ...fields });

test.each(PRESET_IDS)("%s is read as it was written", (preset) => {
  const game = { name: "Ours", preset, settings: PRESETS[preset].settings };
  expect(readGameFile(writeGameFile(game))).toEqual(game);
});

test("a byte order mark, other line ends and space around it change nothing", () => {
  expect(readGameFile(`\uFEFF\n ${TEXT.replaceAll("\n", "\r\n")}\r\n\u00A0`)).toEqual(GAME);
});

test("a file of the first version opens, from older rules too", () => {
  const file = `{"format":"snakepit-game","version":1,"rules":3,"name":"Old","preset":"duel","map":null,"settings":{"tickMs":90}}`;
  expect(readGameFile(file).settings).toMatchObject({
    tickMs: 90,
    map: null,
    leaversLoseWins: true,
    maxPlayers: 2,
  });
});

test.each([
  ["", "is empty"],
  [MAPS.Courtyard, "not a saved Snakepit game"],
  ['["snakepit-game"]', "not a saved Snakepit game"],
  [TEXT.slice(0, 200), "damaged or cut short"],
  [TEXT.replace("ü", "\uFFFD"), "Save it as UTF-8"],
  [edited({ version: 2, preset: "hill" }), "newer Snakepit"],
  [edited({ rules: RULES_VERSION + 1 }), "newer Snakepit"],
  [edited({ name: undefined }), '"name" is missing or wrong'],
  [edited({ settings: { tickMs: 1 } }), '"tickMs" is missing or wrong: must be a whole number from'],
  [edited({ settings: { tikMs: 90 } }), 'has "tikMs"'],
  [edited({ map: [".....", "..?.."] }), 'Line 2, column 3: "?"'],
  [edited({ settings: { maxPlayers: 2, bots: 5 } }), "do not fit in 2 seats"],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(() => readGameFile(text)).toThrow(cause);
});
