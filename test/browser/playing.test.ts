import { expect, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import {
  announcerOf,
  boardOf,
  figuresOf,
  lobbyOf,
  namesIn,
  resultsOf,
  standingsOf,
} from "../support/page-parts.ts";
import {
  ARROWS,
  describeInBrowser,
  inPlay,
  press,
  setUpSite,
  snakeNamed,
  until,
  WASD,
  WITH_MOTION,
} from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

describeInBrowser("playing", () => {
  const site = setUpSite();

  test("Play starts a private game against computer snakes, and a friend with the link is on the same board", async () => {
    const ann = await site.open("/", WITH_MOTION);
    await ann.getByLabel("Your name").fill("Ann");
    await press(ann, "Play");
    await ann.waitForURL(/\/r\/\w{6}$/);
    const room = site.roomOf(ann);
    await press(ann, "Invite");
    expect(await ann.getByLabel("Link to this room").inputValue()).toBe(ann.url());
    await until(() => room.phase).toBe("paused");

    const bo = await site.join(room, "Bo");
    await ann.getByRole("dialog").waitFor({ state: "detached" });
    for (const page of [ann, bo]) {
      await until(async () => (await namesIn(standingsOf(page))).sort()).toEqual([
        "Ann",
        "Bo",
        "Fang",
        "Nibbles",
        "Pretzel",
        "Rattles",
        "Slinky",
      ]);
    }
    expect(room.setup.listed).toBe(false);
    await ann.goto(site.base);
    expect(await ann.getByLabel("Your name").inputValue()).toBe("Ann");
  });

  test("two pages play each other: one turns away, the other crashes and is told why, and one key plays again", async () => {
    const room = await site.createRoom({
      preset: "duel",
      settings: { roundsToWin: 1, tickMs: 700, foodCount: 0 },
    });
    const ann = await site.join(room, "Ann");
    const bo = await site.join(room, "Bo");
    await press(ann, "Start");
    await inPlay(room, ann, "Ann");
    await ann.keyboard.press(WASD[rotate(snakeNamed(room, "Ann").direction, 1)]);

    await until(() => resultsOf(bo).textContent()).toMatch(/Ann. wins.*You hit the wall/);
    await until(() => ann.getByRole("heading", { level: 2 }).textContent()).toBe("You win");
    expect(await announcerOf(bo).textContent()).toContain("You hit the wall");
    await bo.getByLabel("Message", { exact: true }).fill("gg");
    // A slow key press can outlast the countdown, so the watch begins first.
    await Promise.all([until(() => room.phase).toBe("countdown"), ann.keyboard.press("Enter")]);
    await resultsOf(bo).waitFor({ state: "detached" });
    expect(await bo.locator("input:focus").inputValue()).toBe("gg");
  });

  test("blockade, which has no points, shows no score", async () => {
    const page = await site.join(await site.createRoom({ preset: "blockade" }), "Ann");
    await page.keyboard.press("Enter");
    await until(() => figuresOf(page).getByRole("term").allTextContents()).toEqual(["Segments"]);
  });

  test("classic waits for a key, shows its figures, pauses, and paints the snake where it is", async () => {
    const room = await site.createRoom({ preset: "classic", settings: { foodCount: 0, remains: true } });
    const page = await site.join(room, "Ann");
    await page.keyboard.press("Enter");
    await inPlay(room, page, "Ann");
    expect(await figuresOf(page).textContent()).toBe("AnnScore0Segments1");
    const orangeCentre = () =>
      boardOf(page).evaluate((canvas) => {
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const index = new Uint32Array(data.buffer).indexOf(0xff23a6f5);
        return index < 0 ? null : (index % width) / width;
      });
    await until(orangeCentre).toBeCloseTo(0.5, 1);
    await page.keyboard.press("ArrowLeft");
    await until(orangeCentre).toBeLessThan(0.45);
    await page.keyboard.press("KeyP");
    await page.getByRole("heading", { name: "Paused" }).waitFor();
    await page.keyboard.press("KeyP");
    await page.getByRole("heading", { name: "Paused" }).waitFor({ state: "detached" });
    // The top wall is much nearer than the left one.
    await page.keyboard.press("ArrowUp");
    await resultsOf(page).getByText("You hit the wall.").waitFor();
  });

  test("typing steers nothing, Q takes two presses, and keys in play do not scroll", async () => {
    const room = await site.createRoom({ settings: OPEN_FIELD });
    const page = await site.join(room, "wqxq");
    // There is a chat beside the board only with someone to talk to.
    await press(await site.open(`/r/${room.code}`), "Just watch");
    await page.getByRole("log").waitFor();
    await inPlay(room, page, "wqxq");
    await page.keyboard.press("KeyC");
    await page.keyboard.type("wasd qq xx\n");
    await until(() => page.getByRole("log").textContent()).toBe("wqxq wasd qq xx");
    expect(room.match.steering.inputs.list().filter(([, id]) => id)).toEqual([]);

    await page.evaluate(() => {
      window.prevented = [];
      addEventListener("keydown", (event) => window.prevented.push(event.defaultPrevented));
    });
    for (const key of ["ArrowDown", "Space", "F7"]) await page.keyboard.press(key);
    expect(await page.evaluate(() => window.prevented)).toEqual([true, true, false]);

    // The page's time stands still, so that the second press is never too late.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
      window.setTimeout = () => 0;
    });
    await page.keyboard.press("KeyQ");
    await page.getByText("Press again to leave").waitFor();
    expect(room.players).toHaveLength(1);
    await page.keyboard.press("KeyX");
    await page.getByRole("button", { name: "Create a room" }).waitFor();
    await until(() => room.members.all.map(({ name }) => name)).not.toContain("wqxq");
  });

  test("a rebound key steers, and options outlast a reload", async () => {
    const room = await site.createRoom({ preset: "classic" });
    const page = await site.join(room, "Ann");
    await press(page, "Options");
    await press(page, "Keys 1, up: ↑");
    await page.keyboard.press("KeyX");
    await page.getByLabel("retro").check();
    await page.getByLabel("Sound", { exact: true }).uncheck();
    await page.reload();
    await press(page, "Start");
    await inPlay(room, page, "Ann");
    await page.keyboard.press(ARROWS.up);
    await page.keyboard.press("KeyX");
    await until(() =>
      room.match.steering.inputs
        .list()
        .filter(([, id]) => id)
        .map(([, , input]) => input),
    ).toEqual(["up"]);
    expect(await page.locator("html").getAttribute("data-theme")).toBe("retro");
    expect(await page.getByRole("button", { name: "Turn sound on" }).count()).toBe(1);
  });

  test("a sloppy code opens its room, a wrong one is explained, and only listed rooms are found", async () => {
    const hidden = await site.createRoom({ name: "Secret" });
    await site.joinWithoutPage(hidden, "Ann");
    const page = await site.open();
    await page.getByLabel("Room code").fill("000 000");
    await press(page, "Join");
    await until(() => page.getByRole("alert").textContent()).toContain("no room with that code");
    await press(page, "Find a public game");
    await page.getByRole("navigation").waitFor();
    const open = site.roomOf(page);
    expect([open === hidden, open.setup.listed]).toEqual([false, true]);

    const next = await site.open();
    await until(() => namesIn(next.getByRole("listitem"))).toEqual([open.setup.name]);
    await press(next, "Find a public game");
    await until(() => open.players.length).toBe(2);
    await next.goBack();
    await next
      .getByLabel("Room code")
      .fill(` ${hidden.code.toLowerCase().replaceAll("0", "o").split("").join(" ")}`);
    await press(next, "Join");
    await until(() => hidden.players.length).toBe(2);
  });

  test("the host sets up the game for everyone, and an impossible setting is explained and put back", async () => {
    const ann = await site.open();
    await press(ann, "Create a room");
    await ann.getByRole("button", { name: /More games/ }).click();
    await ann.getByRole("radio", { name: /Wraparound/ }).click();
    await ann.getByRole("paragraph").filter({ hasText: "Leave by one edge" }).waitFor({ state: "attached" });
    const room = site.roomOf(ann);
    const bo = await site.join(room, "Bo");
    await ann.getByText("More settings").click();
    await ann.getByRole("group", { name: /Speed/ }).getByLabel("hard").click();
    await ann.getByLabel("Add a computer snake").selectOption("Udon");
    await ann.getByLabel("Level of Udon").selectOption("adaptive");
    await until(() => room.setup.settings).toMatchObject({
      bots: 1,
      characters: [{ name: "Udon", level: "adaptive" }],
    });
    await press(ann, "Remove Udon");
    await until(() => room.setup.settings.bots).toBe(0);
    await ann.getByLabel("Start length").fill("900");
    await ann.keyboard.press("Tab");
    await ann.getByText(/need \d+\scells of floor/).waitFor();
    await until(() => ann.getByLabel("Start length").inputValue()).toBe("5");
    await until(() => lobbyOf(bo).textContent()).toMatch(/Wraparound.*50\sms a move/);

    await press(ann, "Kick Bo");
    await bo.getByText("The host removed you").waitFor();
    await ann.getByLabel("Lock the room").click();
    await until(() => room.setup.locked).toBe(true);
    await bo.reload();
    await bo.getByText("You can come back in an hour").waitFor();
    await (await site.open(`/r/${room.code}`)).getByText("This room is locked. Ask its host").waitFor();
  });
});
