import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { PHONE } from "../support/browser.ts";
import { turnFor } from "../support/daily.ts";
import { firstFigureOf, namesIn } from "../support/page-parts.ts";
import { describeInBrowser, press, setUpSite, until } from "../support/pages.ts";
import { scratchFolder } from "../support/scratch.ts";

const DAY = "2027-01-01";

/** Notes each text that a canvas is given, and counts the dotted lines, which only ghosts have in play. */
function watchCanvas() {
  const { fillText, setLineDash } = CanvasRenderingContext2D.prototype;
  window.painted = { texts: [], dottedLines: 0 };
  Object.assign(CanvasRenderingContext2D.prototype, {
    fillText(text, ...rest) {
      window.painted.texts.push(text);
      fillText.call(this, text, ...rest);
    },
    setLineDash(dash) {
      window.painted.dottedLines += Number(dash[0] < 0.1);
      setLineDash.call(this, dash);
    },
  });
}

describeInBrowser("the daily challenge", () => {
  const database = join(scratchFolder(afterAll), "snakepit.db");
  const site = setUpSite([], { database, wallTime: () => Date.parse(`${DAY}T12:00:00Z`) });

  async function begin(address, name) {
    const page = await site.open(address, { ...PHONE, deviceScaleFactor: 1 });
    await page.getByLabel("Your name").fill(name);
    await page.evaluate(watchCanvas);
    return page;
  }

  /** Starts an attempt with a key, and has the server steer it from there. Returns the way to end it with a score. */
  async function play(page) {
    await firstFigureOf(page).waitFor();
    const room = site.roomOf(page);
    const { game } = room.match;
    await page.keyboard.press("ArrowUp");
    await until(() => game.elapsedMs).toBeGreaterThan(0);
    const steering = setInterval(() => {
      const direction = room.inMatch && turnFor(room);
      if (direction) room.handle(room.players[0], { type: "turn", direction });
    }, 40);
    return {
      game,
      end(score) {
        clearInterval(steering);
        game.snakes[0].score = score;
        game.elapsedMs = game.settings.roundMs;
      },
    };
  }

  test("on phones: a medal is earned, its link races the ghost, and both are on the board after a restart", async () => {
    const { medals } = await (await fetch(`${site.base}/api/daily`)).json();
    const ann = await begin("/daily", "<b>Ann");
    expect(await seriousFaults(ann)).toEqual([]);
    await press(ann, "Play");
    const first = await play(ann);
    await until(() => first.game.elapsedMs).toBeGreaterThan(2500);
    first.end(medals.silver);
    await ann.getByRole("heading", { name: "Silver medal!" }).waitFor();
    await ann.getByText("You earned a hat").waitFor();
    const line = await ann.getByLabel("Your best, to share").inputValue();
    expect(line).toMatch(`Snakepit ${DAY} 🥈 ${medals.silver} http`);
    expect(await seriousFaults(ann)).toEqual([]);

    const room = site.roomOf(ann);
    for (const retry of [
      () => ann.keyboard.press("r"),
      () => ann.getByRole("button", { name: "Start again" }).tap(),
    ]) {
      const { id } = room.match;
      await retry();
      await until(() => room.match.id).not.toBe(id);
    }
    await ann.goto(`${site.base}/daily`);

    const bo = await begin(`/daily${new URL(line.split(" ").at(-1)).search}`, "Bo");
    await bo.getByText(/<b>Ann.? scored/).waitFor();
    await press(bo, "Play");
    const second = await play(bo);
    await bo.waitForFunction(() => window.painted.dottedLines > 0 && window.painted.texts.includes("<b>Ann"));
    await bo.getByRole("list", { name: "Ghosts" }).getByText(`(${medals.silver})`).waitFor();
    second.end(medals.gold);
    await bo.getByText(/You beat .?<b>Ann/).waitFor();
    await bo.getByText("You are number 1.").waitFor();
    await press(bo, "Scores");

    await site.restart();
    await ann.reload();
    await until(() => namesIn(ann.getByRole("table"))).toEqual(["Bo", "<b>Ann"]);
    await ann.getByText("1 day in a row").waitFor();
  });

  test("an attempt that is left by the button is on the board at once", async () => {
    const page = await begin("/daily", "Cy");
    await press(page, "Play");
    await firstFigureOf(page).waitFor();
    const { game } = site.roomOf(page).match;
    await page.keyboard.press("ArrowDown");
    await until(() => game.elapsedMs).toBeGreaterThan(0);
    game.snakes[0].score = 10;
    await press(page, "Leave the room");
    await press(page, "Leave");
    await page.goto(`${site.base}/daily`);
    await until(() => namesIn(page.getByRole("table"))).toContain("Cy");
  });

  test("a link that is cut off says so", async () => {
    const page = await site.open("/daily?day=2027-0");
    await page.getByText("The date in this link is cut off").waitFor();
    await page.goto(`${site.base}/daily?day=${DAY}&ghost=2f7`);
    await until(() => page.getByText("ghost was not found").count()).toBe(1);
  });
});
