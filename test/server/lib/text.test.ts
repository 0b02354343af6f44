import { expect, test } from "vitest";
import { cleanText, distinctName } from "../../../server/lib/text.ts";

test.each([
  ["blank", " \t\n ", ""],
  ["invisible", "\u200B\u3164\u2800\u200D\uFEFF\uFE0F", ""],
  ["very long", "x".repeat(10_000), "x".repeat(16)],
  ["stacked accents", `q${"\u0301".repeat(50)}!`, "q\u0301\u0301\u0301!"],
  ["emoji", "👨‍👩‍👧 ❤️ 🇳🇴", "👨‍👩‍👧 ❤️ 🇳🇴"],
  ["emoji at the limit", "🐍".repeat(20), "🐍".repeat(16)],
  ["right-to-left", "مريم می\u200Cرود", "مريم می\u200Cرود"],
  ["a direction override", "\u202Eevil", "evil"],
  ["a terminal escape", "\x1b[31mred\r\nx", "[31mred x"],
  ["markup", "<b>Al</b>", "<b>Al</b>"],
  ["half a surrogate pair", "Al\uD83D", "Al"],
])("a name that is %s is made readable", (_, given, shown) => {
  expect(cleanText(given, 16)).toBe(shown);
});

test("a name that reads like another's gets a number, within the bound", () => {
  expect(distinctName("ＡＮＮ", ["Ann", "ann 2"], 16)).toBe("ＡＮＮ 3");
  expect(distinctName("x".repeat(16), ["x".repeat(16)], 16)).toBe(`${"x".repeat(14)} 2`);
});
