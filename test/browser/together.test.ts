import { expect, test } from "vitest";
import { rotate, VECTORS } from "../../shared/rules/geometry.ts";
import { PHONE } from "../support/browser.ts";
import { figuresOf, namesIn, ownRowsIn, qrCodeOf, region, standingsOf } from "../support/page-parts.ts";
import {
  ARROWS,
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

describeInBrowser("together", () => {
  // A name other than localhost makes the page an insecure context, as on a LAN.
  const site = setUpSite(["--host-resolver-rules=MAP pit.test 127.0.0.1"]);

  test("one stroke of a finger makes two turns, and the pad makes a third", async () => {
    // A square board is never turned.
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, width: 30 } });
    const page = await site.join(room, "Ann", PHONE);
    await inPlay(room, page, "Ann");
    expect(snakeNamed(room, "Ann").direction).toBe("right");
    const touch = await page.context().newCDPSession(page);
    let [x, y] = [250, 200];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const direction of [...Array(12).fill("down"), ...Array(8).fill("left")]) {
      [x, y] = [x + 15 * VECTORS[direction][0], y + 15 * VECTORS[direction][1]];
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await until(() => turnsOf(room, "Ann")).toEqual(["down", "left"]);
    expect(await page.evaluate(() => [scrollY, performance.getEntriesByType("navigation")[0].type])).toEqual([
      0,
      "navigate",
    ]);

    await press(page, "Options");
    await page.getByLabel("On-screen pad").check();
    await press(page, "Close");
    await until(() =>
      page
        .getByRole("button", { name: "Turn up" })
        .tap()
        .then(() => turnsOf(room, "Ann")),
    ).toEqual(["down", "left", "up"]);
  });

  test("two at one keyboard, or with a gamepad, steer a snake each beside a remote friend, and a reload keeps both", async () => {
    // Starts are random, so the snakes get far too much room to meet.
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, width: 200, height: 200, tickMs: 300, startLength: 1 },
    });
    const page = await site.join(room, "Ann");
    await site.joinWithoutPage(room, "Remote");
    await press(page, "Who is here");
    await press(page, "Add a friend at this keyboard");
    await until(() => room.players.length).toBe(3);
    const guest = room.players[2].name;
    const namesHere = () => namesIn(figuresOf(page));
    // The page can keep a seat only once it has been welcomed to it, which is later than the server seats it.
    await until(namesHere).toEqual(["Ann", guest]);
    await page.reload();
    await until(namesHere).toEqual(["Ann", guest]);
    await until(() => ownRowsIn(standingsOf(page)).count()).toBe(2);
    for (const name of ["Ann", guest]) await inPlay(room, page, name);
    await until(() => standingsOf(page).getByText("stand-in").count()).toBe(0);

    const [first, second] = ["Ann", guest].map((name) => rotate(snakeNamed(room, name).direction, 1));
    await page.keyboard.press(ARROWS[first]);
    await page.keyboard.press(WASD[second]);
    await until(() => ["Ann", guest, "Remote"].map((name) => turnsOf(room, name))).toEqual([
      [first],
      [second],
      [],
    ]);

    // Chromium cannot be handed a gamepad, so this one is made in the page.
    await page.evaluate((axes) => {
      navigator.getGamepads = () => [
        { index: 0, buttons: [], axes: [0, 0] },
        null,
        { index: 2, buttons: [], axes },
      ];
      dispatchEvent(new Event("gamepadconnected"));
    }, VECTORS[rotate(second, 1)]);
    await until(() => turnsOf(room, guest)).toEqual([second, rotate(second, 1)]);
  });

  test("a party screen shows the board and a QR code, and a phone is a controller for it", async () => {
    const screen = await site.open();
    await press(screen, "Party on this screen");
    await qrCodeOf(screen).waitFor();
    const room = site.roomOf(screen);
    const phone = await site.join(room, "Ann", { ...PHONE, query: "?controller" });
    await region(screen, "Who will play").getByText("Ann").waitFor();
    expect(await screen.locator("input, select").count()).toBe(0);
    await phone.getByRole("button", { name: /More games/ }).tap();
    await phone.getByRole("radio", { name: /Wraparound/ }).tap();
    await screen.getByRole("heading", { name: "Wraparound" }).waitFor();
    await press(screen, "Start");
    await inPlay(room, phone, "Ann");
    await phone.getByText("Tap or swipe to steer").waitFor();
    await phone.getByRole("button", { name: "Turn left" }).tap();
    await until(() => turnsOf(room, "Ann")).toEqual(["left"]);
    expect(await phone.locator("canvas").count()).toBe(0);
    for (const name of ["The board", "QR code of the link"])
      await until(() => screen.getByRole("img", { name }).isVisible()).toBe(true);
  });

  test("phones are told when the big screen closes, and the recent rooms open it again", async () => {
    const screen = await site.open();
    await press(screen, "Party on this screen");
    await screen.getByRole("navigation").waitFor();
    const room = site.roomOf(screen);
    const phone = await site.join(room, "Ann", { ...PHONE, query: "?controller" });
    const notice = phone.getByText("The big screen is not here.");
    const reopened = await screen.context().newPage();
    await screen.close();
    await notice.waitFor();
    await reopened.goto(site.base);
    await reopened.getByRole("button", { name: room.code }).click();
    await notice.waitFor({ state: "detached" });
    await press(reopened, "Start");
    await inPlay(room, phone, "Ann");
    await reopened.close();
    await notice.waitFor();
  });

  test("markup in a name, a chat line and a room's name stays text, and a muted player is not heard", async () => {
    const markup = "<img src=x>&lt;";
    const room = await site.createRoom({ name: markup, listed: true, preset: "garden" });
    const ann = await site.join(room, markup);
    const bo = await site.join(room, "Bo");
    await ann.getByLabel("Message", { exact: true }).fill(markup);
    await ann.keyboard.press("Enter");
    await until(() => bo.getByRole("log").textContent()).toBe(`${markup} ${markup}`);
    await press(bo, `Mute ${markup}`);
    await until(() => bo.getByRole("log").textContent()).toBe("");
    await bo.reload();
    await bo.getByRole("button", { name: `Unmute ${markup}` }).waitFor();

    const [home, invited] = [await site.open(), await site.open(`/r/${room.code}`)];
    expect(await invited.locator('meta[property="og:title"]').getAttribute("content")).toContain(markup);
    await press(ann, "Start");
    for (const page of [ann, bo, home, invited]) {
      await page.getByText(markup).first().waitFor({ state: "attached" });
      expect(await page.locator('img[src="x"]').count()).toBe(0);
    }
  });

  test("a spectator follows any snake, and can take a seat", async () => {
    // Nobody can score, so no row of the standings moves and loses the focus.
    const room = await site.createRoom({ settings: { foodCount: 0, remains: false } });
    await site.joinWithoutPage(room, "Ann");
    const page = await site.open(`/r/${room.code}`);
    await press(page, "Just watch");
    await page.getByRole("button", { name: /Slinky/ }).press("Enter");
    await until(() => page.getByRole("button", { pressed: true }).textContent()).toContain("Slinky");
    await press(page, "Take a seat");
    await until(() => room.players.length).toBe(2);
  });

  test("a host on localhost hands out the LAN's address", async () => {
    const page = await site.join(await site.createRoom({}), "Ann");
    // Tests listen on loopback alone, where the server has no LAN address to give.
    await page.route("**/api/site", (route) =>
      route.fulfill({ json: { lanUrl: "http://192.168.1.20:3000" } }),
    );
    await press(page, "Invite");
    await until(() => page.getByLabel("Link to this room").inputValue()).toBe(
      `http://192.168.1.20:3000/r/${site.roomOf(page).code}`,
    );
  });

  test("the link can be copied over plain HTTP", async () => {
    const room = await site.createRoom({ preset: "garden" });
    const page = await site.join(room, "Ann", { base: site.base.replace("127.0.0.1", "pit.test") });
    expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
    await press(page, "Copy link");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await page.getByLabel("Message", { exact: true }).press("ControlOrMeta+v");
    await until(() => page.getByLabel("Message", { exact: true }).inputValue()).toBe(page.url());
  });
});
