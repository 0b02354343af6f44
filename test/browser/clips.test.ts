import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RULES_VERSION } from "../../shared/replay/versions.ts";
import { goldenFolder } from "../support/goldens.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";

const FRENZY = readFileSync(new URL("frenzy.snakepit", goldenFolder(RULES_VERSION)));

/** Runs in the page, and has the browser's own decoder read the GIF that is shown. */
async function decode({ src }) {
  const data = Uint8Array.from(atob(src.split(",")[1]), (byte) => byte.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: "image/gif" });
  await decoder.tracks.ready;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  async function read(frameIndex) {
    const { image } = await decoder.decode({ frameIndex });
    const { displayWidth: width, displayHeight: height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, width, height).data;
    return { width, pixels, atMs: image.timestamp / 1000, forMs: image.duration / 1000 };
  }
  const [first, { pixels, ...last }] = [await read(0), await read(frameCount - 1)];
  return {
    ...last,
    bytes: data.length,
    loops: repetitionCount === Infinity,
    moves: pixels.some((value, at) => value !== first.pixels[at]),
    captionColour: [...pixels.slice(-4)],
  };
}

describeInBrowser("clips", () => {
  // Encoding is worth optimising, which tests otherwise turn off.
  const site = setUpSite(["--js-flags=--opt"]);

  test("a highlight becomes a looping GIF of four seconds within 2 MB, and closing stops the work", async () => {
    const prepare = (page) =>
      page.route("**/api/matches/m/replay", (route) => route.fulfill({ body: FRENZY }));
    const page = await site.open("/replay/m?clip", { prepare });
    const picture = page.getByRole("img", { name: "The GIF" });
    await picture.waitFor({ timeout: 90_000 });
    const gif = await picture.evaluate(decode);
    // The full width shows that it did not have to shrink to fit.
    expect(gif).toMatchObject({ width: 600, atMs: 3960, forMs: 800, loops: true, moves: true });
    expect(gif.captionColour).toEqual([0x0a, 0x16, 0x18, 255]);
    expect(gif.bytes).toBeLessThanOrEqual(2_000_000);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the GIF")]);
    expect(download.suggestedFilename()).toMatch(/^frenzy-[\d-]+\.gif$/);
    expect(readFileSync(await download.path())).toHaveLength(gif.bytes);

    await Promise.all([
      page.waitForEvent("worker"),
      page.getByLabel("Length of the GIF").selectOption("8000"),
    ]);
    await page.keyboard.press("Escape");
    await until(() => page.workers().length).toBe(0);
    expect(await page.getByRole("dialog").count()).toBe(0);
  }, 120_000);
});
