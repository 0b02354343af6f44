import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import {
  firstFigureOf,
  isInView,
  namesIn,
  ownRowsIn,
  resultsOf,
  standingsOf,
} from "../support/page-parts.ts";
import { describeInBrowser, inPlay, press, setUpSite, snakeNamed, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

const ROUND_MS = 60_000;

describeInBrowser("the first minute", () => {
  const site = setUpSite();

  async function play(options) {
    const page = await site.open("/", options);
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "Play");
    await page.waitForURL(/\/r\/\w{6}$/);
    return [page, site.roomOf(page)];
  }

  test.each([
    ["keyboard", {}, /Steer with/],
    ["phone", PHONE, /Swipe to steer/],
  ])(
    "a newcomer with a %s is shown how to steer, can skip, and is not shown it again",
    async (_, device, hint) => {
      const [page, room] = await play({ ...device, newcomer: true });
      await inPlay(room, page, "Ann");
      expect(await page.getByText(hint).first().isVisible()).toBe(true);
      expect([room.match.game.snakes.length, snakeNamed(room, "Ann").direction]).toEqual([1, null]);
      // Leaving before the first fruit does not use it up.
      await page.goto(site.base);
      await press(page, "Play");
      await press(page, "Skip");
      await until(() => site.roomOf(page).match?.game.settings.boost).toBe(true);
      await page.getByRole("button", { name: "Skip" }).waitFor({ state: "detached" });

      await page.goto(site.base);
      await press(page, "Play");
      await page.waitForURL(/\/r\/\w{6}$/);
      expect(site.roomOf(page).setup.settings.botLevel).toBe("adaptive");
    },
  );

  test("a newcomer who follows a friend's link is told the game and its goal, and has nothing to skip", async () => {
    const room = await site.createRoom({ preset: "arena" });
    const page = await site.open(`/r/${room.code}`, { newcomer: true });
    await showsBriefly(page, /^Arena: score the most in 3:00$/, ".goal", () => press(page, "Play"));
    expect(await page.getByRole("button", { name: "Skip" }).count()).toBe(0);
  });

  test("someone who comes last sees their own place first, with their best and an award", async () => {
    const room = await site.createRoom({ settings: { roundMs: ROUND_MS, tickMs: 50 } });
    const page = await site.join(room, "Ann");
    await inPlay(room, page, "Ann");
    for (const [index, snake] of room.match.game.snakes.filter(({ bot }) => bot).entries())
      snake.score = 1000 * (index + 1);
    snakeNamed(room, "Ann").score = 30;
    room.match.game.elapsedMs = ROUND_MS;
    await until(() => room.phase).toBe("results");
    const results = resultsOf(page);
    const aboveThePlacings = async () =>
      (await results.textContent()).split(await results.getByRole("list").textContent())[0];
    await until(aboveThePlacings).toMatch(/4th of 4.*Your best so far on this device/);
    expect(await namesIn(ownRowsIn(results))).toEqual(["Ann"]);

    await page.setViewportSize({ width: 568, height: 320 });
    const winner = (await namesIn(results.getByRole("list")))[0];
    for (const name of [winner, "Ann"])
      await until(() => isInView(results.getByText(name, { exact: true }).first())).toBe(true);
  });

  test("the results are fetched as the room is entered, so they need no file when the match ends", async () => {
    const room = await site.createRoom({ settings: { roundMs: ROUND_MS, tickMs: 50 } });
    const page = await site.join(room, "Ann");
    await inPlay(room, page, "Ann");
    const fetched = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    await until(fetched).toMatch(/assets\/results-/);
    await until(fetched).toMatch(/assets\/later-styles-/);
    await page.route("**/assets/*", (route) => route.abort());
    room.match.game.elapsedMs = ROUND_MS;
    await until(() => namesIn(ownRowsIn(resultsOf(page)))).toEqual(["Ann"]);
  });

  test("teams' results list each team's own snakes", async () => {
    const room = await site.createRoom({
      preset: "teams",
      settings: { roundMs: ROUND_MS, tickMs: 50, autoStart: true },
    });
    const page = await site.join(room, "Ann", PHONE);
    await inPlay(room, page, "Ann");
    const { game } = room.match;
    game.teams[1].score = 9000;
    game.elapsedMs = ROUND_MS;
    await page.getByRole("button", { name: "Play again" }).waitFor();
    const rows = await resultsOf(page)
      .getByRole("listitem")
      .evaluateAll((all) => all.map((row) => row.ariaCurrent));
    const perTeam = game.snakes.length / 2;
    // A snake's row says whether it is the player's own, and a team's does not.
    expect(rows.flatMap((isOwn, index) => (isOwn === null ? index : []))).toEqual([0, perTeam + 1]);
    expect(rows.indexOf("true") > perTeam).toBe(snakeNamed(room, "Ann").team === 0);
  });

  test("a phone on its side keeps the player's own row in view, even in last place, and upright it shows that place", async () => {
    const room = await site.createRoom({ preset: "frenzy", settings: { bots: 7, autoStart: true } });
    const page = await site.join(room, "Ann", { ...PHONE, viewport: { width: 640, height: 360 } });
    await inPlay(room, page, "Ann");
    for (const snake of room.match.game.snakes) if (snake.bot) snake.score = 9000;
    const own = ownRowsIn(standingsOf(page)).and(page.locator(":last-child"));
    await until(() => isInView(own)).toBe(true);
    await page.setViewportSize(PHONE.viewport);
    await until(() => isInView(own.getByText("8", { exact: true }))).toBe(true);
  });

  test("a game runs on five files and 120 KB gzipped, without the typeface or the later parts", async () => {
    const page = await site.open("/api/rooms", { newcomer: true });
    // Only the files that the page itself names are answered.
    await page.route(/assets\/(?!index|icon)/, () => {});
    const responses = [];
    page.on("response", (response) => responses.push(response));
    await page.goto(site.base, { waitUntil: "domcontentloaded" });
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "Play");
    await firstFigureOf(page).waitFor();
    const files = new Set(responses.map((each) => each.url()).filter((url) => !url.includes("/api/")));
    expect(files.size).toBeLessThanOrEqual(5);
    const bodies = await Promise.all(responses.map((each) => each.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThanOrEqual(120_000);
  });
});
