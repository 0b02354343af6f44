import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../server/app/start-server.ts";
import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { Playback } from "../../shared/replay/playback.ts";
import { readReplay, renameInReplay } from "../../shared/replay/read-file.ts";
import { seriousFaults } from "../support/axe.ts";
import { goldenFolder } from "../support/goldens.ts";
import { deathMarksOf, ownRowsIn, standingsOf } from "../support/page-parts.ts";
import {
  describeInBrowser,
  inPlay,
  memberNamed,
  press,
  setUpSite,
  snakeNamed,
  until,
  WITH_MOTION,
} from "../support/pages.ts";
import { PATIENT } from "../support/sockets.ts";

const MARKUP = "<img src=x>";
const golden = Buffer.from(
  renameInReplay(readFileSync(new URL("arena.snakepit", goldenFolder(1))), () => MARKUP),
);

/** Steers before every tick. A timer of its own would miss some, and the snake would run into the wall. */
function steerToFirstFruit(match) {
  const driver = new BotDriver(match.game, 1);
  const advance = match.advance.bind(match);
  match.advance = (input) => {
    driver.steer(({ score }) => (score === 0 ? LEVEL_STYLES.medium : null));
    advance(input);
  };
}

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
    const results = playback.results().sort((a, b) => a.place - b.place);
    await until(() => page.getByRole("slider").getAttribute("max")).toBe(String(playback.lastTick));
    expect(await deathMarksOf(page).count()).toBe(playback.deaths.length);

    for (const key of ["ArrowRight", "Home", "ArrowRight", "ArrowRight", "ArrowLeft"])
      await page.keyboard.press(key);
    await until(tick).toBe(2);
    await page.keyboard.press("End");
    await until(() => standingsOf(page).locator("b").allTextContents()).toEqual(
      results.map(({ score }) => `${score}`),
    );
    expect((await page.getByRole("status").allTextContents()).join()).toContain(MARKUP);

    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    expect(readFileSync(await download.path())).toEqual(golden);
  });

  test("after a crash the page shows the move that would have saved the snake, and the keys still steer", async () => {
    const settings = {
      width: 30,
      // The wall is so near that the key is among the ticks that the page keeps, however slowly they come.
      height: 6,
      waitForKey: true,
      bots: 0,
      foodCount: 0,
      tickMs: 150,
      // A second crash would replace the first on the panel.
      respawnMs: 10_000,
    };
    const room = await site.createRoom({ settings });
    const page = await site.join(room, "Ann", WITH_MOTION);
    await inPlay(room, page, "Ann");
    await until(() => page.keyboard.press("ArrowUp").then(() => snakeNamed(room, "Ann").direction)).toBe(
      "up",
    );
    const panel = page.getByRole("region", { name: "Your last crash" });
    await until(() => panel.textContent()).toMatch(
      /Turning (left|right) at the last moment would have saved you\.$/,
    );
    const causes = page.getByText("You hit the wall").filter({ visible: true });
    await until(() => causes.and(page.locator(":not([aria-live])")).count()).toBe(1);

    await press(page, "Show it again");
    const { id } = memberNamed(room, "Ann");
    const before = room.match.steering.lastStampOf(id);
    await until(async () => {
      snakeNamed(room, "Ann").respawnAtMs = 0;
      for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
      return room.match.steering.lastStampOf(id);
    }).toBeGreaterThan(before);
  });

  test("under a base path, a match goes from the password to a saved score, its replay and a link to a moment", async () => {
    const options = { basePath: "/snake", roomPassword: "sesame", chat: false, ...PATIENT };
    const server = await startServer({ port: 0, host: "127.0.0.1", ...options });
    onTestFinished(server.stop);
    const root = `${new URL(server.addresses.local).origin}/snake`;
    const page = await site.open(`${root}/`);
    await page.getByLabel("Your name").fill("Ann");
    await press(page, "Create a room");
    const password = page.getByLabel("Password", { exact: true });
    await password.fill("guess");
    await page.keyboard.press("Enter");
    await page.getByText("That is not the password.").waitFor();
    await password.fill("sesame");
    await page.keyboard.press("Enter");

    await page.getByRole("button", { name: /More games/ }).click();
    await page.getByRole("radio", { name: /Classic/ }).click();
    await page.getByText("More settings").click();
    await page.getByRole("group", { name: "Speed · 100 ms" }).getByLabel("hard").click();
    await page.getByRole("group", { name: "Speed · 50 ms" }).waitFor();
    expect(await page.getByLabel("Message", { exact: true }).count()).toBe(0);
    await press(page, "Start");
    const room = server.registry.find(page.url());
    await inPlay(room, page, "Ann");
    steerToFirstFruit(room.match);
    await until(() => snakeNamed(room, "Ann").score).toBeGreaterThan(0);

    await page.getByText("Saved", { exact: true }).waitFor();
    const { score } = snakeNamed(room, "Ann");
    const [scores] = await Promise.all([
      page.context().waitForEvent("page"),
      page.getByRole("link", { name: "Scores" }).click(),
    ]);
    await press(page, "Change the game");
    await page.getByRole("region", { name: "Past matches" }).getByText(`${score} points`).waitFor();
    await page.getByText("More settings").click();
    await page.getByRole("group", { name: /level/ }).getByLabel("expert").click();
    await page.getByText("will not rank").waitFor();
    await page.close();

    await until(() => ownRowsIn(scores).allTextContents()).toEqual([
      expect.stringMatching(`^1Ann your best.*${score}Replay$`),
    ]);
    expect(await seriousFaults(scores)).toEqual([]);

    await scores.getByRole("link", { name: /Replay/ }).click();
    await deathMarksOf(scores).waitFor();
    await scores.keyboard.press("End");
    await press(scores, "Link to this moment");
    const link = await scores.getByRole("textbox").inputValue();
    await scores.goto(link.replace(/^.*\/snake/, root));
    await scores.getByText("Ann\u2069 hit the wall").waitFor();
    expect(await standingsOf(scores).locator("b").textContent()).toBe(`${score}`);
    expect(await seriousFaults(scores)).toEqual([]);
  });
});
