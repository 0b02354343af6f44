import { expect, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import { region } from "../support/page-parts.ts";
import {
  ARROWS,
  describeInBrowser,
  fallsAsleep,
  pixelsOf,
  setUpSite,
  snakeNamed,
  until,
} from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

/** Runs in the page. Keys that come in one task land on neighbouring cells, however busy the machine is. */
function pressAll(codes) {
  for (const code of codes)
    for (const type of ["keydown", "keyup"])
      document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
}

describeInBrowser("turf", () => {
  const site = setUpSite();

  test("a loop by keys claims land, and the board then has the pixels of a page loaded afresh", async () => {
    const settings = { bots: 0, width: 200, height: 200, edges: "wrap", tickMs: 80, autoStart: false };
    const room = await site.createRoom({ preset: "turf", settings });
    const page = await site.join(room, "Ann", { viewport: { width: 640, height: 400 } });
    const start = () => room.handle(room.players[0], { type: "start" });
    await showsBriefly(page, "Turf: loop back home to claim land", ".goal", start);
    const ann = snakeNamed(room, "Ann");
    const figures = async () =>
      (await region(page, "Ann").getByRole("definition").allTextContents()).map(Number);

    await until(async () => (await figures())[1]).toBeGreaterThan(1);
    expect((await figures())[0]).toBe(25);
    const turnBack = [1, 2].map((quarters) => ARROWS[rotate(ann.direction, quarters)]);
    await page.evaluate(pressAll, turnBack);
    await until(() => ann.score).toBeGreaterThanOrEqual(25 + 4);
    await until(async () => (await figures())[0]).toBe(ann.score);

    await page.keyboard.press("KeyP");
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    await fallsAsleep(page);
    const played = await pixelsOf(page);
    await page.reload();
    await until(() => pixelsOf(page)).toBe(played);
  });
});
