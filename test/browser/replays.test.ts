import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readReplay, renameInReplay } from "../../shared/replay/file.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { goldenFolder } from "../support/goldens.ts";
import { describeInBrowser, inPlay, memberNamed, press, setUpSite, until } from "../support/pages.ts";

const MARKUP = "<img src=x>";
const golden = Buffer.from(
  renameInReplay(readFileSync(new URL("arena.snakepit", goldenFolder(1))), () => MARKUP),
);

describeInBrowser("looking back", () => {
  const site = setUpSite();

  test("a dropped replay is stepped, sought and downloaded, and a damaged one is explained", async () => {
    const page = await site.open("/replay");
    const tick = async () => Number(await page.getByRole("slider").inputValue());
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "half.snakepit", mimeType: "", buffer: golden.subarray(0, 3000) });
    await page.getByText("This replay is incomplete").waitFor();

    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "match.snakepit"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...golden],
    );
    const playback = new Playback(readReplay(golden));
    const results = playback.results();
    await until(() => page.getByRole("slider").getAttribute("max")).toBe(String(playback.lastTick));
    expect(await page.locator(".death-marks button").count()).toBe(playback.deaths.length);

    for (const key of ["ArrowRight", "Home", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    await until(tick).toBe(2);
    await page.keyboard.press("End");
    await until(() => page.locator(".standings b").allTextContents()).toEqual(
      results.map(({ score }) => `${score}`),
    );
    expect(await page.locator(".hint").textContent()).toContain(MARKUP);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(readFileSync(await download.path())).toEqual(golden);
  });

  test("after a crash the page shows when each key arrived, and the keys still steer", async () => {
    const settings = { width: 30, height: 16, bots: 0, foodCount: 0, tickMs: 150, respawnMs: 300 };
    const room = await site.createRoom({ settings });
    const page = await site.join(room, "Ann");
    await inPlay(room, page, "Ann");
    await page.keyboard.press("ArrowUp");
    const panel = page.getByRole("region", { name: "Your last crash" });
    await until(() => panel.textContent()).toMatch(/You hit the wall.*↑ [\d.]+ s before\d+ ms (early|late)/);

    await press(page, "Show it again");
    const { turns } = memberNamed(room, "Ann");
    const before = turns.lastStamp;
    await until(async () => {
      for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
      return turns.lastStamp;
    }).toBeGreaterThan(before);
  });
});
