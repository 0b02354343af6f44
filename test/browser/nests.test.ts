import { expect, test } from "vitest";
import { Body } from "../../shared/rules/body.ts";
import { removeFromBoard } from "../../shared/rules/collisions.ts";
import { toCell, VECTORS } from "../../shared/rules/geometry.ts";
import { region } from "../support/page-parts.ts";
import { describeInBrowser, inPlay, setUpSite, snakeNamed, until } from "../support/pages.ts";
import { showsBriefly } from "../support/passing-words.ts";

/** Runs in the page, and lists the words that its canvases paint. */
function trackWords() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    window.painted.push(text);
    fillText.call(this, text, ...place);
  };
}

/** Lays a snake out straight. On a board that wraps, it then goes round and round. */
function put({ board, settings }, snake, [x, y], direction, length = settings.startLength) {
  const [dx, dy] = VECTORS[direction];
  const cells = Array.from({ length }, (_, back) => toCell(settings, [x - back * dx, y - back * dy]));
  removeFromBoard(board, snake);
  Object.assign(snake, { body: new Body(cells), direction, lastMove: direction, turns: [] });
  board.occupyAll(cells, snake.slot);
}

describeInBrowser("nests", () => {
  const site = setUpSite();

  test("a player carries a load home, is warned of a raid, and sees each on the board", async () => {
    const settings = { bots: 0, edges: "wrap", foodCount: 0, tickMs: 80, autoStart: false };
    const room = await site.createRoom({ preset: "nests", settings });
    const page = await site.join(room, "Ann", { prepare: (fresh) => fresh.addInitScript(trackWords) });
    await site.joinWithoutPage(room, "Bo");
    await showsBriefly(page, "Nests: carry fruit home, raid their nest", ".goal", () => {
      room.handle(room.players[0], { type: "start" });
      const { game } = room.match;
      put(game, snakeNamed(room, "Bo"), [10, 0], "right");
      put(game, snakeNamed(room, "Ann"), [10, 2], "right", game.settings.startLength + 4);
    });
    const { game } = room.match;
    const [ann, bo] = [snakeNamed(room, "Ann"), snakeNamed(room, "Bo")];
    const [x, y] = game.modeState.nests[ann.team].cells[0];
    const figures = () => region(page, "Ann").getByRole("definition").allTextContents();
    const painted = () => page.evaluate(() => window.painted);

    await inPlay(room, page, "Ann");
    await until(figures).toEqual(["0", "4"]);
    await until(painted).toEqual(expect.arrayContaining(["Your nest", "Sharks", "▲ 0", "4"]));

    put(game, ann, [x, y - 2], "down");
    for (let load = 0; load < 4; load++) ann.body.grow();
    await until(figures).toEqual(["4", "0"]);
    await until(painted).toContain("▲ 4");

    await showsBriefly(page, "Raid! Catch the thief!", "p[aria-live=polite]", () => {
      put(game, ann, [10, 2], "right");
      put(game, bo, [x - 2, y], "right");
    });
    await until(painted).toContain("Raid!");
  });
});
