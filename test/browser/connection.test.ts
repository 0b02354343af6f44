import { expect, onTestFinished, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import { startDelayingProxy } from "../support/delaying-proxy.ts";
import { boardOf, figuresOf, standingsOf } from "../support/page-parts.ts";
import {
  ARROWS,
  describeInBrowser,
  inPlay,
  memberNamed,
  setUpSite,
  snakeNamed,
  until,
} from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

describeInBrowser("through a proxy", () => {
  const site = setUpSite();

  /** Ann in play beside Bo, over a round trip of 150 ms. */
  async function delayed() {
    const proxy = await startDelayingProxy(site.base, 75);
    onTestFinished(proxy.stop);
    // Bo stays on one cell of a huge board: a crash into him would bring Ann back with another heading.
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, width: 200, height: 200, waitForKey: true },
    });
    const friend = await site.joinWithoutPage(room, "Bo");
    const page = await site.join(room, "Ann", { base: proxy.base });
    await inPlay(room, page, "Ann");
    return { proxy, room, friend, page };
  }

  async function expectToSteer(room, page) {
    const direction = rotate(snakeNamed(room, "Ann").direction, 1);
    // The stand-in's last turn may still be on its way to the page.
    await until(() =>
      page.keyboard.press(ARROWS[direction]).then(() => snakeNamed(room, "Ann").direction),
    ).toBe(direction);
  }

  test("the page shows the delay, and its turns are aimed at ticks yet to come", async () => {
    const { room, page } = await delayed();
    await until(async () =>
      Number.parseInt(await page.getByTitle("Round trip to the server").textContent(), 10),
    ).toBeGreaterThanOrEqual(145);
    const { id } = memberNamed(room, "Ann");
    const lateness = [];
    for (let count = 0; count < 9; count++) {
      await expectToSteer(room, page);
      lateness.push(room.match.steering.inputs.list().at(-1)[0] - room.match.steering.lastStampOf(id));
    }
    // An unaimed turn is always late at this delay. The median leaves a busy test machine some slack.
    expect(lateness.sort()[4]).toBe(0);
  });

  test("a reload returns to the same snake and score, and a copy of the tab is a second player", async () => {
    const { room, page } = await delayed();
    const snake = Object.assign(snakeNamed(room, "Ann"), { score: 70 });
    await page.reload();
    await until(() => figuresOf(page).textContent()).toContain("AnnScore70");
    await expectToSteer(room, page);
    expect(snakeNamed(room, "Ann")).toBe(snake);

    // A tab that a page opens starts with a copy of its session storage.
    await page.evaluate(() => void window.open(location.href));
    await until(() => room.players.map(({ name }) => name)).toEqual(["Bo", "Ann", "Ann 2"]);
  });

  test("a cut is said plainly, a stand-in steers, and the page comes back by itself", async () => {
    const { proxy, room, friend, page } = await delayed();
    const snake = snakeNamed(room, "Ann");
    proxy.cut();
    await page.getByText("Reconnecting…").waitFor();
    await friend.next("snapshot", ({ snakes }) => snakes.some(({ standIn }) => standIn));
    proxy.down = false;
    await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
    await expectToSteer(room, page);
    expect(snakeNamed(room, "Ann")).toBe(snake);
  });

  const setHidden = (page, hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  test("a hidden tab calls by its title, its icon and a chime when a friend joins, until it is shown", async () => {
    const room = await site.createRoom({ settings: { autoStart: false } });
    const page = await site.join(room, "Ann");
    await page.evaluate(() => {
      window.tunes = 0;
      OscillatorNode.prototype.start = function (time) {
        window.tunes++;
        AudioScheduledSourceNode.prototype.start.call(this, time);
      };
    });
    const tab = () =>
      page.evaluate(() => [document.title, document.querySelector("link[rel=icon]").href, window.tunes]);
    const chunk = () => performance.getEntries().find(({ name }) => name.includes("/assets/sound-"))?.name;
    await page.evaluate(
      `import("${await (await page.waitForFunction(chunk)).jsonValue()}").then(() => null)`,
    );
    const [title, icon] = await tab();
    await setHidden(page, true);
    await site.joinWithoutPage(room, "Bo");
    await until(tab).toEqual([expect.stringMatching(/Bo.? is here/), expect.stringContaining("bell"), 1]);
    await setHidden(page, false);
    expect(await tab()).toEqual([title, icon, 1]);
  });

  test("a hidden tab gets a stand-in until it is shown", async () => {
    const { room, page } = await delayed();
    for (const hidden of [true, false]) {
      await setHidden(page, hidden);
      await until(() => standingsOf(page).getByText("stand-in").count()).toBe(Number(hidden));
    }
    await expectToSteer(room, page);
  });

  test.each([
    ["This room is gone", ({ room }) => room.close(4004, "room-not-found")],
    ["Reload the page to get the new version", ({ room }) => room.close(4000, "bad-protocol")],
    [
      "WebSockets are blocked",
      ({ proxy, page }) => Object.assign(proxy, { stripsUpgrades: true }) && page.reload(),
    ],
  ])('the page says "%s"', async (words, happen) => {
    const proxy = await startDelayingProxy(site.base, 0);
    onTestFinished(proxy.stop);
    const room = await site.createRoom({ settings: OPEN_FIELD });
    const page = await site.join(room, "Ann", { base: proxy.base });
    await boardOf(page).waitFor();
    await happen({ proxy, room, page });
    await until(() => page.getByText(words).isVisible()).toBe(true);
  });
});
