import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { boardOf, button, region } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { enterAs } from "../support/pupils.ts";

const BROKEN = { language: "javascript", source: 'function move(game) { return "UP"; }' };
/** It soon hits the wall, which keeps the games short. */
const HEADLONG = { language: "javascript", source: 'function move(game) { return "up"; }' };

/** The workshop opens in Python, which takes seconds to load and plays no part here. */
const withoutPython = (page) => page.route("**/assets/{python,pyodide}*", () => {});

/** Keeps the knock-out at its game, however slow the test is, until the returned function is called. */
async function holdResults(page) {
  let release = null;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/games", (route) => released.then(() => route.fallback()));
  return release;
}

describeInBrowser("a class tournament", () => {
  const site = setUpSite();

  test("goes from its code to a champion, through a cut and a reload", async () => {
    const [teacher, pupil] = await Promise.all(
      ["/tournament", "/workshop"].map((path) => site.open(path, { prepare: withoutPython })),
    );
    await press(teacher, "Open a tournament");
    await region(teacher, "How to enter").waitFor();
    const code = teacher.url().split("/").at(-1);
    await enterAs(site.base, code, 0, HEADLONG);
    await enterAs(site.base, code, 1, BROKEN);

    await pupil.getByText("JavaScript", { exact: true }).click();
    await press(pupil, "Tournament");
    await pupil.getByLabel("Tournament code").fill(code.toLowerCase());
    await press(pupil, "Find it");
    await pupil.getByRole("button", { name: /^Enter “/ }).click();
    await pupil.getByText("Your entry is the program in the editor.").waitFor();

    const entries = region(teacher, "Entries");
    await until(() => entries.getByText("✓ Runs").count()).toBe(2);
    await entries.getByRole("button", { name: "Fails" }).click();
    expect(await teacher.content()).not.toContain("UP");
    await press(teacher, "Show its author and code");
    await region(teacher, "Program").getByText(BROKEN.source).waitFor();
    await press(teacher, "Close");

    // Only the first result arrives before the reload, and its answer is lost.
    await teacher.route("**/games", async (route) => {
      await route.fetch({ postData: { games: route.request().postDataJSON().games.slice(0, 1) } });
      await route.abort();
    });
    await press(teacher, "Start the tournament");
    await teacher.getByText("The server cannot be reached").waitFor();
    await teacher.getByText("Round robin: 1 of 6 games").waitFor();
    await teacher.unroute("**/games");
    await teacher.reload();
    await button(teacher, "Watch the knock-out").waitFor();
    const forfeits = region(teacher, "The table").locator("tbody td:nth-child(6)");
    expect(await forfeits.allTextContents()).toEqual(["–", "–", "4"]);

    await teacher.getByRole("heading", { name: "The round robin is over" }).waitFor();
    let release = await holdResults(teacher);
    await press(teacher, "Watch the knock-out");
    await teacher.getByLabel("Go on without a click").uncheck();
    await press(teacher, "Skip this round");
    release();
    const final = teacher.getByRole("heading", { name: "Final · Game 1" });
    await final.waitFor();

    release = await holdResults(teacher);
    await teacher.reload();
    await teacher.getByRole("heading", { name: "The knock-out is under way" }).waitFor();
    await press(teacher, "Go on");
    await final.waitFor();
    await press(teacher, /^(Skip to the result|Go on)$/);
    await boardOf(teacher).waitFor();
    expect(await seriousFaults(teacher)).toEqual([]);
    await press(teacher, "Skip this round");
    release();
    await region(teacher, "Champion").waitFor();

    const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Save as CSV")]);
    expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toHaveLength(4);

    await pupil.getByRole("link", { name: "The tournament’s page" }).click();
    await pupil.getByText(/You came (1st|2nd) of 3/).waitFor();
    expect(await seriousFaults(pupil)).toEqual([]);
    await region(pupil, "Your program’s games").getByRole("button").first().click();
    await boardOf(pupil).waitFor();
  });
});
