import { beforeEach, expect, test } from "vitest";
import { roomNameFor } from "../../shared/friendly-names.ts";
import { endMatch, holdTime, playTo, playUntil, steer } from "../support/held-time.ts";
import { firstFigureOf } from "../support/page-parts.ts";
import { describeInBrowser, memberNamed, setUpSite, snakeNamed } from "../support/pages.ts";
import { watchWords } from "../support/text-faults.ts";
import {
  AHEAD_MS,
  check,
  checkDialog,
  DEVICE,
  DIALOG,
  faultsOn,
  IS_PSEUDO,
  LONG_NAME,
  label,
  line,
  role,
  say,
  TOUR_DESKTOP,
  TOUR_LANGUAGE,
  tap,
  text,
  within,
} from "../support/tour.ts";

const REFUSAL = (page) => page.getByRole("alert").filter({ hasText: /./ });
const IN_PLAY = (page) => firstFigureOf(page.locator("body", { hasNot: line("count")(page) }));
const ON_CONTROLLER = role("button", "Turn left");
const FIRST_RIVAL = (page) => page.getByRole("button", { name: "Slinky" });
const REPLAY_LINK = role("link", "Watch the replay");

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

  test.runIf(IS_PSEUDO)("the checks find plain English, loose numbers and clipped text", async () => {
    const page = await open("/replay");
    await role("heading", "Watch a replay")(page).waitFor();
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
      add("p", { textContent: "5 éé" });
      add("p", {}, "width: 200vw; height: 1px");
    });
    const plain = ["A title", "Paint", "Some text", "A label", "A tip", "A placeholder"];
    expect(await faultsOn(page)).toEqual([
      ...plain.map((text) => `"${text}" is not translated`),
      '"5 éé" in p may wrap between a number and its unit',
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
    await check(page, "home", text("New today"), within(role("button", "Next rival"), role("img")));
    await checkDialog(page, "Options", "options");
    await label("Choose your snake’s colour and pattern")(page).click();
    await check(page, "profile", role("group", "Hat"));
    await label("Choose your snake’s colour and pattern")(page).click();
    await label("Room code")(page).fill("CFHK12");
    await tap(page, "Join");
    await check(page, "refusal", REFUSAL);
    const refusal = { status: 401, json: { error: { code: "wrong-password", message: "" } } };
    await page.route("**/api/rooms", (route) =>
      route.request().method() === "POST" ? route.fulfill(refusal) : route.fallback(),
    );
    await checkDialog(page, "Create a room", "password");
    await page.unrouteAll();
    await tap(page, "Draw a map");
    await check(page, "editor", role("heading", "Map editor"));
    await page.goto(`${site.base}/r/CFHK12`);
    await check(page, "gone", within(role("alert"), role("heading")));
    await tap(page, "Home");
    await tap(page, "Open a replay");
    await check(page, "open-replay", role("heading", "Watch a replay"));
    await tap(page, "Home");
    await tap(page, "Play");
    await check(page, "first-game", role("button", "Skip"), line("goal"), line("hint"));
  });

  test("an invitation, and a lobby with its settings and dialogs", async () => {
    const room = await createRoom({ preset: "teams", listed: true, settings: { autoStart: false } });
    const page = await enter(room);
    const guest = await open(`/r/${room.code}`, { name: LONG_NAME });
    await check(guest, "join", role("heading", "Teams"));
    await tap(guest, "Play");
    await tap(guest, "I’m ready");
    await tap(page, "Wait a minute");
    await check(guest, "guest-lobby", (page) => page.getByRole("paragraph").locator("b"));
    await check(page, "lobby", role("radio", "Wraparound"));
    await text("More settings")(page).click();
    await check(page, "settings", label("Room name"));
    await checkDialog(page, "Invite", "invite", within(DIALOG, label("Link to this room")));
    await tap(page, "Who is here");
    await DIALOG(page).getByText(say("Edit"), { exact: true }).click();
    await check(page, "people", within(DIALOG, role("group", "Hat")));
    await tap(page, "Close");
    if (!TOUR_DESKTOP) {
      await tap(page, "Chat");
      await tap(page, "Good luck!");
      await check(page, "chat", within(role("log"), text("Good luck!")));
      await tap(page, "Close");
    }
    await tap(guest, "Leave the room");
    await check(
      guest,
      "home-again",
      (page) => page.getByRole("button", { name: room.code }),
      role("heading", "Public rooms"),
    );
  });

  test("a Frenzy with its results, scores and replay, a Horde, and a crash", async () => {
    async function frenzy() {
      const room = await createRoom({ preset: "frenzy" });
      const page = await enter(room);
      await check(page, "frenzy-countdown", line("goal"));
      const viewport = page.viewportSize();
      await page.setViewportSize({ width: 810, height: 600 });
      await check(page, "frenzy-countdown-beside-standings");
      await page.setViewportSize(viewport);
      await playTo(room, "playing");
      await check(page, "frenzy", IN_PLAY);
      await tap(page, "Pause");
      await playTo(room, "paused");
      await check(page, "paused", role("heading", "Paused"));
      await checkDialog(page, "Leave the room", "leave");
      await Promise.all([endMatch(room, 1230), tap(page, "Resume")]);
      await check(page, "results", REPLAY_LINK);
      const { id } = room.match;
      await tap(page, "Change the game");
      await check(page, "lobby-after", label("Who will play"));
      await page.goto(`${site.base}/scores?preset=frenzy`);
      await check(page, "scores", (page) =>
        page.getByRole("table").or(text("No scores here yet. The first could be yours.")(page)),
      );
      await page.goto(`${site.base}/replay/${id}`);
      await check(page, "replay", label("Standings"));
      await checkDialog(page, "Link to this moment", "replay-link");
    }
    async function horde() {
      const room = await createRoom({ preset: "horde" });
      const page = await enter(room);
      await check(page, "horde-countdown", line("goal"));
      await playTo(room, "playing");
      await check(page, "horde", IN_PLAY);
    }
    async function crash() {
      const settings = { width: 30, height: 6, waitForKey: true, bots: 0, foodCount: 0, respawnMs: 10_000 };
      // Lives and hunger give the most figures above the board.
      const room = await createRoom({ settings: { ...settings, lives: 3, hunger: 100 } });
      const page = await enter(room);
      await check(page, "first-key", line("hint"));
      steer(room, "up");
      await playUntil(room, () => !snakeNamed(room, "Ann").body);
      await check(page, "crashed", line("cause"), (page) =>
        role("button", "Why did I die?")(page).or(label("Your last crash")(page)),
      );
      if (!TOUR_DESKTOP) await checkDialog(page, "Why did I die?", "close-up", line("advice"));
    }
    await Promise.all([frenzy(), horde(), crash()]);
  });

  test("a party and its controller, through each step of a cup", async () => {
    const screen = await open("/", { name: "Cy" });
    await tap(screen, "Party on this screen");
    await check(screen, "party-empty", label("Invitation"));
    const room = site.roomOf(screen);
    const phone = await enter(room, { query: "?controller" });
    await site.joinWithoutPage(room, "Bo");
    const checkBoth = (step, part, onPhone = part) =>
      Promise.all([check(screen, `party-${step}`, part), check(phone, `controller-${step}`, onPhone)]);
    const control = (action) => room.handle(memberNamed(room, "Cy"), { type: "cup-control", action });
    await checkBoth(
      "lobby",
      within(label("Who will play"), (part) => part.getByText("Bo")),
      text("You’re in."),
    );
    await role("button", "Start a cup")(screen).click();
    await check(screen, "new-cup", role("button", "Pick the games myself"));
    await tap(screen, "Pick the games myself");
    await DIALOG(screen)
      .getByRole("button", { name: say("Frenzy") })
      .click();
    await check(screen, "cup-games", within(label("Your games"), role("listitem")));
    await tap(screen, "Let the cup pick the games");
    await DIALOG(screen).getByRole("button", { name: /10/ }).click();
    await checkBoth("card", role("heading", "Frenzy"));
    control("go-on");
    await playTo(room, "playing");
    await checkBoth("play", label("The board"), ON_CONTROLLER);
    await endMatch(room, 5000);
    await checkBoth("vote", label("Vote"));
    control("pause");
    await checkDialog(screen, "The cup", "cup-table", within(DIALOG, label("The cup’s table")));
    while (!room.describe().cup.nextFinalists) control("skip");
    await checkBoth("before-final", role("heading", "The final is next"));
    await checkDialog(screen, "Skip the final", "skip-final");
    control("go-on");
    await checkBoth("final-card", (page) =>
      page.locator("body", { hasNot: text("The final is next")(page) }).getByRole("heading", { level: 1 }),
    );
    control("go-on");
    await playTo(room, "playing");
    await checkBoth("final", label("The board"), ON_CONTROLLER);
    control("end");
    await checkBoth("ceremony", label("The cup’s page"));
    await phone.goto(
      new URL(await role("link", "The table, awards and replays")(phone).getAttribute("href"), site.base)
        .href,
    );
    await label("The table")(phone).waitFor();
    await Promise.all([phone.waitForEvent("download"), tap(phone, "Save as a picture")]);
    await check(phone, "cup-page");
    await phone.goto(`${site.base}/club/${room.code}`);
    for (const tab of ["Season", "Games", "Rivals", "Records", "Evenings"]) {
      await role("radio", tab)(phone).check();
      await check(phone, `club-${tab.toLowerCase()}`);
    }
  });

  test("the daily challenge, the ladder, and a player's own page", async () => {
    async function daily() {
      const { medals } = await (await fetch(`${site.base}/api/daily`)).json();
      const page = await open("/daily");
      await check(page, "daily", label("Medals"));
      await tap(page, "Play");
      await check(page, "daily-start", firstFigureOf, line("goal"));
      const room = site.roomOf(page);
      steer(room, "up");
      await playUntil(room, () => room.match.game.elapsedMs > 0);
      await check(page, "daily-play");
      await endMatch(room, medals.silver);
      await check(page, "daily-results", label("Your best, to share"));
      await tap(page, "Scores");
      await check(page, "daily-board", role("table"));
    }
    async function ladder() {
      const page = await open("/ladder");
      await check(page, "ladder", FIRST_RIVAL);
      await FIRST_RIVAL(page).click();
      await check(page, "stage", role("list", "Stars"));
      await tap(page, "Play");
      await check(page, "stage-countdown", firstFigureOf);
      const room = site.roomOf(page);
      await playTo(room, "playing");
      await check(page, "stage-play", IN_PLAY);
      await endMatch(room);
      await check(page, "stage-results", REPLAY_LINK);
    }
    async function ownPage() {
      const page = await open("/me");
      await check(page, "own-page", role("button", "Erase me"));
      await tap(page, "Add a device");
      await check(page, "link-code", label("Your code"));
      const other = await open(`/link#${await label("Your code")(page).textContent()}`, { name: "Bo" });
      await check(other, "link", role("button", "Yes, that’s me"));
    }
    await Promise.all([daily(), ladder(), ownPage()]);
  });
});
