import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { MAPS } from "../../shared/rules/maps.ts";
import { PHONE } from "../support/browser.ts";
import { startDelayingProxy } from "../support/delaying-proxy.ts";
import { goldenFolder } from "../support/goldens.ts";
import { boardOf, deathMarksOf, standingsOf } from "../support/page-parts.ts";
import {
  describeInBrowser,
  fallsAsleep,
  inPlay,
  pixelsOf,
  press,
  setUpSite,
  snakeNamed,
  turnsOf,
  until,
  WITH_MOTION,
} from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";
import { OPEN_FIELD } from "../support/pit.ts";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };
const PHONES = [UPRIGHT, SIDEWAYS, { width: 320, height: 568 }, { width: 667, height: 331 }];
const BESIDE_THE_BOARD = ".hud, .standings, .notes, .toolbar";

/** The size in CSS pixels of what is painted in one colour, or else of all that is painted. */
const paintedSize = (page, colour = 0) =>
  boardOf(page).evaluate((canvas, wanted) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    const [red, green, blue] = getComputedStyle(document.body).backgroundColor.match(/\d+/g);
    const blank = new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
    new Uint32Array(data.buffer).forEach((pixel, index) => {
      if (wanted ? pixel !== wanted : pixel === blank) return;
      const [x, y] = [index % width, Math.floor(index / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    });
    return { width: (right - left) / devicePixelRatio, height: (bottom - top) / devicePixelRatio };
  }, colour);

/** Whatever lies over the board or off the screen, is too small to tap, or is too small to read. */
const layoutFaults = (page) =>
  page.evaluate((parts) => {
    const board = document.querySelector(".board").getBoundingClientRect();
    return [...document.querySelectorAll(`${parts}, :is(${parts}) *`)].flatMap((element) => {
      const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
      const faults = {
        covers: left < board.right && right > board.left && top < board.bottom && bottom > board.top,
        "off screen": left < 0 || right > innerWidth || bottom > innerHeight,
        "small target": element.matches("button") && Math.min(width, height) < 44,
        "small text": hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 12,
      };
      if (width === 0 || element.matches(".unseen")) return [];
      return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${fault}: ${element.outerHTML}` : []));
    });
  }, BESIDE_THE_BOARD);

/** Lets `loseCanvases` reach the canvases that the page keeps to itself. */
function trackCanvases() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (...request) {
    const context = getContext.apply(this, request);
    window.contexts.add(context);
    return context;
  };
}

/** Empties every canvas as a browser does, and then sends `event` to those that `told` picks. */
const loseCanvases = (page, event, told) =>
  page.evaluate(
    ([type, whom]) => {
      const lost = [...window.contexts].filter(({ canvas }) => whom !== "sprites" || !canvas.isConnected);
      for (const context of lost) context.reset();
      for (const target of whom === "document" ? [document] : lost.map(({ canvas }) => canvas))
        target.dispatchEvent(new Event(type));
    },
    [event, told],
  );

async function watchReplayEnd(page) {
  const buffer = readFileSync(new URL("classic-alone.snakepit", goldenFolder(2)));
  await page.getByLabel("Open a file").setInputFiles({ name: "match.snakepit", mimeType: "", buffer });
  await deathMarksOf(page).waitFor();
  await page.keyboard.press("End");
  await page.getByText("Game over").waitFor();
  await fallsAsleep(page);
}

describeInBrowser("the board", () => {
  const site = setUpSite();

  test("arena has 55% of an upright phone's height, and nothing covers it on any screen", async () => {
    const room = await site.createRoom({ preset: "arena" });
    const page = await site.join(room, "Ann", { ...PHONE, viewport: UPRIGHT });
    await inPlay(room, page, "Ann");
    await until(async () => (await paintedSize(page)).height).toBeGreaterThan(0.55 * UPRIGHT.height);
    const why = page.getByRole("button", { name: "Why did I die?" });
    await why.waitFor();
    for (const viewport of PHONES) {
      await page.setViewportSize(viewport);
      await until(() => layoutFaults(page)).toEqual([]);
      // The thumbs are in the lower half.
      const { y, height } = await why.boundingBox();
      expect(y + height).toBeLessThan(viewport.height / 2);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    await until(async () => (await layoutFaults(page)).filter((fault) => fault.startsWith("covers"))).toEqual(
      [],
    );
  });

  test("on a phone, the board stays where it is when its player is out", async () => {
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, autoStart: false, lives: 1, hunger: 10_000 },
    });
    const page = await site.join(room, "Ann", PHONE);
    for (const name of ["Bo", "Cy"]) await site.joinWithoutPage(room, name);
    room.update(() => room.start());
    await inPlay(room, page, "Ann");
    // The goal may take more space than the notes that follow it.
    await page.locator(".goal").waitFor({ state: "detached" });
    async function boardOnEachPhone() {
      const boxes = [];
      for (const viewport of PHONES) {
        await page.setViewportSize(viewport);
        boxes.push(await page.locator(".board").boundingBox());
      }
      return boxes;
    }
    const before = await boardOnEachPhone();
    snakeNamed(room, "Ann").health = 1;
    await standingsOf(page).getByRole("button").first().waitFor();
    expect(await boardOnEachPhone()).toEqual(before);
  });

  test("the pad and keys follow the screen, also when the phone is rotated in mid-match", async () => {
    const room = await site.createRoom({ settings: OPEN_FIELD });
    const page = await site.join(room, "Ann", { ...PHONE, viewport: UPRIGHT });
    await press(page, "Options");
    await page.getByLabel("On-screen pad").check();
    await press(page, "Close");
    await inPlay(room, page, "Ann");
    const isUpright = () => paintedSize(page).then(({ width, height }) => height > width);
    await until(isUpright).toBe(true);
    // The board's right is the screen's up, so the screen's left is the board's up.
    await page.getByRole("button", { name: "Turn left" }).tap();
    await until(() => turnsOf(room, "Ann")).toEqual(["up"]);
    await page.keyboard.press("ArrowDown");
    await until(() => turnsOf(room, "Ann")).toEqual(["up", "left"]);

    await page.setViewportSize(SIDEWAYS);
    await until(isUpright).toBe(false);
    await page.keyboard.press("ArrowDown");
    await until(() => turnsOf(room, "Ann")).toEqual(["up", "left", "down"]);
  });

  test("a paused game asks for no frames, and after any break has the pixels of a page loaded afresh", async () => {
    const proxy = await startDelayingProxy(site.base, 20);
    onTestFinished(proxy.stop);
    const room = await site.createRoom({ settings: { map: MAPS["Four rooms"], bots: 3, tickMs: 60 } });
    const page = await site.join(room, "Ann", { base: proxy.base, viewport: SIDEWAYS });
    await page.addInitScript(trackCanvases);
    const pixels = () => pixelsOf(page);
    /** Pauses a match that is under way, and checks its picture against a reload's. */
    async function pause() {
      await inPlay(room, page, "Ann");
      await page.keyboard.press("KeyP");
      await page.getByRole("heading", { name: "Paused" }).waitFor();
      await fallsAsleep(page);
      const played = await pixels();
      await page.reload();
      await until(pixels).toBe(played);
      return played;
    }
    const fresh = await pause();
    const changes = () => until(pixels).not.toBe(fresh);

    const breaks = {
      async "a cut"() {
        proxy.cut();
        await until(() => room.players[0].away).toBe(true);
        proxy.down = false;
        await until(() => room.players[0].away).toBe(false);
        await fallsAsleep(page);
      },
      async "a phone turned upright and back"() {
        await page.setViewportSize(UPRIGHT);
        await changes();
        await page.setViewportSize(SIDEWAYS);
      },
      async "another theme and back"() {
        await page.emulateMedia({ colorScheme: "dark" });
        await changes();
        await page.emulateMedia({ colorScheme: "light" });
      },
      "lost canvases": () => loseCanvases(page, "contextrestored", "all"),
      "lost sprites": () => loseCanvases(page, "contextrestored", "sprites").then(() => fallsAsleep(page)),
      "canvases emptied in a hidden tab": () => loseCanvases(page, "visibilitychange", "document"),
    };
    for (const [name, happen] of Object.entries(breaks)) {
      await happen();
      await until(async () => [name, await pixels()]).toEqual([name, fresh]);
    }
    await page.keyboard.press("KeyP");
    await changes();

    // The next match is on a board of the same size, without the walls.
    const rounds = {
      roundsToWin: 2,
      roundMs: 600_000,
      wallsCloseAfterMs: 300_000,
      wallsCloseEveryMs: 60_000,
    };
    const settings = { map: null, width: 41, height: 31, ...rounds };
    for (const command of [{ type: "stop" }, { type: "configure", settings }, { type: "start" }])
      room.handle(room.players[0], command);
    await pause();

    // The walls have closed in by the end of its first round, and are open again in the second.
    const { game } = room.match;
    game.elapsedMs = rounds.roundMs;
    await page.keyboard.press("KeyP");
    await until(() => game.board.closedRings).toBeGreaterThan(0);
    await until(() => game.round).toBe(2);
    await pause();
  });

  test("the game behind the menu stops on a page that is left alone, and goes on at a key", async () => {
    const page = await site.open("/", { ...WITH_MOTION, viewport: SIDEWAYS });
    const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const first = await picture();
    await until(picture).not.toBe(first);
    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 60_000;
    });
    await fallsAsleep(page);
    const still = await picture();
    await page.keyboard.press("Shift");
    await until(picture).not.toBe(still);
  });

  test("a replay whose canvases are lost shows the same picture again", async () => {
    const page = await site.open("/replay");
    await page.evaluate(trackCanvases);
    await watchReplayEnd(page);
    const fresh = await pixelsOf(page);
    await loseCanvases(page, "contextrestored", "all");
    await until(() => pixelsOf(page)).toBe(fresh);
  });

  test("alone there is no chat and no standings; a latecomer brings both, and is told the goal", async () => {
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, foodCount: 1, roundMs: 600_000 } });
    const ann = await site.join(room, "Ann");
    await inPlay(room, ann, "Ann");
    // The chat's panel and its button are both in the page, and the screen's size hides one.
    const company = ann.getByLabel(/^(Chat|Standings)$/);
    const figures = ann.getByRole("banner");
    expect(await company.count()).toBe(0);
    expect(await figures.getByRole("term").allTextContents()).toEqual(["Score", "Segments", "Time"]);
    expect(await figures.locator("dd:not([translate=no])").count()).toBe(0);

    const bo = await site.open(`/r/${room.code}`);
    // The clock is running, so the goal leaves the time to it.
    await showsBriefly(bo, /^Arena: score the most$/, ".goal", () => press(bo, "Play"));
    await until(() => company.count()).toBe(3);
  });

  test("a party screen shows what the phones say", async () => {
    const screen = await site.open();
    await press(screen, "Party on this screen");
    await screen.getByRole("navigation").waitFor();
    const phone = await site.joinWithoutPage(site.roomOf(screen), "Ann");
    await press(screen, "Start");
    await boardOf(screen).waitFor();
    phone.send({ type: "chat", text: "my apple" });
    phone.send({ type: "emote", emote: "fire" });
    await until(() => screen.getByRole("log").locator("p").allTextContents()).toEqual([
      "Ann my apple",
      "Ann 🔥",
    ]);
  });

  test("a phone's replay ends with the crashed snake in view", async () => {
    const page = await site.open("/replay", { ...PHONE, ...WITH_MOTION });
    await watchReplayEnd(page);
    const sky = 0xfff5c062;
    expect((await paintedSize(page, sky)).width).toBeGreaterThan(0);
  });
});
