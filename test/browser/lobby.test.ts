import { expect, test } from "vitest";
import { PRESETS } from "../../shared/rules/presets.ts";
import { PHONE } from "../support/browser.ts";
import { isInView, namesIn, region, resultsOf } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, snakeNamed, until } from "../support/pages.ts";

const lineUp = (page) => namesIn(region(page, "Who will play"));

async function expectPickedGameInView(phone) {
  await phone.getByRole("radio", { name: /^Horde/ }).tap();
  const summary = phone.getByText(PRESETS.horde.summary).filter({ visible: true });
  expect(await isInView(summary)).toBe(true);
}

describeInBrowser("the lobby and the results tell the truth", () => {
  const site = setUpSite();

  async function host(button = "Create a room", device = {}) {
    const page = await site.open("/", device);
    await page.getByLabel("Your name").fill("Ann");
    await press(page, button);
    await page.getByRole("region", { name: "Who will play" }).waitFor();
    return { page, room: site.roomOf(page) };
  }

  test("the line-up carries over to another game, and evening out the teams can be switched off", async () => {
    const { page, room } = await host();
    for (const name of ["Bo", "Cy"]) await site.joinWithoutPage(room, name);
    await until(async () => (await lineUp(page)).includes("Cy")).toBe(true);
    expect(await isInView(page.getByRole("textbox", { name: "Message" }))).toBe(true);
    await page.getByText("More settings").click();
    for (let left = room.setup.settings.bots - 1; left >= 0; left--) {
      await page
        .getByRole("button", { name: /^Remove / })
        .first()
        .click();
      await until(() => page.getByRole("button", { name: /^Remove / }).count()).toBe(left);
    }
    await page.getByRole("button", { name: /More games/ }).click();
    await page.getByRole("radio", { name: /^Teams/ }).click();
    await until(() => room.setup.preset).toBe("teams");
    await until(async () => (await lineUp(page)).length).toBe(4);
    await page.getByLabel("Even out the teams").click();
    await until(() => lineUp(page)).toEqual(["Ann", "Cy", "Bo"]);
    await press(page, "Start");
    await until(() => room.match?.game.snakes.map(({ team }) => team)).toEqual([0, 1, 0]);
  });

  test("a ready friend starts a visible wait, which the host can hold", async () => {
    const { page, room } = await host();
    const bo = await site.join(room, "Bo");
    await press(bo, "I’m ready");
    const wait = () => bo.getByRole("paragraph").filter({ hasText: "Starting in" }).textContent();
    await until(wait).toMatch(/Waiting for .Ann.\. Starting in \d+\ss/);
    await press(page, "Wait a minute");
    await until(wait).toMatch(/Ann. asked for more time\. Starting in [456]\d\ss/);
  });

  test("a party's code, typed on a phone, offers the controller, which describes the game that it picks", async () => {
    const { room } = await host("Party on this screen");
    const phone = await site.open("/", PHONE);
    await phone.getByLabel("Room code").fill(room.code);
    await press(phone, "Join");
    await press(phone, "Be a controller for the big screen");
    await until(() => phone.getByText("You’re in.").textContent()).toContain("You pick the game");
    await expectPickedGameInView(phone);
  });

  test("a phone describes the game that its host picks, without scrolling", async () => {
    const { page } = await host("Create a room", PHONE);
    await expectPickedGameInView(page);
  });

  test("two who look for a public game together meet in one room, which a third can watch", async () => {
    const pages = [await site.open(), await site.open()];
    await Promise.all(pages.map((page) => press(page, "Find a public game")));
    for (const page of pages) await page.getByRole("navigation").waitFor();
    expect(pages[0].url()).toBe(pages[1].url());
    const third = await site.open();
    await third.getByRole("button", { name: /^Watch / }).click();
    await until(() => site.roomOf(pages[0]).members.all.map(({ role }) => role)).toEqual([
      "player",
      "player",
      "spectator",
    ]);
  });

  test("the results keep a leader who left, and name the board that the match counted for", async () => {
    const room = await site.createRoom({ preset: "classic", settings: { autoStart: false } });
    const bo = await site.joinWithoutPage(room, "Bo");
    const page = await site.join(room, "Ann");
    bo.send({ type: "start" });
    await bo.next("snapshot", ({ phase }) => phase === "countdown");
    snakeNamed(room, "Bo").score = 900;
    bo.send({ type: "leave" });
    // Ann's snake is placed afresh when Bo goes, which would clear a score set before.
    await until(() => snakeNamed(room, "Bo")).toBeUndefined();
    await until(() => room.phase).toBe("playing");
    snakeNamed(room, "Ann").score = 500;
    await until(() => page.keyboard.press("ArrowUp").then(() => room.phase)).toBe("results");
    await page.getByText("A personal best: 2nd on the Classic board, with others.").waitFor();
    // Whoever left is placed after those who stayed.
    expect(await resultsOf(page).getByRole("listitem").allTextContents()).toEqual([
      expect.stringMatching(/^1Ann.*500/),
      expect.stringMatching(/^2goneBo.*900/),
    ]);
    expect(await page.getByRole("link", { name: "Scores" }).getAttribute("href")).toContain(
      "company=together",
    );
  });
});
