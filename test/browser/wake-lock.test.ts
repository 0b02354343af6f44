import { expect, test } from "vitest";
import { Refusal } from "../../shared/refusal.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

/** Runs in the page. A headless browser has no screen to lock, so this stands in for it, and counts locks held. */
function fakeWakeLock() {
  const locks = [];
  globalThis.held = () => locks.filter((lock) => !lock.released).length;
  navigator.wakeLock.request = async () => {
    if (globalThis.refusals?.pop()) throw new DOMException("Not now", "NotAllowedError");
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  globalThis.setHidden = (value) => {
    if (value) for (const lock of locks) lock.release();
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

const AS_OVER_HTTP = "delete Navigator.prototype.wakeLock";
const VIDEOS_PLAYING =
  "[...document.querySelectorAll('video')].filter((video) => !video.paused && video.videoWidth).length";

describeInBrowser("staying awake", () => {
  const site = setUpSite();

  async function enter(room, query: string, ...scripts) {
    const prepare = (page) => Promise.all(scripts.map((script) => page.addInitScript(script)));
    const page = await site.open(`/r/${room.code}${query}`, { prepare });
    await press(page, "Play");
    await page.getByRole("navigation").first().waitFor();
    return page;
  }
  const lobby = () => site.createRoom({ settings: { autoStart: false } });

  test.each(["?party", "?controller"])(
    "%s holds one lock in the lobby, and again after being hidden",
    async (query) => {
      const page = await enter(await lobby(), query, fakeWakeLock);
      await until(() => page.evaluate("held()")).toBe(1);
      await page.keyboard.press("Shift");
      expect(await page.evaluate("held()")).toBe(1);
      await page.evaluate("setHidden(true)");
      expect(await page.evaluate("held()")).toBe(0);
      await page.evaluate("setHidden(false)");
      await until(() => page.evaluate("held()")).toBe(1);
    },
  );

  test("an ordinary screen holds it only during a match", async () => {
    const room = await lobby();
    const host = await site.joinWithoutPage(room, "Bo");
    const page = await enter(room, "", fakeWakeLock);
    expect(room.phase).toBe("lobby");
    expect(await page.evaluate("held()")).toBe(0);
    host.send({ type: "start" });
    await until(() => page.evaluate("held()")).toBe(1);
    room.stopMatch(new Refusal("room-closed", "Stopped."));
    await until(() => page.evaluate("held()")).toBe(0);
  });

  test("a lock that was refused is asked for again at the next key", async () => {
    const page = await enter(await lobby(), "?party", fakeWakeLock, "globalThis.refusals = [true]");
    await until(() => page.evaluate("refusals.length")).toBe(0);
    expect(await page.evaluate("held()")).toBe(0);
    await page.keyboard.press("Shift");
    await until(() => page.evaluate("held()")).toBe(1);
  });

  test("without a wake lock a video plays, resumes with the tab, and goes with the room", async () => {
    const page = await enter(await lobby(), "?party", AS_OVER_HTTP);
    await until(() => page.evaluate(VIDEOS_PLAYING)).toBe(1);
    await page.evaluate(
      "document.querySelector('video').pause(); document.dispatchEvent(new Event('visibilitychange'))",
    );
    await until(() => page.evaluate(VIDEOS_PLAYING)).toBe(1);
    await page.evaluate(
      "history.pushState(null, '', '/scores'); dispatchEvent(new PopStateEvent('popstate'))",
    );
    await until(() => page.locator("video").count()).toBe(0);
  });
});
