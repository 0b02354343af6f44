// The CPU time of all the browser's processes on each screen. It uses a build only as a player would, so any will do.
import type { Browser, Page } from "playwright-core";

const SAMPLE_MS = 8000;
const TURN_EVERY_MS = 800;
/** A screen has settled once it has asked for no frame in this time, or has had its longest wait. */
const SETTLING = { quietMs: 3000, longestMs: 40_000 };

export interface Sample {
  cpuMs: number;
  seconds: number;
  frames: number;
}

/** Counts the frames that the page asks for, without asking for any itself. */
const COUNT_FRAMES = `{
  const request = requestAnimationFrame;
  let last = 0;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => request((time) => {
    if (time !== last) window.frameCount++;
    last = time;
    callback(time);
  });
}`;

const framesOf = (page: Page): Promise<number> => page.evaluate("window.frameCount");

async function sample(page: Page, during = () => page.waitForTimeout(SAMPLE_MS)): Promise<Sample> {
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const read = async (): Promise<Sample> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const cpuMs = 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return { cpuMs, seconds: performance.now() / 1000, frames: await framesOf(page) };
  };
  const from = await read();
  await during();
  const to = await read();
  await page.close();
  return {
    cpuMs: to.cpuMs - from.cpuMs,
    seconds: to.seconds - from.seconds,
    frames: to.frames - from.frames,
  };
}

async function sampleSettled(page: Page): Promise<Sample> {
  let frames = -1;
  for (let waited = 0; waited < SETTLING.longestMs; waited += SETTLING.quietMs) {
    if (frames === (await framesOf(page))) break;
    frames = await framesOf(page);
    await page.waitForTimeout(SETTLING.quietMs);
  }
  return sample(page);
}

async function open(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, colorScheme: "dark" });
  await page.addInitScript(COUNT_FRAMES);
  await page.goto(address);
  return page;
}

/** Makes a room, and returns its code. It is an `arena`, unless a `preset` is among the settings. */
export async function createRoom(
  base: string,
  { preset, ...settings }: { preset?: string },
): Promise<string> {
  const response = await fetch(`${base}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ preset, settings }),
  });
  return (await response.json()).code;
}

async function join(browser: Browser, base: string, settings: object): Promise<Page> {
  const page = await open(browser, `${base}/r/${await createRoom(base, settings)}`);
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.getByRole("navigation").waitFor();
  return page;
}

async function play(browser: Browser, base: string, settings = {}): Promise<Page> {
  const page = await join(browser, base, settings);
  await page.locator(".count").waitFor();
  await page.locator(".count").waitFor({ state: "detached" });
  return page;
}

async function steerInCircles(page: Page, forMs: number): Promise<void> {
  const keys = ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight"];
  for (let turn = 0; turn < forMs / TURN_EVERY_MS; turn++)
    await Promise.all([page.keyboard.press(keys[turn % 4] as string), page.waitForTimeout(TURN_EVERY_MS)]);
}

export const SCREENS = {
  async playing(browser, base, settings = {}) {
    const page = await play(browser, base, settings);
    await steerInCircles(page, 4 * TURN_EVERY_MS);
    return sample(page, () => steerInCircles(page, SAMPLE_MS));
  },
  async paused(browser, base) {
    const page = await play(browser, base);
    await page.keyboard.press("KeyP");
    return sampleSettled(page);
  },
  lobby: async (browser, base) => sampleSettled(await join(browser, base, { autoStart: false })),
  async results(browser, base) {
    const page = await join(browser, base, { roundMs: 10_000 });
    await page.getByRole("region", { name: "Results" }).waitFor();
    return sampleSettled(page);
  },
  async menu(browser, base) {
    const page = await open(browser, base);
    await page.waitForTimeout(SETTLING.quietMs);
    return sample(page);
  },
} satisfies Record<string, (browser: Browser, base: string, settings?: object) => Promise<Sample>>;
