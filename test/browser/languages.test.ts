import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { PSEUDO_TAG } from "../../client/words/t.ts";
import { BreakClock } from "../../server/features/cup/break-clock.ts";
import { MatchRunner } from "../../server/rooms/match-runner.ts";
import { roomNameFor } from "../../shared/friendly-names.ts";
import { CHARACTERS } from "../../shared/rules/setting-values.ts";
import { PHONE } from "../support/browser.ts";
import { inLanguage } from "../support/in-language.ts";
import { describeInBrowser, memberNamed, setUpSite, snakeNamed, until } from "../support/pages.ts";
import { readPage, watchWords } from "../support/text-faults.ts";

/** To look at a translation: the tour's language, a folder for its screenshots, and a desktop in place of the phone. */
const { TOUR_LANGUAGE = PSEUDO_TAG, TOUR_SHOTS, TOUR_DESKTOP } = process.env;
/** The day picks the daily course, and so its words. */
const AHEAD_MS = Date.parse(`${process.env.TOUR_DAY ?? "2027-01-01"}T12:00Z`) - Date.now();

const IS_PSEUDO = TOUR_LANGUAGE === PSEUDO_TAG;
const DEVICE = TOUR_DESKTOP ? {} : { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
const IN_PLAY = ".game:not(:has(.count)) .player-stats.alive";
const LONG_NAME = "Wolfeschlegelste";
const NAMES = ["Ann", "Bo", "Cy", LONG_NAME, "Snakepit", "Snake", "nake", "pit", ...CHARACTERS];
const NOT_WORDS = new RegExp(
  [`\\b(${NAMES.join("|")})\\b`, "\\b[A-Z\\d]{6}\\b", "(http://|127\\.0\\.0\\.1)\\S*"].join("|"),
  "g",
);

const say = (english) => inLanguage(TOUR_LANGUAGE, english);
const tap = (page, english) =>
  page
    .getByRole("button", { name: say(english), exact: true })
    .last()
    .click();

async function faultsOn(page) {
  const { texts, clipped, broken } = await page.evaluate(readPage, LONG_NAME);
  const plain = texts
    .filter((text) => /[a-z]/i.test(text.replace(NOT_WORDS, "")))
    .map((text) => `"${text}" is not translated`);
  // A word that is too long for its place may break, but a real translation should have none.
  return [...new Set([...(IS_PSEUDO ? plain : broken), ...clipped])];
}

/** Waits for each selector, and checks the whole page. The tour goes on after a fault, so one run lists them all. */
async function check(page, screen, ...selectors) {
  for (const selector of selectors) await page.locator(selector).filter({ visible: true }).first().waitFor();
  const faults = await faultsOn(page);
  if (TOUR_SHOTS) {
    const fullPage = (await page.locator("dialog").count()) === 0;
    await page.screenshot({ path: join(TOUR_SHOTS, `${screen}.png`), fullPage });
  }
  expect.soft(faults.join("\n"), screen).toBe("");
}

async function checkDialog(page, button, screen, ...selectors) {
  await tap(page, button);
  await check(page, screen, "dialog", ...selectors);
  await tap(page, "Close");
}

const runners = new WeakMap();

/** Matches and a cup's breaks wait for the tour, so no screen goes by before a slow machine has checked it. */
function holdTime() {
  const { play } = MatchRunner.prototype;
  vi.spyOn(MatchRunner.prototype, "play").mockImplementation(function (match) {
    if (match) runners.set(match, this);
    play.call(this, match);
    this.stop();
  });
  const { run } = BreakClock.prototype;
  vi.spyOn(BreakClock.prototype, "run").mockImplementation(function (_breakMs, missing) {
    run.call(this, 90_000, missing);
  });
}

/** Plays one tick after another. */
const playUntil = (room, isThere) =>
  until(() => {
    if (!isThere()) runners.get(room.match).play(room.match);
    return isThere();
  }).toBe(true);

const playTo = (room, phase) => playUntil(room, () => room.phase === phase);

const steer = (room, direction) => room.handle(memberNamed(room, "Ann"), { type: "turn", direction });

async function endMatch(room, score = 0) {
  const { game } = room.match;
  snakeNamed(room, "Ann").score = score;
  game.elapsedMs = game.settings.roundMs;
  await playTo(room, "results");
}

describeInBrowser("every screen in the pseudo-language, on a small phone", () => {
  const site = setUpSite([], { wallTime: () => Date.now() + AHEAD_MS });
  beforeEach(holdTime);

  async function open(address, { name = "Ann", ...options } = {}) {
    const page = await site.open("/api/rooms", { ...DEVICE, locale: TOUR_LANGUAGE, ...options });
    await page.evaluate(
      (name) => localStorage.setItem("snakepit.preferences", JSON.stringify({ name })),
      name,
    );
    await page.addInitScript(watchWords);
    await page.goto(site.base + address);
    return page;
  }

  async function enter(room, { query = "", ...options } = {}) {
    const page = await open(`/r/${room.code}${query}`, options);
    await tap(page, "Play");
    await page.getByRole("navigation").waitFor();
    return page;
  }

  const createRoom = (setup) => site.createRoom({ name: roomNameFor("Ann"), ...setup });

  test.runIf(IS_PSEUDO)("the checks find plain English and clipped text", async () => {
    const page = await open("/replay");
    await page.locator(".invited").waitFor();
    await page.evaluate(() => {
      const add = (tag, properties, css = "") => {
        const element = Object.assign(document.createElement(tag), properties);
        element.style.cssText = css;
        return document.body.appendChild(element);
      };
      document.title = "A title";
      add("p", { textContent: "Some text", title: "A tip", ariaLabel: "A label" });
      add("input", { placeholder: "A placeholder" }, "width: 4rem");
      add("canvas").getContext("2d").fillText("Paint", 0, 0);
      add("p", { textContent: "111 111" }, "width: 2rem; white-space: nowrap");
      add("p", { textContent: "222 222", className: "name" }, "width: 2rem");
      add("p", { textContent: "333 333" }, "width: 2rem; height: 1.4rem; overflow: hidden");
      add("p", { textContent: "444" }, "position: fixed; top: 100%");
      add("p", {}, "width: 200vw; height: 1px");
    });
    const plain = ["A title", "Paint", "Some text", "A label", "A tip", "A placeholder"];
    expect(await faultsOn(page)).toEqual([
      ...plain.map((text) => `"${text}" is not translated`),
      '"111 111" in p sticks out of p',
      '"222 222" in p.name sticks out of p.name',
      '"333 333" in p sticks out of p',
      '"444" in p sticks out of the screen',
      '"A placeholder" sticks out of input',
      "the page scrolls sideways",
    ]);
  });

  test("the home screen, its refusals, the editor and the first game", async () => {
    const page = await open("/", { newcomer: true });
    await check(page, "home", ".home-tile:first-child b + *", ".home-tile .stars");
    await checkDialog(page, "Options", "options");
    await page.locator("summary").click();
    await check(page, "profile", ".hats");
    await page.locator("summary").click();
    await page.locator("[name=code]").fill("CFHK12");
    await tap(page, "Join");
    await check(page, "refusal", ".problem:not(:empty)");
    const refusal = { status: 401, json: { error: { code: "wrong-password", message: "" } } };
    await page.route("**/api/rooms", (route) =>
      route.request().method() === "POST" ? route.fulfill(refusal) : route.fallback(),
    );
    await checkDialog(page, "Create a room", "password");
    await page.unrouteAll();
    await tap(page, "Draw a map");
    await check(page, "editor", ".editor");
    await page.goto(`${site.base}/r/CFHK12`);
    await check(page, "gone", "[role=alert] h2");
    await tap(page, "Home");
    await tap(page, "Open a replay");
    await check(page, "open-replay", ".invited");
    await tap(page, "Home");
    await tap(page, "Play");
    await check(page, "first-game", ".skip", ".goal", ".hint");
  });

  test("an invitation, and a lobby with its settings and dialogs", async () => {
    const room = await createRoom({ preset: "teams", listed: true, settings: { autoStart: false } });
    const page = await enter(room);
    const guest = await open(`/r/${room.code}`, { name: LONG_NAME });
    await check(guest, "join", ".picked-game");
    await tap(guest, "Play");
    await tap(guest, "I’m ready");
    await tap(page, "Wait a minute");
    await check(guest, "guest-lobby", ".start b");
    await page.locator(".classics").click();
    await check(page, "lobby", ".people");
    await page.locator(".more-settings summary").click();
    await check(page, "settings", ".finer");
    await checkDialog(page, "Invite", "invite", "dialog input");
    await tap(page, "Who is here");
    await page.locator("dialog").getByText(say("Edit"), { exact: true }).click();
    await check(page, "people", ".seat-editor .hats");
    await tap(page, "Close");
    if (!TOUR_DESKTOP) {
      await tap(page, "Chat");
      await tap(page, "Good luck!");
      await check(page, "chat", "dialog .log p");
      await tap(page, "Close");
    }
    await tap(guest, "Leave the room");
    await check(guest, "home-again", ".recent-rooms button", ".listed");
  });

  test("a Frenzy with its results, scores and replay, a Horde, and a crash", async () => {
    async function frenzy() {
      const room = await createRoom({ preset: "frenzy" });
      const page = await enter(room);
      await check(page, "frenzy-countdown", ".goal");
      await playTo(room, "playing");
      await check(page, "frenzy", IN_PLAY);
      await tap(page, "Pause");
      await playTo(room, "paused");
      await check(page, "paused", ".paused p");
      await checkDialog(page, "Leave the room", "leave");
      await Promise.all([endMatch(room, 1230), tap(page, "Resume")]);
      await check(page, "results", ".match-record a");
      const { id } = room.match;
      await tap(page, "Change the game");
      await check(page, "lobby-after", ".lobby");
      await page.goto(`${site.base}/scores?preset=frenzy`);
      await check(page, "scores", ".score-table, .score-board .invited");
      await page.goto(`${site.base}/replay/${id}`);
      await check(page, "replay", ".viewer .standings");
      await checkDialog(page, "Link to this moment", "replay-link");
    }
    async function horde() {
      const room = await createRoom({ preset: "horde" });
      const page = await enter(room);
      await check(page, "horde-countdown", ".goal");
      await playTo(room, "playing");
      await check(page, "horde", IN_PLAY);
    }
    async function crash() {
      const settings = { width: 30, height: 6, waitForKey: true, bots: 0, foodCount: 0, respawnMs: 10_000 };
      // Lives and hunger give the most figures above the board.
      const room = await createRoom({ settings: { ...settings, lives: 3, hunger: 100 } });
      const page = await enter(room);
      await check(page, "first-key", ".hint");
      steer(room, "up");
      await playUntil(room, () => !snakeNamed(room, "Ann").body);
      await check(page, "crashed", ".cause", ".why");
      if (!TOUR_DESKTOP) await checkDialog(page, "Why did I die?", "close-up", ".advice");
    }
    await Promise.all([frenzy(), horde(), crash()]);
  });

  test("a party and its controller, through each step of a cup", async () => {
    const screen = await open("/", { name: "Cy" });
    await tap(screen, "Party on this screen");
    await check(screen, "party-empty", ".party-lobby");
    const room = site.roomOf(screen);
    const phone = await enter(room, { query: "?controller" });
    await site.joinWithoutPage(room, "Bo");
    const checkBoth = (step, selector, onPhone = selector) =>
      Promise.all([check(screen, `party-${step}`, selector), check(phone, `controller-${step}`, onPhone)]);
    const control = (action) => room.handle(memberNamed(room, "Cy"), { type: "cup-control", action });
    await checkBoth("lobby", ".arrivals .name", ".controller-lobby");
    await screen.locator(".start-cup").click();
    await check(screen, "new-cup", ".cup-lengths");
    await tap(screen, "Pick the games myself");
    await screen.locator(".cup-catalogue button").first().click();
    await check(screen, "cup-games", ".cup-list li");
    await tap(screen, "Let the cup pick the games");
    await screen.locator(".cup-lengths button").first().click();
    await checkBoth("card", ".at-card");
    control("go-on");
    await playTo(room, "playing");
    await checkBoth("play", ".game", ".controller .live");
    await endMatch(room, 5000);
    await checkBoth("vote", ".vote");
    control("pause");
    await checkDialog(screen, "The cup", "cup-table", "dialog .cup-table");
    while (!room.describe().cup.nextFinalists) control("skip");
    await checkBoth("before-final", ".final-next");
    await checkDialog(screen, "Skip the final", "skip-final");
    control("go-on");
    await checkBoth("final-card", ".game-card .finalists");
    control("go-on");
    await playTo(room, "playing");
    await checkBoth("final", ".game", ".controller .live");
    control("end");
    await checkBoth("ceremony", ".ceremony");
    await phone.goto(new URL(await phone.locator(".keepsake a").getAttribute("href"), site.base).href);
    await phone.locator(".cup-sheet").waitFor();
    await Promise.all([phone.waitForEvent("download"), tap(phone, "Save as a picture")]);
    await check(phone, "cup-page");
  });

  test("the daily challenge, the ladder, and carrying progress", async () => {
    async function daily() {
      const { medals } = await (await fetch(`${site.base}/api/daily`)).json();
      const page = await open("/daily");
      await check(page, "daily", ".medal-track");
      await tap(page, "Play");
      await check(page, "daily-start", ".player-stats.alive", ".goal");
      const room = site.roomOf(page);
      steer(room, "up");
      await playUntil(room, () => room.match.game.elapsedMs > 0);
      await check(page, "daily-play");
      await endMatch(room, medals.silver);
      await check(page, "daily-results", ".daily-share");
      await tap(page, "Scores");
      await check(page, "daily-board", ".score-table");
    }
    async function ladder() {
      const page = await open("/ladder");
      await check(page, "ladder", ".rivals");
      await tap(page, "Use another device");
      await check(page, "carry-link", ".private-link input");
      const link = new URL(await page.locator(".private-link input").inputValue());
      await tap(page, "Close");
      await page.locator(".rivals button").first().click();
      await check(page, "stage", ".goals");
      await tap(page, "Play");
      await check(page, "stage-countdown", ".player-stats.alive");
      const room = site.roomOf(page);
      await playTo(room, "playing");
      await check(page, "stage-play", ".live-goals");
      await endMatch(room);
      await check(page, "stage-results", ".match-record a");
      const other = await open(link.pathname + link.hash, { name: "Bo" });
      await check(other, "carry", ".earnings");
    }
    await Promise.all([daily(), ladder()]);
  });
});
