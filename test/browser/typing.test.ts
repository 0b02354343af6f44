import { expect, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import { boardOf, lobbyOf, resultsOf } from "../support/page-parts.ts";
import {
  describeInBrowser,
  inPlay,
  press,
  setUpSite,
  snakeNamed,
  turnsOf,
  until,
  WASD,
} from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

const chatField = (page) => page.getByLabel("Message", { exact: true });
const focusedText = (page) => page.locator("input:focus").inputValue();

describeInBrowser("typing and shortcuts", () => {
  const site = setUpSite();

  /** Ann's page in the lobby of a room that Hal hosts. */
  async function visitHal(settings, options) {
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, autoStart: false, ...settings } });
    const hal = await site.joinWithoutPage(room, "Hal");
    return { room, hal, page: await site.join(room, "Ann", options) };
  }

  test("a draft, its caret and the focus outlast the start, the results and the way back to the lobby", async () => {
    // Both snakes run into the wall, which ends the match.
    const { hal, page } = await visitHal({
      edges: "solid",
      lives: 1,
      tickMs: 50,
      width: 20,
      height: 20,
    });
    await chatField(page).click();
    await page.keyboard.type("ne!");
    await page.keyboard.press("ArrowLeft");
    hal.send({ type: "start" });
    await boardOf(page).waitFor();
    await page.keyboard.type("xt q");
    await resultsOf(page).waitFor();
    await page.keyboard.type("uest ");
    hal.send({ type: "stop" });
    await lobbyOf(page).waitFor();
    await page.keyboard.type("qx");
    expect(await focusedText(page)).toBe("next quest qx!");
  });

  test("on a small screen, the chat's dialog stays open for a draft as the match starts", async () => {
    const { hal, page } = await visitHal({}, { viewport: { width: 600, height: 640 } });
    await page.keyboard.press("KeyC");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("next ");
    hal.send({ type: "start" });
    await boardOf(page).waitFor();
    await page.keyboard.type("quest");
    expect(await focusedText(page)).toBe("next quest");
  });

  test("a name that is being typed as the match starts is saved, and its last letters are no shortcuts", async () => {
    const { room, hal, page } = await visitHal();
    await press(page, "Edit Ann");
    // The page's time stands still, so that the sentence cannot end on a slow machine.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await page.getByLabel("Name", { exact: true }).fill("Ma");
    hal.send({ type: "start" });
    await boardOf(page).waitFor();
    await page.keyboard.type("xx m");
    await until(() => room.players.map(({ name }) => name)).toEqual(["Hal", "Ma"]);
    expect(await page.getByRole("button", { name: "Turn sound off" }).count()).toBe(1);
  });

  test("Escape drops only an input method's candidate, in the page and in a dialog", async () => {
    const { page } = await visitHal();
    const browser = await page.context().newCDPSession(page);
    async function composeAndEscape() {
      await browser.send("Input.imeSetComposition", { text: "に", selectionStart: 1, selectionEnd: 1 });
      await page.keyboard.press("Escape");
      // With no real input method behind it, the candidate has to be dropped here.
      await browser.send("Input.imeSetComposition", { text: "", selectionStart: 0, selectionEnd: 0 });
    }
    await chatField(page).fill("hi");
    await composeAndEscape();
    expect(await focusedText(page)).toBe("hi");
    await page.keyboard.press("Escape");
    expect(await page.locator("input:focus").count()).toBe(0);

    await page.setViewportSize({ width: 600, height: 640 });
    await press(page, "Chat");
    await page.locator("dialog input:focus").waitFor();
    await composeAndEscape();
    expect(await page.locator("dialog input:focus").inputValue()).toBe("hi");
  });

  test("alone, the keys do what they say after a click on a control, and a slip onto C pauses", async () => {
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, autoStart: false } });
    const page = await site.join(room, "Ann");
    await page.getByText("More settings").click();
    await page.getByRole("group", { name: /Speed/ }).getByLabel("easy").click();
    await page.keyboard.press("Enter");
    await inPlay(room, page, "Ann");

    const pausedCard = page.getByRole("heading", { name: "Paused" });
    await press(page, "Turn sound off");
    await page.keyboard.press("KeyP");
    await pausedCard.waitFor();
    await page.keyboard.press("Space");
    await pausedCard.waitFor({ state: "detached" });
    expect(await page.getByRole("button", { name: "Turn sound on" }).count()).toBe(1);

    await page.keyboard.press("KeyC");
    await until(() => room.phase).toBe("paused");
    expect(await focusedText(page)).toBe("");
    await page.keyboard.press("Escape");
    await until(() => room.phase).toBe("playing");
  });

  test("a held key counts once, and is the browser's if the room had no use for it", async () => {
    const { room, page } = await visitHal();
    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => window.prevented.push(event.defaultPrevented));
    });
    for (const key of ["ArrowDown", "ArrowDown", "KeyQ", "KeyQ"]) await page.keyboard.down(key);
    expect(await page.evaluate(() => window.prevented)).toEqual([false, false, true, true]);
    expect(page.url()).toContain(room.code);
  });

  test("Ctrl and P are refused as steering keys, with the reason", async () => {
    const page = await site.open();
    await press(page, "Options");
    for (const [key, reason] of [
      ["Control", "browser’s shortcuts"],
      ["KeyP", "pauses the game"],
    ]) {
      await press(page, "Keys 1, up: ↑");
      await page.keyboard.press(key);
      await until(() => page.getByRole("dialog").getByRole("alert").textContent()).toContain(reason);
    }
  });

  test("at a shared keyboard, player 2 gets ready and steers while player 1 watches", async () => {
    const { room, hal, page } = await visitHal({ width: 200, height: 200, tickMs: 300, startLength: 1 });
    await press(page, "Add a friend at this keyboard");
    await until(() => room.players.length).toBe(3);
    const guest = room.players[2].name;
    await press(page, "Just watch");
    await page.getByRole("button", { name: "Take a seat" }).waitFor();
    await press(page, "I’m ready");
    await page.getByRole("button", { name: "Ready ✓" }).waitFor();
    hal.send({ type: "start" });
    await inPlay(room, page, guest);
    const turn = rotate(snakeNamed(room, guest).direction, 1);
    await page.keyboard.press(WASD[turn]);
    await until(() => turnsOf(room, guest)).toEqual([turn]);
    expect(await page.getByText("Watching:").textContent()).toMatch(/Watching: .?Ann/);
  });
});
