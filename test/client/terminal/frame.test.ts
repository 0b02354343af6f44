import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { slide } from "../../../client/session/view.ts";
import { cellsOf, viewportFor } from "../../../client/terminal/play/board.ts";
import { composeFrame } from "../../../client/terminal/play/frame.ts";
import { Grid } from "../../../client/terminal/play/grid.ts";
import { MessageLine } from "../../../client/terminal/play/message-line.ts";
import { createTerrain } from "../../../shared/rules/terrain.ts";
import { createPit } from "../../support/pit.ts";

const USUAL = { width: 80, height: 24 };

/** What a session holds in the first tick of a real match. */
function sessionIn(preset) {
  const [, { room, snapshot, snake, id }] = createPit().playing(1, preset);
  const terrain = createTerrain(room.settings);
  const seat = { playerId: id, member: room.players[0], isPlayer: true, segments: snake.body.length };
  return { status: "online", room, snapshot, snake, terrain, ownSnake: () => null, ...seat };
}

const rowsOf = (session, size = USUAL, messages = new MessageLine()) =>
  composeFrame(size, session, messages, 0).rows(false).map(stripVTControlCharacters);

test("classic fits 80×24 with its top and bottom borders, and the score on the last row", () => {
  const rows = rowsOf(sessionIn("classic"), USUAL);
  expect(rows[21]).toBe("#".repeat(80));
  expect(rows.at(-1)).toBe("Player 1  Score 0  Segments 1");
  expect(rows.join("").match(/[@*]/g).sort()).toEqual(["*", "@"]);
});

test("arcade shows every cell at 80×24", () => {
  const session = sessionIn("arcade");
  const [x, y] = session.snake.body[0];
  const rows = rowsOf(session);
  expect(rows[y][x]).toMatch(/[<>^v]/);
  expect(rows.join("").match(/#/g)).toHaveLength(session.room.settings.map.match(/#/g).length);
});

test.each([
  [
    [0, 0],
    [-1, -1],
  ],
  [
    [100, 100],
    [60, 89],
  ],
  [
    [199, 199],
    [121, 179],
  ],
])("on a big board the view follows a head at %j, as far as the border", (head, origin) => {
  expect(viewportFor({ width: 80, height: 22 }, { width: 200, height: 200 }, head).origin).toEqual(origin);
});

test.each([1, 2, 9])("a terminal of %i rows and columns is not overrun", (side) => {
  const rows = rowsOf(sessionIn("arena"), { width: side, height: side });
  expect([rows.length, rows.every((row) => row.length <= side)]).toEqual([side, true]);
});

test("a lost connection is shown over the board", () => {
  expect(rowsOf({ ...sessionIn("arena"), status: "reconnecting" }).join("")).toContain("Reconnecting…");
});

test("no name or chat line brings a control character to the screen", () => {
  const name = "a\x1b]0;b\x07\x9b2J\r\n\u202ec";
  const session = sessionIn("classic");
  session.snake.name = name;
  const messages = new MessageLine();
  messages.observe({ type: "chat", name, text: "\x1b[31mhi" }, null, 0);
  const output = composeFrame({ width: 100, height: 30 }, session, messages, 0).rows(false).join("");
  expect(output).toContain("a]0;b2Jc: [31mhi");
  expect(output.replace(/\p{Cc}\[0(;[17])*m/gu, "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test("a wide letter takes two columns, and is never cut in half", () => {
  const grid = new Grid({ width: 5, height: 1 });
  expect([grid.write(0, 0, "蛇🐍蛇"), grid.rows(false)]).toEqual([6, ["蛇🐍"]]);
});

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

test.each([
  ["3,3 2,3 1,3", "4,3 3,3 2,3", "right"],
  ["0,3 1,3", "8,3 0,3", "left"],
  ["3,3", "3,2", "up"],
])("a snake gliding from %s is drawn in the cells that it is entering", (before, after, facing) => {
  const size = { width: 9, height: 9 };
  for (const fraction of [0.1, 0.5, 0.9]) {
    const step = { body: points(after), lastMove: facing, stride: 1, rest: 0 };
    const drawn = { points: slide(size, points(before), step, fraction), facing, snake: {} };
    expect([...new Set(cellsOf(size, drawn).map(String))].join(" ")).toBe(after);
  }
});

test.each(["turf", "nests"])(
  "%s shows its goal in the countdown, and its finale with the clock first",
  (preset) => {
    const session = sessionIn(preset);
    const at = (changes) => rowsOf({ ...session, snapshot: { ...session.snapshot, ...changes } });
    expect(at({ phase: "countdown", startTick: session.snapshot.tick + 9 })[1]).toMatch(/(Turf|Nests): /);
    const { roundMs } = session.room.settings;
    const [before, fresh, later] = [21_000, 20_000, 10_000].map((ms) => at({ elapsedMs: roundMs - ms }));
    expect(before.join("")).not.toContain("steal");
    expect(fresh[0]).toMatch(/Last 20 seconds! .*steal/);
    expect(later[0]).not.toContain("steal");
    expect(later.slice(-2).join("")).toContain("steal");
    expect(later.at(-1)).toMatch(/^Player 1 {2}Time 0:10/);
  },
);
