import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { faultOf, pseudoCatalogue } from "../../../build/catalogues.ts";

const SEATS = "{name} has {count, plural, one {a seat} other {# seats}}";

test.each([
  ["{name} hat {count, plural, one {einen Platz} other {# Plätze}}", undefined],
  ["{name}の{count}席", undefined],
  ["{name}の席", "it leaves out {count}"],
  ["{count, plural, other {# Plätze}}", "it leaves out {name}"],
  ["{name} hat {count, plural, other {{Zahl} Plätze}}", "there is no value named Zahl"],
  ["{name} hat {count, plural, one {einen Platz}}", expect.stringContaining("not an ICU message")],
  ["{name hat", expect.stringContaining("not an ICU message")],
])("the fault of the translation %s", (translation, fault) => {
  expect(faultOf(SEATS, translation)).toEqual(fault);
});

test("the pseudo-language lengthens and accents every word, and keeps values and plurals", () => {
  const catalogue = pseudoCatalogue(["Start again!", SEATS]);
  expect(catalogue["Start again!"]).toBe("ŠţáŕţŠţ áĝáíñáĝ!");
  const format = new IntlMessageFormat(catalogue[SEATS], "en");
  expect([1, 2].map((count) => format.format({ name: "Ann", count }))).toEqual([
    "Ann ĥášĥ á šéáţšé",
    "Ann ĥášĥ 2 šéáţššé",
  ]);
});
