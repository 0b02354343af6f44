import { expect, test } from "vitest";
import { PHONE } from "../support/browser.ts";
import { figuresOf } from "../support/page-parts.ts";
import {
  describeInBrowser,
  inPlay,
  memberNamed,
  press,
  setUpSite,
  snakeNamed,
  until,
} from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

const names = (room) => room.players.map(({ name }) => name);
const showsScore = (page, score) =>
  until(() => figuresOf(page).first().textContent()).toContain(`Score${score}`);

describeInBrowser("a person keeps their place", () => {
  const site = setUpSite();

  /** Ann in play with 70 points, beside Bo. */
  async function playing(options) {
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, width: 200, height: 200, tickMs: 200, startLength: 1 },
    });
    await site.joinWithoutPage(room, "Bo");
    const page = await site.open("/", options);
    await page.getByLabel("Your name").fill("Ann");
    await page.getByLabel("Room code").fill(room.code);
    await press(page, "Join");
    await inPlay(room, page, "Ann");
    const snake = Object.assign(snakeNamed(room, "Ann"), { score: 70 });
    return { room, page, snake };
  }

  async function openAgain(page, room) {
    const tab = await page.context().newPage();
    await page.close({ runBeforeUnload: true });
    await until(() => memberNamed(room, "Ann").client).toBeNull();
    await tab.goto(`${site.base}/r/${room.code}`);
    return tab;
  }

  test("after a closed tab, the link leads back to the snakes of everyone at that keyboard", async () => {
    const { room, page, snake } = await playing();
    await press(page, "Who is here");
    await press(page, "Add a friend at this keyboard");
    await until(() => figuresOf(page).count()).toBe(2);
    const before = room.players;
    const tab = await openAgain(page, room);
    await tab.getByText(before[2].name).waitFor();
    await press(tab, "Play");
    await until(() => figuresOf(tab).count()).toBe(2);
    await showsScore(tab, 70);
    expect(room.players).toEqual(before);
    expect(snakeNamed(room, "Ann")).toBe(snake);
  });

  test("a tab that the browser unloaded without notice gets its snake back", async () => {
    const { room, page, snake } = await playing();
    const ticket = await page.evaluate(() => sessionStorage.getItem("snakepit.ticket"));
    expect(JSON.parse(ticket).inUse).toBe(true);
    await page
      .context()
      .addInitScript((text) => location.host && sessionStorage.setItem("snakepit.ticket", text), ticket);
    await showsScore(await openAgain(page, room), 70);
    expect(names(room)).toEqual(["Bo", "Ann"]);
    expect(snakeNamed(room, "Ann")).toBe(snake);
  });

  test("Back in a match holds the seat, and the home screen leads back to it", async () => {
    const { room, page, snake } = await playing();
    const dialog = page.getByRole("dialog");
    const entry = () => page.evaluate("navigation.currentEntry.index");
    const roomEntry = await entry();
    // Back closes a dialog first. However one closes, its entry goes with it.
    for (const close of [() => page.goBack(), () => press(page, "Keep playing")]) {
      await press(page, "Leave the room");
      await until(entry).toBe(roomEntry + 1);
      await close();
      await dialog.waitFor({ state: "detached" });
      await until(entry).toBe(roomEntry);
      expect(memberNamed(room, "Ann").away).toBe(false);
    }
    await page.goBack();
    await until(() => memberNamed(room, "Ann").away).toBe(true);
    await press(page, "Back to your game");
    await showsScore(page, 70);
    expect(snakeNamed(room, "Ann")).toBe(snake);

    await press(page, "Leave the room");
    await press(page, "Leave");
    await until(() => page.url()).toBe(`${site.base}/`);
    expect(await entry()).toBe(roomEntry + 1);
  });

  test("Leave in a match asks first", async () => {
    const { room, page } = await playing(PHONE);
    await press(page, "Leave the room");
    await press(page, "Keep playing");
    expect(memberNamed(room, "Ann").away).toBe(false);
    await press(page, "Leave the room");
    await press(page, "Leave");
    await until(() => names(room)).toEqual(["Bo"]);
    await page.getByRole("button", { name: "Create a room" }).waitFor();
    expect(await page.getByRole("button", { name: "Back to your game" }).count()).toBe(0);
  });

  test("Leave promises the score board only until a stand-in has steered for too long", async () => {
    const room = await site.createRoom({ preset: "arena" });
    const page = await site.join(room, "Ann");
    await site.joinWithoutPage(room, "Bo");
    await inPlay(room, page, "Ann");
    await press(page, "Leave the room");
    const promise = page.getByRole("dialog").getByText("still count for the score board");
    await promise.waitFor();
    room.handle(memberNamed(room, "Ann"), { type: "away", away: true });
    await until(() => room.match.assisted).toContain(memberNamed(room, "Ann").id);
    await promise.waitFor({ state: "detached" });
    await page.getByRole("dialog").getByText("Your snake leaves the game.").waitFor();
  });

  test("a locked room's link says so to a stranger, and lets its creator back in as the host", async () => {
    const page = await site.open();
    await press(page, "Create a room");
    await page.getByLabel("Lock the room").waitFor();
    const room = site.roomOf(page);
    await site.joinWithoutPage(room, "Bo");
    await page.getByLabel("Lock the room").click();
    await until(() => room.setup.locked).toBe(true);
    await press(page, "Leave the room");

    const stranger = await site.open(`/r/${room.code}`);
    await stranger.getByText("This room is locked. Ask its host").waitFor();
    expect(await stranger.getByRole("button", { name: "Play" }).count()).toBe(0);

    await page.goto(`${site.base}/r/${room.code}`);
    await page.getByText("you can go back").waitFor();
    await press(page, "Play");
    await page.getByRole("button", { name: "Kick Bo" }).waitFor();
  });
});
