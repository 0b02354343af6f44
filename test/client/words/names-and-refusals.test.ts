import { afterEach, expect, test } from "vitest";
import { catalogueTags, readCatalogue } from "../../../build/catalogues.ts";
import { parseMessage } from "../../../build/messages.ts";
import { isolate } from "../../../client/room/wording/format.ts";
import { roomTitle } from "../../../client/room/wording/room.ts";
import { nameInBoth, shownName } from "../../../client/words/names.ts";
import { ENGLISH, speak, tError } from "../../../client/words/t.ts";
import { friendlyName } from "../../../shared/friendly-names.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { resolveSettings } from "../../../shared/rules/resolve-settings.ts";
import { messageId } from "../../../shared/words.ts";

afterEach(() => speak({ value: ENGLISH }));

function speakIn(tag) {
  const entries = {};
  for (const [english, text] of Object.entries(readCatalogue(tag)))
    Object.defineProperty(entries, messageId(english), {
      get: () => (text.includes("{") ? parseMessage(text) : text),
    });
  speak({ value: { tag, entries } });
}

test("the game's own names are in the reader's language, and typed ones stay", () => {
  speakIn("de");
  const names = ["Zippy Boa", "Zippy Boa 2", "Removed", "(name hidden) 3", "Zippy", "Play", "Ann 2"];
  expect(names.map(shownName)).toEqual([
    "Flotte Boa",
    "Flotte Boa 2",
    "Entfernt",
    "(Name verborgen) 3",
    "Zippy",
    "Play",
    "Ann 2",
  ]);
  expect(isolate("Zippy Boa")).toContain("Flotte Boa");
  expect(roomTitle({ name: "Zippy Boa’s pit" })).toContain("Flotte Boa");
  expect(["Zippy Boa", "Ann"].map(nameInBoth)).toEqual(["Flotte Boa (Zippy Boa)", "Ann"]);
});

test.each(catalogueTags())("no two generated names are alike in %s", (tag) => {
  speakIn(tag);
  const names = Array.from({ length: 144 }, (_, index) => {
    const picks = [index % 12, Math.floor(index / 12)];
    return friendlyName(() => picks.pop());
  });
  expect(new Set(names.map(shownName)).size).toBe(144);
});

function refusalOf(preset, overrides) {
  try {
    resolveSettings(PRESETS[preset].settings, overrides);
  } catch (error) {
    return error.body;
  }
}

test.each([
  ["arena", { maxPlayers: 1, bots: 2 }, "bots", "do not fit in one seat.", "einen Platz"],
  ["arena", { maxPlayers: 1, teams: 2 }, "teams", "One seat does not", "Ein Platz"],
  [
    "classic",
    { width: 5, height: 5, maxPlayers: 1, startLength: 30 },
    "maxPlayers",
    "One snake of",
    "Eine Schlange",
  ],
  ["arena", { map: ".....\n.....\n.\n.....\n....." }, "Line 3", "one cell wide", "ein Feld"],
  ["arena", { startLength: 9, maxLength: 4 }, "maxLength", "start length of 9", "Startlänge"],
  ["turf", { killPoints: 10 }, "killPoints", "“Points for a cut-off”", "„Punkte"],
  ["turf", { nests: true }, "nests", "more than one game", "mehrere Spiele"],
])(
  "%s with %j is refused in a player's words, and a program learns of %s",
  (preset, overrides, field, english, german) => {
    const refusal = refusalOf(preset, overrides);
    expect(refusal.message).toContain(field);
    expect(tError(refusal)).toContain(english);
    expect(tError(refusal)).not.toMatch(/[a-z][A-Z]|\(/);
    speakIn("de");
    expect(tError(refusal)).toContain(german);
  },
);

test.each(catalogueTags())("no two games have one name in %s", (tag) => {
  const catalogue = readCatalogue(tag);
  const names = Object.values(PRESETS).map(({ name }) => catalogue[name] || name);
  expect(names).toEqual([...new Set(names)]);
});
