import { expect, test } from "vitest";
import { button, isInView, region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the workshop's lessons and its 100 games", () => {
  const site = setUpSite();

  test("a pupil passes a lesson, plays 100 games, opens a loss, and goes on after a reload", async () => {
    const page = await site.open("/workshop", {
      viewport: { width: 1366, height: 768 },
      prepare: (page) => page.route("**/pyodide*.wasm", (route) => route.abort()),
    });
    const lessons = page.getByRole("region", { name: "Lessons" });
    const code = page.getByRole("region", { name: "Editor" }).getByRole("textbox");
    await press(page, "Start lesson 1");
    await page.getByRole("radio", { name: "JavaScript" }).check();
    await until(() => code.textContent()).toContain("const [x, y]");
    await page.keyboard.press("ControlOrMeta+Enter");
    await lessons.getByText('Your snake went "right" and hit the wall.').waitFor();

    for (const name of ["Give me a hint", "Another hint", "Show an answer"]) await press(page, name);
    const answer = await lessons.locator("pre").last().textContent();
    await code.press("ControlOrMeta+Home");
    for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await page.keyboard.insertText(answer);
    await page.keyboard.press("ControlOrMeta+Enter");
    await press(page, "Next lesson");

    await press(page, "Play 100 games");
    const record = page.locator('output[name="record"]');
    await until(() => record.textContent()).not.toBe("");
    const [won, lost, drawn, ...more] = (await record.textContent()).match(/\d+/g).map(Number);
    expect([won + lost + drawn, more]).toEqual([100, []]);
    expect(lost).toBeGreaterThan(90);
    const losses = page.getByRole("group").filter({ hasText: "Hit the wall" });
    await losses.evaluate((details) => details.setAttribute("open", ""));
    await losses.getByRole("button").last().click();
    await page.getByText("Your snake lost").waitFor();

    await page.reload();
    await lessons.getByRole("heading", { name: "Look before you move" }).waitFor();
    await until(() => code.textContent()).toContain("game.width - 1");
    await press(page, "All lessons");
    await lessons.getByRole("button", { name: "Passed Mind the wall" }).waitFor();

    // On a phone, Run is in view from the top of a lesson, and does not cover the foot of the page.
    await page.setViewportSize({ width: 390, height: 844 });
    await press(page, "Start lesson 2");
    await lessons.getByRole("heading", { name: "Look before you move" }).waitFor();
    const run = button(page, "Run");
    await page.evaluate(() => scrollTo(0, 0));
    expect(await isInView(run)).toBe(true);
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    const board = await region(page, "Board").boundingBox();
    expect(board.y + board.height).toBeLessThan((await run.boundingBox()).y);

    // Nor does it cover the note on a mistake, and the help on a suggestion stays on the screen.
    await code.press("ControlOrMeta+End");
    await page.keyboard.type("game.");
    const help = page.locator(".cm-completionInfo");
    await help.waitFor();
    await until(async () => {
      const { x, width } = await help.boundingBox();
      return x >= 0 && x + width <= 390;
    }).toBe(true);
    await run.click();
    await lessons.getByText("Your program has a mistake").waitFor();
    await until(async () => {
      const note = await page.locator(".editor-note").boundingBox();
      return note.y >= 0 && note.y + note.height <= (await run.boundingBox()).y;
    }).toBe(true);
  });
});
