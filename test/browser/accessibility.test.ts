import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { boardOf, button, lobbyOf, resultsOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

describeInBrowser("accessibility", () => {
  const site = setUpSite();

  test.each([
    ["light", {}],
    ["dark", PHONE],
    ["retro", {}],
  ])("axe-core finds nothing serious on any screen in the %s theme", async (theme, device) => {
    const page = await site.open("/", device);
    const check = async (part) => {
      await part.waitFor();
      expect(await seriousFaults(page), String(part)).toEqual([]);
    };
    await press(page, "Options");
    await page.getByLabel(theme).check();
    await check(page.getByRole("dialog"));
    await press(page, "Close");
    await page.getByLabel("Choose your snake").click();
    await check(page.getByRole("group", { name: "Pattern" }));
    await press(page, "Create a room");
    await page.getByText("More settings").click();
    await check(page.getByLabel("Room name"));
    await press(page, "Draw or open…");
    await check(page.getByRole("heading", { name: "Map editor" }));
    await press(page, "Close the editor");

    const room = site.roomOf(page);
    await page.getByRole("radio", { name: /Duel/ }).click();
    await until(() => room.setup.preset).toBe("duel");
    await page.getByLabel("Rounds to win").fill("1");
    await page.keyboard.press("Tab");
    await until(() => room.setup.settings.roundsToWin).toBe(1);
    await press(page, "Start");
    await check(boardOf(page));
    await check(resultsOf(page));
    // Not during the match, where a countdown would close it.
    await press(page, "Who is here");
    await check(page.getByRole("dialog"));
    await press(page, "Close");

    await press(page, "Change the game");
    await lobbyOf(page).waitFor();
    await press(page, "Leave the room");
    await page.getByRole("button", { name: "Create a room" }).waitFor();
    await page.goto(`${site.base}/r/${room.code}?controller`);
    await check(button(page, "Play"));
    await press(page, "Play");
    await check(page.getByText("You’re in."));
  });

  test("a room is made, set up and started by keyboard alone, with the focus always visible", async () => {
    const page = await site.open();
    const tabTo = async (control) => {
      for (
        let presses = 0;
        !(await control.evaluate((element) => element === document.activeElement));
        presses++
      ) {
        expect(presses).toBeLessThan(40);
        await page.keyboard.press("Tab");
        const ringed = () =>
          [document.activeElement, document.activeElement.parentElement].some(
            (each) => getComputedStyle(each).outlineStyle !== "none",
          );
        if (await page.evaluate(() => document.activeElement !== document.body))
          expect(await page.evaluate(ringed)).toBe(true);
      }
    };
    await tabTo(button(page, "Create a room"));
    await page.keyboard.press("Enter");
    await tabTo(page.getByRole("group", { name: "Game", exact: true }).getByRole("radio", { checked: true }));
    await page.keyboard.press("ArrowRight");
    await until(() => site.roomOf(page).setup.preset).toBe("survival");
    await tabTo(button(page, "Start"));
    await showsBriefly(page, /^Get ready$/, "p[aria-live=polite]", () => page.keyboard.press("Enter"));
  });

  test.each([
    ["reduce", 1],
    ["no-preference", 2],
  ])(
    "with motion set to %s, the home screen shows %i picture(s) in two looks",
    async (reducedMotion, pictures) => {
      const page = await site.open("/", { reducedMotion });
      const look = () =>
        page.locator("canvas").evaluate(async (canvas) => {
          for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
          return canvas.toDataURL();
        });
      expect(new Set([await look(), await look()]).size).toBe(pictures);
    },
  );
});
