import { expect, test } from "vitest";
import { Forecast } from "../../../../client/session/forecast.ts";
import { RAID } from "../../../../shared/games/nests/state.ts";
import { takeSnapshot } from "../../../../shared/protocol/scene.ts";
import { addEffect } from "../../../../shared/rules/effects.ts";
import { replenishFood } from "../../../../shared/rules/feeding.ts";
import { removeSnake } from "../../../../shared/rules/game.ts";
import { toCell, toPoint } from "../../../../shared/rules/geometry.ts";
import { BoostSchedule } from "../../../../shared/rules/turns.ts";
import { board, draw, rows, snakeOf, tick } from "../../../support/ascii.ts";
import { settingsOf } from "../../../support/games.ts";
import { badgesOf } from "../../../support/recordings.ts";

const EMPTY = ".".repeat(21);

/**
 * The middle rows of a 21×9 board. Team 0's nest is columns 2 to 4 of the middle three rows, and its yard ends at
 * column 6. Team 1's are columns 16 to 18, and from column 14. `a` and `c` are in team 0, and `b` is in team 1.
 */
function field(picture, { banks = [0, 0], ...settings } = {}) {
  const margin = Array((9 - rows(picture).length) / 2).fill(EMPTY);
  const game = board([...margin, picture, ...margin].join("\n"), {
    preset: "nests",
    boost: false,
    startLength: 3,
    snakes: { a: { team: 0 }, b: { team: 1 }, c: { team: 0 } },
    ...settings,
  });
  for (const [team, score] of banks.entries()) game.teams[team].score = score;
  return game;
}

const middleOf = (game) => draw(game)[4];
const banksOf = ({ teams }) => teams.map(({ score }) => score);
const lengthOf = (game, id) => snakeOf(game, id).body.length;
const amountsIn = ({ events }) =>
  events.flatMap(({ type, id, amount }) => (amount ? [[type, id, amount]] : []));

test("fruit scores nothing until it is carried into the team's own nest", () => {
  const game = field(".....*Aaaaa..........");
  tick(game);
  expect([banksOf(game), snakeOf(game, "a").score]).toEqual([[0, 0], 0]);
  tick(game);
  expect(middleOf(game)).toBe("....Aaa..............");
  expect([banksOf(game), snakeOf(game, "a").score]).toEqual([[3, 0], 3]);
  expect(amountsIn(game)).toEqual([["bank", "a", 3]]);
  expect(game.board.isFree(toCell(game.settings, [7, 4]))).toBe(true);
});

test("each move in a rival's nest steals from it, until it is empty", () => {
  const game = field(".............aaA.....", { banks: [0, RAID.perMove + 1] });
  const taken = [1, 2, 3].map(() => tick(game) && amountsIn(game));
  expect(taken).toEqual([[["steal", "a", RAID.perMove]], [["steal", "a", 1]], []]);
  expect([banksOf(game), lengthOf(game, "a")]).toEqual([[0, 0], 4 + RAID.perMove]);
});

test("a raider steals no more than its maxLength holds", () => {
  const game = field(".............aaA.....", { banks: [0, 9], maxLength: 4 });
  tick(game);
  tick(game);
  expect([banksOf(game), lengthOf(game, "a")]).toEqual([[0, 8], 4]);
});

test("in the finale a raid takes more and twice the fruit lies out, but banking makes nothing new", () => {
  const game = field(`.............aaA.....\n.....Ccccc...........\n${EMPTY}`, {
    banks: [0, 50],
    foodCount: 4,
  });
  replenishFood(game);
  expect(game.board.food).toHaveLength(4);
  game.elapsedMs = game.settings.roundMs - 20_000;
  tick(game);
  replenishFood(game);
  expect(banksOf(game)).toEqual([2, 50 - RAID.inFinale]);
  expect(game.board.food).toHaveLength(8);
});

test("fruit hoarded on one team's ground does not stop the other's from growing", () => {
  const game = field(".....*****...........", { foodCount: 4 });
  replenishFood(game);
  expect(game.board.food.filter((cell) => toPoint(game.settings, cell)[0] >= 10)).toHaveLength(2);
});

test("a crash spills exactly the load, even one that has not unrolled, and none of it lands in a nest", () => {
  const game = field(".................aaA#", { snakes: { a: { team: 0, stacked: 12 } }, remains: true });
  const inNest = (cell) => game.board.isReserved(cell);
  expect(tick(game)).toEqual({ a: "obstacle" });
  expect(amountsIn(game)).toEqual([["spill", "a", 12]]);
  expect(game.board.food).toHaveLength(12);
  expect(game.board.food.filter(inNest)).toEqual([]);
});

test("a snake that leaves the game spills its load too", () => {
  const game = field(".......aaaaA.........");
  removeSnake(game, snakeOf(game, "a"));
  expect(game.board.food).toHaveLength(2);
});

test("crashing is no quicker way home than walking", () => {
  const game = field("...........aaA#......", { respawnMs: 0, tickMs: 100 });
  tick(game);
  expect(snakeOf(game, "a").respawnAtMs).toBeGreaterThanOrEqual((14 - 4) * 100);
});

test("team-mates pass through each other, and a fruit that they meet on feeds only one", () => {
  const game = field(".......aaA*Ccc.......");
  expect([tick(game), tick(game), tick(game)]).toEqual([{}, {}, {}]);
  expect(lengthOf(game, "a") + lengthOf(game, "c")).toBe(7);
});

test("outside the yards rivals block each other, and whoever stops a carrier scores its load and one", () => {
  const game = field(`..........b..........\n.....aaaaAb..........\n..........B..........`);
  snakeOf(game, "b").direction = "down";
  expect(tick(game, { b: "right" })).toEqual({ a: "body" });
  expect([snakeOf(game, "b").score, banksOf(game)]).toEqual([3, [0, 0]]);
});

const CHASE = `
  ..............b......
  ..............b......
  ..............B......
  ..........aaaaaA.....
  .....................
  .....................
  .....................`;

test("in its own yard a head catches a rival by touching any part of it, even a ghost", () => {
  const game = field(CHASE);
  addEffect(snakeOf(game, "a"), "ghost", 10_000);
  expect(tick(game)).toEqual({ a: "caught" });
  expect(game.events[0].by).toBe("b");
  expect([snakeOf(game, "b").score, game.board.food.length]).toEqual([4, 3]);
});

test("a shield spares a raider from one catch, and it steals nothing while it is spared", () => {
  const game = field(CHASE, { banks: [0, 9] });
  addEffect(snakeOf(game, "a"), "shield", 10_000);
  expect([tick(game), tick(game)]).toEqual([{}, {}]);
  expect(banksOf(game)).toEqual([0, 9]);
});

test("a defender wins a head-on in its yard", () => {
  expect(tick(field("...........aaaA.Bbb.."))).toEqual({ a: "caught" });
  expect(tick(field("............aaABbb..."))).toEqual({ a: "caught" });
});

const WALLED = `
  ...............b.....
  ...............b.....
  ...............b.....
  ............aaAb.....
  ...............b.....
  ...............B.....
  .....................`;

test("a defender's body is no wall in its yard", () => {
  const game = field(WALLED, { banks: [0, 9] });
  expect([tick(game), tick(game)]).toEqual([{}, {}]);
  expect(banksOf(game)).toEqual([0, 9 - RAID.perMove]);
});

test("a boost drops only what was carried, so a new snake cannot feed its team", () => {
  const dropped = (startLength) => {
    const game = field(".......aaaaaA........", { boost: true, startLength });
    snakeOf(game, "a").holdsBoost = true;
    while (lengthOf(game, "a") === 6) tick(game);
    return game.board.food.length;
  };
  expect([dropped(5), dropped(6)]).toEqual([1, 0]);
});

test("a golden fruit is three segments to carry", () => {
  const game = field(".......aaA...........", { pickups: ["golden"] });
  game.board.addItem({ cell: toCell(game.settings, [10, 4]), kind: "golden", untilMs: 9000 });
  tick(game);
  expect([lengthOf(game, "a"), banksOf(game)]).toEqual([6, [0, 0]]);
});

test.each([
  ["banks", "......Aaaaaaa........"],
  ["empties a rival's nest", "............aaA......"],
  ["passes through a team-mate", "......aaA.Cccccc....."],
  ["passes through a defender", WALLED],
])("a snake's forecast is the body that the server plays as it %s", (_, picture) => {
  const game = field(picture, { banks: [0, RAID.perMove + 1] });
  const { settings } = game;
  const look = () =>
    takeSnapshot({
      tick: 0,
      time: 0,
      phase: "playing",
      startTick: 0,
      settings,
      game,
      badges: badgesOf(game),
    });
  const snapshot = look();
  const state = {
    settings,
    terrain: game.board.terrain,
    snapshot,
    snake: snapshot.snakes[0],
    bodyBefore: [],
  };
  const forecast = new Forecast(state, [], new BoostSchedule());
  for (const ahead of [1, 2, 3, 4]) {
    tick(game);
    expect(forecast.poseAt(ahead).body).toEqual(look().snakes[0].body);
  }
  expect(banksOf(snapshot)).toEqual([0, RAID.perMove + 1]);
});

test.each([
  [{ teams: null }, "need teams"],
  [{ winBy: "last-alive", lives: 3 }, "best score must win"],
  [{ trails: true }, "no trails"],
  [{ startLength: 3, maxLength: 3 }, "longest length above"],
  [{ wallsCloseAfterMs: 5000 }, "bury the nests"],
  [
    { map: "#########\n#########\n.........\n#########\n#########", maxPlayers: 2, startLength: 2 },
    "no space for 2 nests",
  ],
])("%j is refused", (settings, cause) => {
  expect(() => settingsOf("nests", settings)).toThrow(cause);
});
