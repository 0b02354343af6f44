import { createHash } from "node:crypto";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { startServer } from "../../server/app/start-server.ts";
import { launchBrowser } from "./browser.ts";
import { boardOf, button, region } from "./page-parts.ts";
import { canRun } from "./programs.ts";
import { openSocket, PATIENT, postRoom } from "./sockets.ts";

export const describeInBrowser = describe.runIf(canRun("Chromium"));

export const until = (read, interval = 50) => expect.poll(read, { timeout: 20_000, interval });
export const press = (page, name) => button(page, name).click();

/** Reduced motion stops the game behind the menus, which would otherwise take a core from the test. */
const DEFAULT_PAGE = { viewport: { width: 1100, height: 640 }, reducedMotion: "reduce" };
/** Such a page also paints at the full rate. */
export const WITH_MOTION = { reducedMotion: "no-preference" };

/** A test's page is closed before optimising its scripts could pay. */
export const NO_OPTIMISER = "--js-flags=--no-opt --no-maglev";

const SKIP_FIRST_GAME = `try { localStorage.setItem("snakepit.progress", '{"firstGame":true}') } catch {}`;

/**
 * Runs in the page. Without a graphics card, sixty frames a second take half a core, so an animation gets about five.
 * A request from outside a frame, such as Preact makes for its effects, is not held back.
 */
export function paintLessOften() {
  const { requestAnimationFrame: request, setTimeout: wait } = window;
  const wanted = new Set();
  let [lastId, inFrame] = [0, false];
  window.cancelAnimationFrame = (id) => wanted.delete(id);
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    function run(time) {
      inFrame = true;
      try {
        if (wanted.delete(id)) callback(time);
      } finally {
        inFrame = false;
      }
    }
    wanted.add(id);
    if (inFrame) wait(() => request(run), 190);
    else request(run);
    return id;
  };
}

/** Runs in the page, and keeps Chromium from waking hundreds of times a second for devices that are not there. */
export function spareDevices() {
  // Sound is still made, but in a few long pieces.
  window.AudioContext &&= class extends AudioContext {
    constructor(options) {
      super({ latencyHint: 0.17, ...options });
    }
  };
  // Chromium looks for real gamepads as soon as a page listens for one. Those of a test are still heard.
  const { addEventListener: listen, dispatchEvent: dispatch } = window;
  window.addEventListener = (type, ...rest) => listen(type.replace(/^gamepad/, "made-up-gamepad"), ...rest);
  window.dispatchEvent = (event) =>
    dispatch(event.type.startsWith("gamepad") ? new Event(`made-up-${event.type}`) : event);
}

/** Even when it stands still, the game behind a menu is a tenth of the cost of passing through to a room. */
export async function leaveOutBackdrop(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.setBlockedURLs", { urls: ["*/assets/backdrop-*"] });
}

/** A real server and browser for one file's tests. A script error, a breach of policy or an outside request fails it. */
export function setUpSite(browserArgs = [], serverOptions = {}) {
  let browser = null;
  let server = null;
  const faults = [];
  const serve = (port) =>
    startServer({ port, host: "127.0.0.1", logLevel: "error", ...PATIENT, ...serverOptions });
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchBrowser([NO_OPTIMISER, ...browserArgs]), serve(0)]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    server.registry.closeAll();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  const site = {
    get base() {
      return server.addresses.local;
    },
    /** Stops the server, and starts another at the same address. */
    async restart() {
      const port = Number(new URL(site.base).port);
      await server.stop();
      server = await serve(port);
    },
    roomOf: (page) => server.registry.find(page.url()),
    createRoom: async (setup) => server.registry.find((await postRoom(site.base, setup)).code),

    /** `prepare` is given the page before it loads. */
    async open(address = "/", { newcomer = false, hasBackdrop = true, prepare = () => {}, ...options } = {}) {
      const context = await browser.newContext({ ...DEFAULT_PAGE, ...options });
      context.setDefaultTimeout(20_000);
      const url = new URL(address, site.base);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
      );
      context.on("request", (request) => {
        const asked = request.url();
        if (!asked.startsWith(url.origin) && !asked.startsWith("blob:")) faults.push(asked);
      });
      await context.addInitScript(spareDevices);
      if (!newcomer) await context.addInitScript(SKIP_FIRST_GAME);
      if (options.reducedMotion !== WITH_MOTION.reducedMotion) await context.addInitScript(paintLessOften);
      const page = await context.newPage();
      if (!hasBackdrop) await leaveOutBackdrop(page);
      await prepare(page);
      await page.goto(url.href);
      return page;
    },

    /** Opens a room's link and presses Play. */
    async join(room, name, { base = site.base, query = "", ...options } = {}) {
      const page = await site.open(`${base}/r/${room.code}${query}`, { hasBackdrop: false, ...options });
      await page.getByLabel("Your name").fill(name);
      await press(page, "Play");
      await page.getByRole("navigation").waitFor();
      return page;
    },

    /** Seats a player over a bare socket, for a test that never looks at their screen. */
    async joinWithoutPage(room, name) {
      const socketUrl = `/api/rooms/${room.code}/socket`;
      const client = await openSocket(site.base, { socketUrl });
      await client.join({ name });
      return client;
    },
  };
  return site;
}

export const memberNamed = (room, name) => room.members.all.find((member) => member.name === name);
export const snakeNamed = (room, name) =>
  room.match?.game.snakes.find(({ id }) => id === memberNamed(room, name)?.id);
export const turnsOf = (room, name) =>
  room.match.steering.inputs
    .list()
    .filter(([, id]) => id === snakeNamed(room, name).id)
    .map(([, , turn]) => turn);

/** Waits until the server and the page both have the snake in play. */
export async function inPlay(room, page, name) {
  await until(() => room.phase === "playing" && Boolean(snakeNamed(room, name)?.body)).toBe(true);
  const onController = page.getByRole("banner").getByText(/^\d+\s(points?|long)$/);
  await region(page, name).getByRole("definition").or(onController).first().waitFor();
}

/**
 * Resolves once the page has gone half a second without asking for a frame or getting one. On a busy machine a frame
 * can take longer than that to come, so each half of the wait ends with a frame of its own, which comes after the page's.
 */
export const fallsAsleep = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let quietHalves = 0;
    window.requestAnimationFrame = (callback) => {
      quietHalves = -1;
      return request((time) => {
        quietHalves = -1;
        callback(time);
      });
    };
    for (; quietHalves < 2; quietHalves++) await new Promise((next) => setTimeout(() => request(next), 250));
  });

export const pixelsOf = async (page) =>
  createHash("sha1")
    .update(await boardOf(page).evaluate((canvas) => canvas.toDataURL()))
    .digest("hex");

export const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
export const WASD = { up: "KeyW", right: "KeyD", down: "KeyS", left: "KeyA" };
