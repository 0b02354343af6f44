// If one of these fails, a change has broken replays that people keep. Never record it anew: see docs/replays.md.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES_VERSION, upgradeSettings } from "../../../shared/replay/versions.ts";
import { GOLDENS, goldenFolder, summarize } from "../../support/goldens.ts";

const namesIn = (version) =>
  readdirSync(goldenFolder(version)).flatMap((name) => /^(.+)\.snakepit$/.exec(name)?.[1] ?? []);
const versions = Array.from({ length: RULES_VERSION }, (_, index) => index + 1);

test.each(versions.flatMap((version) => namesIn(version).map((name) => [name, version])))(
  "the golden %s replay of rules version %i plays as it always has",
  (name, version) => {
    const read = (extension) => readFileSync(new URL(`${name}.${extension}`, goldenFolder(version)));
    expect(summarize(read("snakepit"))).toBe(read("txt").toString().replaceAll("\r", ""));
  },
);

test("today's rules have golden replays of every preset", () => {
  expect(namesIn(RULES_VERSION).sort()).toEqual(GOLDENS.map(({ name }) => name).sort());
});

test("old settings get each later upgrade, in order", () => {
  const upgrades = ["2", "3"].map((mark) => (settings) => ({ marks: settings.marks + mark }));
  const marksFrom = (version) => upgradeSettings({ marks: "" }, version, upgrades).marks;
  expect([1, 2, 3].map(marksFrom)).toEqual(["23", "3", ""]);
});
