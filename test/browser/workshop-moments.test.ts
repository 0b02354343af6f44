import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { button, region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

describeInBrowser("the workshop's board", () => {
  const site = setUpSite();

  test("a pupil sees why the snake died, keeps that moment as a test, and passes it", async () => {
    const page = await site.open("/workshop", {
      viewport: { width: 1366, height: 768 },
      prepare: (page) => page.route("**/pyodide*.wasm", (route) => route.abort()),
    });
    const [board, code] = [region(page, "Board"), region(page, "Editor").getByRole("textbox")];
    async function write(body) {
      await code.getByText("function").waitFor();
      for (const key of ["ControlOrMeta+a", "Backspace"]) await code.press(key);
      await page.keyboard.insertText(`function move(game) { ${body} }`);
    }
    await page.getByRole("radio", { name: "JavaScript" }).check();
    // On this wide board, the rival starts too far away to matter.
    await page.getByRole("combobox", { name: "Game" }).selectOption("classic");
    await write('print("<i>at</i>", game.you.body[0][1]); return "up";');
    await press(page, "Run");

    await board.getByRole("button", { name: "You hit the wall." }).waitFor();
    await board.getByRole("button", { name: /The last chance: "(left|right)" could have saved it/ }).click();
    const slider = board.getByRole("slider");
    const last = Number(await slider.getAttribute("max"));
    await until(() => slider.inputValue()).toBe(`${last - 1}`);
    await press(page, `Tick ${last - 3} <i>at</i> 2`);
    await page.keyboard.press("ArrowRight");
    await press(page, "What it was given");
    await board.getByText(/game\.you\.body = \[\[\d+, 1\]/).waitFor();

    await press(page, "Keep as a test");
    await page.getByRole("radio", { name: "Tests" }).check();
    await page.getByText(`Fails: dies at tick ${last}`).waitFor();
    expect(await seriousFaults(page)).toEqual([]);

    await write('const [x, y] = game.you.body[0]; return y > 0 ? "up" : x < 40 ? "left" : "right";');
    await page.getByText("Not run with this code yet").waitFor();
    await press(page, "Try this moment again");
    await board.getByText(`From tick ${last - 2}, it survives to tick ${last + 10}`).waitFor();
    await board.getByText("Tests passed: 1 of 1.").waitFor();

    await press(page, "Delete: Test 1");
    await button(page.getByRole("dialog"), "Delete").click();
    await page.getByText("When your snake dies, press").waitFor();
  });
});
