// Set SCREENSHOTS to a folder to keep a picture of the game in each browser.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rotate } from "../../shared/rules/geometry.ts";
import { type Driver, startFirefox, startWebKit } from "../support/engines.ts";
import { memberNamed, snakeNamed, until } from "../support/pages.ts";
import { OPEN_FIELD } from "../support/pit.ts";
import { canRun } from "../support/programs.ts";
import { openSocket, PATIENT, postRoom, serveThisTest } from "../support/sockets.ts";

const ENGINES = [
  { name: "Firefox", needs: ["Firefox"], start: startFirefox },
  { name: "WebKit", needs: ["WebKitWebDriver", "Xvfb"], start: startWebKit },
];

/** WebDriver's codes for keys. */
const ENTER = "\uE007";
const ARROWS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

const NAME_FIELD = `[...document.querySelectorAll("input")].find((field) =>
  (field.getAttribute("aria-label") ?? field.labels[0]?.textContent)?.includes("Your name"))`;
const PLAY_BUTTON = `[...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "Play")`;

/** How many colours the largest canvas holds. */
const BOARD_COLOURS = `(() => {
  const area = (canvas) => canvas.width * canvas.height;
  const [board] = [...document.querySelectorAll("canvas")].sort((a, b) => area(b) - area(a));
  if (!board || !area(board)) return 0;
  return new Set(new Uint32Array(board.getContext("2d").getImageData(0, 0, board.width, board.height).data.buffer)).size;
})()`;

const evaluate = (driver: Driver, expression: string) =>
  driver("ExecuteScript", { script: `return ${expression} ?? null`, args: [] });

function type(driver: Driver, keys: string) {
  const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return driver("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
}

async function expectToSteer(driver: Driver, room) {
  const { id } = memberNamed(room, "Ann");
  const stamp = room.match.steering.lastStampOf(id);
  const direction = rotate(snakeNamed(room, "Ann").direction, 1);
  // A key is lost if the page has not yet heard that the match is on. The stamp rules out a stand-in's turn.
  await until(async () => {
    await type(driver, ARROWS[direction]);
    return ![stamp, null].includes(room.match.steering.lastStampOf(id)) && snakeNamed(room, "Ann").direction;
  }).toBe(direction);
}

for (const { name, needs, start } of ENGINES) {
  describe.runIf(canRun(...needs))(name, () => {
    test("a game is joined and steered, and a reload keeps the seat", { timeout: 180_000 }, async () => {
      const { base, registry } = await serveThisTest(PATIENT);
      const driver = await start();
      // Bo keeps the match from pausing for the reload. He stays on one cell of a huge board, out of Ann's way.
      const created = await postRoom(base, {
        settings: { ...OPEN_FIELD, width: 200, height: 200, waitForKey: true },
      });
      const room = registry.find(created.code);
      await (await openSocket(base, created)).join({ name: "Bo" });

      await driver("Navigate", { url: `${base}/r/${room.code}` });
      await until(() => evaluate(driver, NAME_FIELD)).not.toBeNull();
      await evaluate(driver, `${NAME_FIELD}.focus()`);
      await evaluate(driver, `${NAME_FIELD}.select()`);
      await type(driver, "Ann");
      await evaluate(driver, `${PLAY_BUTTON}.focus()`);
      await type(driver, ENTER);
      await until(() => room.phase === "playing" && Boolean(snakeNamed(room, "Ann")?.body)).toBe(true);
      await expectToSteer(driver, room);

      const { id, client } = memberNamed(room, "Ann");
      const snake = snakeNamed(room, "Ann");
      await driver("Refresh");
      await until(() => [client, null].includes(memberNamed(room, "Ann").client)).toBe(false);
      await expectToSteer(driver, room);
      expect(room.members.all.map((member) => member.name)).toEqual(["Bo", "Ann"]);
      expect(memberNamed(room, "Ann").id).toBe(id);
      expect(snakeNamed(room, "Ann")).toBe(snake);
      await until(() => evaluate(driver, BOARD_COLOURS)).toBeGreaterThan(10);

      if (process.env.SCREENSHOTS) {
        const picture = await driver("TakeScreenshot");
        writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), picture as string, "base64");
      }
    });
  });
}
