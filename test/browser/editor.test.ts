import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { rows } from "../support/ascii.ts";
import { boardOf } from "../support/page-parts.ts";
import { describeInBrowser, inPlay, press, setUpSite, snakeNamed, until } from "../support/pages.ts";

const canvasOf = (page) => page.getByLabel("The map. Arrows move");
const openFile = (page, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer });

async function savedText(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as text")]);
  return readFile(await download.path(), "utf8");
}

describeInBrowser("the map editor", () => {
  const site = setUpSite();

  test("a map is drawn, mirrored, saved, opened again and played by two", async () => {
    const ann = await site.open();
    await press(ann, "Draw a map");
    for (const [side, cells] of [
      ["width", "12"],
      ["height", "8"],
    ]) {
      await ann.getByLabel(side).fill(cells);
      await ann.keyboard.press("Tab");
    }
    const box = await canvasOf(ann).boundingBox();
    const cell = Math.floor(Math.min((box.width - 16) / 12, (box.height - 16) / 8));
    const at = (x, y) => [
      box.x + box.width / 2 + (x - 5.5) * cell,
      box.y + box.height / 2 + (y - 3.5) * cell,
    ];
    await ann.getByLabel("both").check();
    await ann.mouse.move(...at(2, 2));
    await ann.mouse.down();
    await ann.mouse.move(...at(4, 2));
    await ann.mouse.up();
    await ann.mouse.click(...at(0, 4));
    await ann.keyboard.press("ControlOrMeta+z");
    await ann.getByLabel("start point", { exact: true }).check();
    await canvasOf(ann).focus();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight", "Space"]) await ann.keyboard.press(key);

    const text = await savedText(ann);
    const drawn =
      "............ .S........S. ..###..###.. ............ ............ ..###..###.. .S........S. ............";
    expect(rows(text)).toEqual(rows(drawn));
    await press(ann, "Clear");
    await openFile(
      ann,
      Buffer.from(`\uFEFFMy map\r\n\r\n${text.toLowerCase().replaceAll("\n", " \r\n")}`, "utf16le"),
    );
    await ann.getByText("4 starts").waitFor();
    expect(await savedText(ann)).toBe(text);

    await press(ann, "Use in a room");
    await ann.getByRole("radio", { name: /Duel/ }).click();
    const room = site.roomOf(ann);
    const bo = await site.join(room, "Bo");
    async function watchStart() {
      await until(() => room.phase).toBe("countdown");
      expect([room.setup.preset, `${room.setup.settings.map}\n`]).toEqual(["duel", text]);
      expect(room.match.game.board.terrain.starts).toContain(snakeNamed(room, "Bo").body.head);
      await inPlay(room, bo, "Bo");
    }
    // A slow click can outlast the countdown, so the watch begins first.
    await Promise.all([watchStart(), press(ann, "Start")]);
  });

  test("it opens over a lobby, and gives the room its map", async () => {
    const page = await site.join(await site.createRoom({ preset: "survival" }), "Ann");
    await press(page, "Draw or open…");
    await canvasOf(page).click();
    await press(page, "Use in this room");
    await until(() => site.roomOf(page).setup.settings.map?.replace(/[.\n]/g, "")).toBe("#");
  });

  test("a bad or oversized file is explained and costs nothing; the drawing outlasts a reload and can be tried at once", async () => {
    const page = await site.open("/editor");
    await page.getByLabel("Start from").selectOption({ label: "Keep" });
    const text = await savedText(page);
    await openFile(page, Buffer.from(".....\n..?..\n"));
    await until(() => page.getByRole("alert").textContent()).toContain('Line 2, column 3: "?"');
    await openFile(page, Buffer.alloc(5_000_000, "."));
    await until(() => page.getByRole("alert").textContent()).toContain("too large");
    await page.reload();
    await press(page, "Try it now");
    await boardOf(page).waitFor();
    expect(`${site.roomOf(page).setup.settings.map}\n`).toBe(text);
  });

  test("on a phone, a file's error is seen without scrolling", async () => {
    const page = await site.open("/editor", { viewport: { width: 360, height: 640 }, hasTouch: true });
    await page.getByRole("button", { name: "Use in a room" }).scrollIntoViewIfNeeded();
    await openFile(page, Buffer.from(".....\n..?..\n"));
    const alert = page.getByRole("alert").filter({ hasText: "Line 2, column 3" });
    const shownPart = await alert.evaluate(
      (element) =>
        new Promise((resolve) =>
          new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(element),
        ),
    );
    expect(shownPart).toBe(1);
  });

  test("an imported level says what was left out, and is tried on its two starts", async () => {
    const page = await site.open("/editor");
    await openFile(page, Buffer.from("┏━━━━━━━┓\n┃▶....++┃\n┃.....+Q┃\n┃.......┃\n┃......◀┃\n┗━━━━━━━┛\n"));
    await page.getByRole("status").filter({ hasText: "warps (Q) were left out" }).waitFor();
    await press(page, "Try it now");
    await boardOf(page).waitFor();
    await until(() => site.roomOf(page).match?.game.snakes.length).toBe(2);
    expect(site.roomOf(page).match.game.board.terrain.starts).toEqual([10, 43]);
  });

  test("a 5×5 map is tried in one room, however often the button is clicked", async () => {
    const page = await site.open("/editor");
    await openFile(page, Buffer.from(".....\n".repeat(5)));
    await until(() => page.getByLabel("width").inputValue()).toBe("5");
    const held = [];
    await page.route("**/api/rooms", (route) =>
      route.request().method() === "POST" ? held.push(route) : route.continue(),
    );
    await page.getByRole("button", { name: "Try it now" }).dblclick();
    await until(() => held.length).toBeGreaterThan(0);
    expect(await page.getByRole("button", { name: "Use in a room" }).isDisabled()).toBe(true);
    await held[0].continue();
    await boardOf(page).waitFor();
    expect(held).toHaveLength(1);
    expect(site.roomOf(page).setup.settings.maxPlayers).toBe(6);
  });
});
