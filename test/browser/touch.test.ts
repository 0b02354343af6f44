import { expect, test, vi } from "vitest";
import { PHONE } from "../support/browser.ts";
import { boardOf, button } from "../support/page-parts.ts";
import { describeInBrowser, inPlay, press, setUpSite, snakeNamed, turnsOf, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";

/** Real touches on a page. Their times are given to the browser, so a slow machine makes the same gesture. */
async function fingersOn(page) {
  const browser = await page.context().newCDPSession(page);
  const points = new Map();
  let timestamp = Date.now() / 1000;
  function send(type, touchPoints) {
    timestamp += 0.008;
    return browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
  const fingers = {
    land(id, { x, y }) {
      points.set(id, { id, x, y });
      return send("touchStart", [...points.values()]);
    },
    async slide(id, dx, dy, steps = 4) {
      for (let step = 0; step < steps; step++) {
        const { x, y } = points.get(id);
        points.set(id, { id, x: x + dx / steps, y: y + dy / steps });
        await send("touchMove", [...points.values()]);
      }
    },
    rest(seconds) {
      timestamp += seconds;
    },
    lift(id) {
      const point = points.get(id);
      points.delete(id);
      return send("touchEnd", [point]);
    },
    async stroke(from, dx = 0, dy = 0) {
      await fingers.land(0, from);
      if (dx || dy) await fingers.slide(0, dx, dy);
      await fingers.lift(0);
    },
  };
  return fingers;
}

async function centreOf(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describeInBrowser("touch", () => {
  const site = setUpSite(["--autoplay-policy=document-user-activation-required"]);

  // A turn is logged only if it bends the snake, so each gesture here is one that would, and so is its misreading.
  test("on a controller, a tap is a tap, a swipe is a swipe, and a palm is neither", async () => {
    const room = await site.createRoom({ settings: OPEN_FIELD });
    const page = await site.join(room, "Ann", { ...PHONE, query: "?controller" });
    await inPlay(room, page, "Ann");
    const fingers = await fingersOn(page);
    const [up, left, right] = await Promise.all(
      ["up", "left", "right"].map((to) => centreOf(page, `Turn ${to}`)),
    );
    const turns = () => until(() => turnsOf(room, "Ann").join(" "));

    await fingers.stroke(up, -20, 0);
    await turns().toBe("up");
    await fingers.stroke(left, 120, 0);
    await turns().toBe("up right");

    await fingers.land(0, left);
    await fingers.land(1, right);
    await fingers.slide(0, 0, 80);
    await fingers.lift(0);
    await fingers.lift(1);
    await turns().toBe("up right down");
    await fingers.stroke(left);
    await turns().toBe("up right down left");
  });

  test("beside the board, a press on the pad that slides is one turn, and Pause works just after a flick", async () => {
    // A square board is never turned.
    const room = await site.createRoom({ settings: { ...OPEN_FIELD, width: 30 } });
    const page = await site.join(room, "Ann", PHONE);
    await press(page, "Options");
    await page.getByLabel("On-screen pad").check();
    await press(page, "Close");
    await inPlay(room, page, "Ann");
    const fingers = await fingersOn(page);
    const pause = await centreOf(page, "Pause");

    await fingers.stroke(await centreOf(page, "Turn up"), -20, 0);
    await until(() => turnsOf(room, "Ann")).toEqual(["up"]);
    await fingers.stroke({ x: 60, y: 250 }, 200, 0);
    await until(() => turnsOf(room, "Ann")).toEqual(["up", "right"]);

    await fingers.stroke({ x: 180, y: 350 }, 0, -200);
    await fingers.stroke(pause);
    await until(() => room.phase).toBe("paused");
  });

  test("a key or a thumb holds the boost, nothing leaves it stuck, and its Space starts no match", async () => {
    const room = await site.createRoom({
      settings: { ...OPEN_FIELD, width: 30, boost: true, startLength: 20, roundMs: 3_000_000 },
    });
    const page = await site.join(room, "Ann", { ...PHONE, viewport: { width: 390, height: 844 } });
    await inPlay(room, page, "Ann");
    const holds = () => until(() => snakeNamed(room, "Ann").holdsBoost);
    const fingers = await fingersOn(page);

    await fingers.land(1, await centreOf(page, "Boost"));
    await holds().toBe(true);
    await fingers.stroke({ x: 200, y: 400 }, 0, -80);
    await until(() => turnsOf(room, "Ann")).toEqual(["up"]);
    expect(snakeNamed(room, "Ann").holdsBoost).toBe(true);
    // A shorter press would be a tap, whose burst would run into the next.
    fingers.rest(0.4);
    await fingers.lift(1);
    await holds().toBe(false);

    for (const x of [40, 350]) {
      const boost = vi.spyOn(room.match.steering, "boost").mockClear();
      await fingers.stroke({ x, y: 400 });
      await until(() => boost.mock.calls.map(([, on]) => on)).toEqual([true, false]);
      await holds().toBe(false);
    }

    await page.keyboard.down("KeyE");
    await holds().toBe(true);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await holds().toBe(false);

    await page.keyboard.down("Space");
    await holds().toBe(true);
    // The page's clock stands still, so that a slow machine's tap is as prompt as any.
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    room.match.game.elapsedMs = 3_000_000;
    await page.getByRole("button", { name: "Play again" }).waitFor();
    await page.keyboard.up("Space");
    await page.keyboard.press("Space");
    // The room answers in order, so by this emote it would have had any start.
    const spoken = new Promise((resolve) => room.events.on("spoken", resolve));
    await page.keyboard.press("Digit1");
    await spoken;
    expect(room.phase).toBe("results");
  });

  test.each([
    ["a turned board", "", "up left down left up"],
    ["a controller", "?controller", "left down right down left"],
  ])(
    "on %s, two halves or two keys turn a waiting snake, and boost if kept down",
    async (_, query, expected) => {
      const room = await site.createRoom({
        settings: { ...OPEN_FIELD, width: 60, height: 30, boost: true, startLength: 1, waitForKey: true },
      });
      const page = await site.join(room, "Ann", { ...PHONE, query });
      await press(page, "Options");
      await page.getByLabel("Left and right").check();
      await press(page, "Close");
      await inPlay(room, page, "Ann");
      await page.getByText(/^(Tap left or right to turn|Keep holding after a turn)/).waitFor();
      const fingers = await fingersOn(page);
      const turns = (count) => until(() => turnsOf(room, "Ann")).toEqual(expected.split(" ").slice(0, count));

      await fingers.stroke({ x: 60, y: 350 });
      await turns(1);
      // Both come within one tick, so the second must count the first.
      await page.evaluate(() => {
        for (const code of ["ArrowUp", "ArrowLeft", "KeyA"])
          for (const type of ["keydown", "keyup"])
            dispatchEvent(new KeyboardEvent(type, { code, key: code }));
      });
      await turns(3);
      // Until the snake has taken them, its queue may have no room for more.
      await until(() => snakeNamed(room, "Ann").direction).toBe(expected.split(" ")[2]);
      await fingers.land(0, { x: 300, y: 350 });
      await until(() => snakeNamed(room, "Ann").holdsBoost).toBe(true);
      await fingers.lift(0);
      await until(() => snakeNamed(room, "Ann").holdsBoost).toBe(false);
      await page.keyboard.down("ArrowRight");
      await until(() => snakeNamed(room, "Ann").holdsBoost).toBe(true);
      await turns(5);
    },
  );

  test("after a reload, the first swipe unlocks the sound", async () => {
    const page = await site.join(await site.createRoom({ settings: OPEN_FIELD }), "Ann", PHONE);
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await page.reload();
    await boardOf(page).waitFor();
    const audioState = () => page.evaluate(() => window.audio?.state);
    expect(await audioState()).toBeUndefined();
    await (await fingersOn(page)).stroke({ x: 180, y: 250 }, 0, 100);
    await until(audioState).toBe("running");
  });
});
