// How a tour of the screens finds its way in any language, and checks the words on each.
import { join } from "node:path";
import { expect } from "vitest";
import { PSEUDO_TAG } from "../../client/words/t.ts";
import { CHARACTERS } from "../../shared/rules/setting-values.ts";
import { PHONE } from "./browser.ts";
import { inLanguage } from "./in-language.ts";
import { readPage } from "./text-faults.ts";

/** To look at a translation: the tour's language, and a desktop in place of the phone. */
export const { TOUR_LANGUAGE = PSEUDO_TAG, TOUR_DESKTOP } = process.env;
/** A folder for a screenshot of each screen. */
const { TOUR_SHOTS } = process.env;
/** The day picks the daily course, and so its words. */
export const AHEAD_MS = Date.parse(`${process.env.TOUR_DAY ?? "2027-01-01"}T12:00Z`) - Date.now();

export const IS_PSEUDO = TOUR_LANGUAGE === PSEUDO_TAG;
export const DEVICE = TOUR_DESKTOP
  ? {}
  : { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
export const LONG_NAME = "Wolfeschlegelste";
const NAMES = ["Ann", "Bo", "Cy", LONG_NAME, "Snakepit", "Snake", "nake", "pit", ...CHARACTERS];
const NOT_WORDS = new RegExp(
  [
    `\\b(${NAMES.join("|")})\\b`,
    "\\b([A-Z\\d]{6}|[A-Z\\d]{4}-[A-Z\\d]{4}|Chrome|Linux)\\b",
    "(http://|127\\.0\\.0\\.1)\\S*",
  ].join("|"),
  "g",
);

export const say = (english) => inLanguage(TOUR_LANGUAGE, english);
export const tap = (page, english) =>
  page
    .getByRole("button", { name: say(english), exact: true })
    .last()
    .click();

/** What the tour waits for. Each finds a part of a page, by its role and its name in English. */
export const role = (kind, english) => (page) => page.getByRole(kind, { name: english && say(english) });
export const label = (english) => (page) => page.getByLabel(say(english), { exact: true });
export const text = (english) => (page) => page.getByText(say(english));
export const within = (outer, inner) => (page) => inner(outer(page));
/** A line beside the board has no role, and its words vary. */
export const line = (kind) => (page) => page.locator(`.${kind}`);
export const DIALOG = role("dialog");

export async function faultsOn(page) {
  const { texts, clipped, broken, loose } = await page.evaluate(readPage, LONG_NAME);
  const plain = texts
    .filter((text) => /[a-z]/i.test(text.replace(NOT_WORDS, "")))
    .map((text) => `"${text}" is not translated`);
  // A word that is too long for its place may break, but a real translation should have none.
  return [...new Set([...(IS_PSEUDO ? [...plain, ...loose] : broken), ...clipped])];
}

/** Waits for each part, and checks the whole page. The tour goes on after a fault, so one run lists them all. */
export async function check(page, screen, ...parts) {
  for (const part of parts) await part(page).filter({ visible: true }).first().waitFor();
  const faults = await faultsOn(page);
  if (TOUR_SHOTS) {
    const fullPage = (await DIALOG(page).count()) === 0;
    await page.screenshot({ path: join(TOUR_SHOTS, `${screen}.png`), fullPage });
  }
  expect.soft(faults.join("\n"), screen).toBe("");
}

export async function checkDialog(page, button, screen, ...parts) {
  await tap(page, button);
  await check(page, screen, DIALOG, ...parts);
  await tap(page, "Close");
}
