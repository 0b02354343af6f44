import { expect, test } from "vitest";
import { rotate, VECTORS } from "../../shared/rules/geometry.ts";
import { button, lobbyOf } from "../support/page-parts.ts";
import { describeInBrowser, inPlay, press, setUpSite, snakeNamed, turnsOf, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

const HAT = { up: -1, right: -3 / 7, down: 1 / 7, left: 5 / 7 };
const pad = (index, fields = {}) => ({ id: "Pad", index, mapping: "", buttons: [], axes: [], ...fields });

/** Chromium cannot be handed a gamepad, so these are made in the page. Resolves once the page has read them. */
const connect = (page, pads) =>
  page.evaluate(
    (list) =>
      new Promise((wasRead) => {
        navigator.getGamepads = () => {
          wasRead();
          return list;
        };
        dispatchEvent(new Event("gamepadconnected"));
      }),
    pads,
  );

describeInBrowser("gamepads", () => {
  const site = setUpSite();

  test("a pad alone goes from the home page to the options, a room and its results, and back", async () => {
    const page = await site.open();
    const BUTTONS = { A: 0, B: 1, select: 8, up: 12, down: 13, left: 14, right: 15 };
    async function push(name) {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === BUTTONS[name] }));
      await connect(page, [pad(0, { buttons })]);
      await connect(page, [pad(0)]);
    }
    /** Heads for a control as a player would, by where it lies. */
    async function reach(control) {
      await control.waitFor();
      await until(async () => {
        const way = await control.evaluate((goal) => {
          if (goal === document.activeElement) return null;
          const [from, to] = [document.activeElement, goal].map((each) =>
            (each.closest("label") ?? each).getBoundingClientRect(),
          );
          if (to.top >= from.bottom) return "down";
          return to.bottom <= from.top ? "up" : to.left < from.left ? "left" : "right";
        });
        if (way) await push(way);
        return way;
      }, 1).toBeNull();
    }

    await reach(button(page, "Options"));
    expect(await button(page, "Options").evaluate((each) => getComputedStyle(each).outlineWidth)).toBe("4px");
    await push("A");
    await reach(page.getByLabel("Vibration"));
    await push("A");
    expect(await page.getByLabel("Vibration").isChecked()).toBe(false);
    await push("B");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await reach(button(page, "Play"));
    await push("A");
    await page.waitForURL(/\/r\//);

    const room = site.roomOf(page);
    await until(() => room.phase).toBe("playing");
    room.match.game.elapsedMs = room.match.game.settings.roundMs;
    await reach(button(page, "Change the game"));
    // A press so soon after a match may be a late boost, and is dropped.
    await until(async () => room.phase === "lobby" || push("A"), 1100).toBe(true);
    await lobbyOf(page).waitFor();
    // The second press must follow the first closely, which a slow machine may miss.
    await until(async () => !page.url().includes("/r/") || push("select")).toBe(true);
    await page.getByLabel("Your name").waitFor();
  });

  test("A starts the match, a hat steers, and a pad keeps its player when the other drops out", async () => {
    // Starts are random, so the snakes get far too much room to meet.
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, autoStart: false, width: 200, height: 200, tickMs: 300, startLength: 1 },
    });
    const page = await site.join(room, "Ann");
    await press(page, "Add a friend at this keyboard");
    await until(() => page.getByRole("button", { name: /^Edit / }).count()).toBe(2);
    const guest = room.players[1].name;
    await connect(page, [pad(0, { buttons: [{ pressed: true }] }), pad(1)]);
    await inPlay(room, page, guest);

    const [first, second] = ["Ann", guest].map((name) => rotate(snakeNamed(room, name).direction, 1));
    await connect(page, [pad(0, { axes: [...Array(9).fill(0), HAT[first]] }), pad(1)]);
    await until(() => turnsOf(room, "Ann")).toEqual([first]);
    await connect(page, [null, pad(1, { axes: VECTORS[second] })]);
    await until(() => turnsOf(room, guest)).toEqual([second]);
    expect(turnsOf(room, "Ann")).toEqual([first]);
  });
});
