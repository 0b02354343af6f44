import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { button, isInView, resultsOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, snakeNamed, until } from "../support/pages.ts";

describeInBrowser("a rivalry", () => {
  const site = setUpSite();

  test("the results count the match just played, the lobby says what is next, and the recap is saved", async () => {
    const room = await site.createRoom({
      preset: "arena",
      settings: { bots: 0, roundMs: 60_000, autoStart: false },
    });
    const ann = await site.join(room, "Ann", { ...PHONE, deviceScaleFactor: 1 });
    await site.joinWithoutPage(room, "<b>Bo");
    const line = ann.getByRole("status", { name: "Rivalry" });
    const said = async () => (await line.textContent()).replace(/[\u2060-\u2069]/g, "");
    async function play(label, winner) {
      await ann.getByRole("button", { name: label }).first().click();
      await until(() => room.phase).toBe("playing");
      const { game } = room.match;
      snakeNamed(room, winner).score = 5000;
      game.elapsedMs = game.settings.roundMs;
      await resultsOf(ann).waitFor();
    }

    await play(/^Start$/, "Ann");
    await until(said).toBe("Ann leads <b>Bo 1–0.");

    // While the club's answer is held back, the line is empty and has its space.
    const held = [];
    await ann.route("**/club", (route) => held.push(route));
    await play(/^Play again/, "<b>Bo");
    await until(() => held.length).toBeGreaterThan(0);
    expect(await said()).toBe("");
    const height = () => line.evaluate((element) => element.parentElement.offsetHeight);
    const before = await height();
    await ann.unroute("**/club");
    await until(said).toMatch(/^(<b>Bo draws level with Ann: 1–1!|New record for )/);
    expect(await height()).toBe(before);

    await press(ann, "Change the game");
    await until(said).toBe("Ann and <b>Bo are level at 1–1.");

    // The line comes by itself after a failed request, and the club is a tap away without scrolling.
    await ann.route("**/club", (route) => route.abort());
    await Promise.all([
      ann.waitForEvent("requestfailed", (asked) => asked.url().endsWith("/club")),
      ann.reload(),
    ]);
    await button(ann, "The club").waitFor();
    await button(ann, "Recap").waitFor();
    await ann.unroute("**/club");
    await until(said).toBe("Ann and <b>Bo are level at 1–1.");
    expect(await isInView(button(ann, "Open the club"))).toBe(true);

    await press(ann, "Recap");
    expect(await ann.getByLabel("The recap as text").inputValue()).toContain("2 matches: Arena");
    const [download] = await Promise.all([ann.waitForEvent("download"), press(ann, "Save as a picture")]);
    expect((await readFile(await download.path())).toString("latin1", 1, 4)).toBe("PNG");
    expect(await seriousFaults(ann)).toEqual([]);
  });
});
