import { expect, test } from "vitest";
import { rotate, VECTORS } from "../../shared/rules/geometry.ts";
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
      }),
    pads,
  );

describeInBrowser("gamepads", () => {
  const site = setUpSite();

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
