import { afterEach, expect, test, vi } from "vitest";
import { parseMessage } from "../../../build/messages.ts";
import { ENGLISH, rich, speak, t, tError } from "../../../client/words/t.ts";
import { joinUnits } from "../../../client/words/units.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { messageId } from "../../../shared/words.ts";

afterEach(() => speak({ value: ENGLISH }));

function speakFrench(catalogue) {
  const entries = Object.entries(catalogue).map(([english, text]) => [
    messageId(english),
    text.includes("{") ? parseMessage(text) : text,
  ]);
  speak({ value: { tag: "fr", entries: Object.fromEntries(entries) } });
}

const SEATS = "{count, plural, one {# seat} other {# seats}}";

test("an entry has its language's plurals", () => {
  speakFrench({ Play: "Jouer", [SEATS]: "{count, plural, one {# place} other {# places}}" });
  expect([t("Play"), t(SEATS, { count: 0 })]).toEqual(["Jouer", "0 place"]);
});

test("a missing entry is English, with English plurals", () => {
  speakFrench({});
  expect([t("Play"), t(SEATS, { count: 0 })]).toEqual(["Play", "0 seats"]);
});

test("a message that the build has parsed is set up once, however often it is shown", () => {
  const apples = "{count, plural, one {# apple} other {# apples}}";
  const select = vi.spyOn(Intl.PluralRules.prototype, "select");
  const shown = [1, 2, 3].map((count) => t([messageId(apples), parseMessage(apples)], { count }));
  expect(shown).toEqual(["1 apple", "2 apples", "3 apples"]);
  expect(new Set(select.mock.contexts).size).toBe(1);
});

test("on the page, no line can break between a number and its unit", () => {
  speak({ value: ENGLISH }, joinUnits);
  expect([t(SEATS, { count: 2 }), t("Eat 10 fruit"), t("{ms} ms · 3 · 4", { ms: 50 })]).toEqual([
    "2\u00a0seats",
    "Eat 10\u00a0fruit",
    "50\u00a0ms · 3 · 4",
  ]);
  const name = { type: "b" };
  expect(rich("{name} has 0 points", { name })).toEqual([name, " has 0\u00a0points"]);
  expect(["2 équipes", "2 个队", "2チーム"].map(joinUnits)).toEqual([
    "2\u00a0équipes",
    "2\u00a0个队",
    "2\u2060チーム",
  ]);
});

test("a value is never read as a message", () => {
  speakFrench({ "{name} wins": "{name} gagne" });
  expect(t("{name} wins", { name: "{x} $& <b>" })).toBe("{x} $& <b> gagne");
});

test("a refusal is translated with its values, and otherwise keeps its whole English", () => {
  const plain = new Refusal("room-full", "The room is full.").body;
  const detailed = new Refusal("bad-map", "Line {line} is wrong.", { line: 3 }, "Line 3 is wrong: too long.")
    .body;
  speakFrench({
    "The room is full.": "Le salon est plein.",
    "Line {line} is wrong.": "Erreur à la ligne {line}.",
  });
  expect([plain, detailed].map(tError)).toEqual(["Le salon est plein.", "Erreur à la ligne 3."]);
  speakFrench({});
  expect([plain, detailed].map(tError)).toEqual(["The room is full.", "Line 3 is wrong: too long."]);
  expect(tError(new Error("Unexpected {"))).toBe("Unexpected {");
});
