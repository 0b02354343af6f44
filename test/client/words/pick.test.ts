import { expect, test } from "vitest";
import { PSEUDO_TAG, pickLanguage } from "../../../client/words/t.ts";

const OFFERED = ["en", "es", "pt", "zh-Hans", PSEUDO_TAG];

test.each([
  [["es-MX"], "es"],
  [["pt-PT", "es"], "pt"],
  [["fi", "es"], "es"],
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW"], undefined],
  [["zh-HK", "en-GB"], "en"],
  [["zh-TW", "zh", "en-US"], "en"],
  [["zh-Hant-HK", "fi", "zh", "es"], "es"],
  [["zh-TW", "zh", "zh-CN"], "zh-Hans"],
  [["zh", "zh-TW"], "zh-Hans"],
  [["en-US"], "en"],
  [[PSEUDO_TAG], PSEUDO_TAG],
  [["", "not a tag", "es"], "es"],
  [[], undefined],
])("someone who wants %j gets %s", (wanted, tag) => {
  expect(pickLanguage(wanted, OFFERED)).toBe(tag);
});
