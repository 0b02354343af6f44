// Boosts, growing boards, helping hands and waves, as a room carries them.
import { describe, expect, test } from "vitest";

import { Playback } from "../../../shared/replay/playback.ts";
import { Body } from "../../../shared/rules/body.ts";
import { removeFromBoard } from "../../../shared/rules/collisions.ts";
import { toCell } from "../../../shared/rules/geometry.ts";
import { settingsSchema } from "../../../shared/rules/settings.ts";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";
import { simulatedPlayer } from "../../support/simulated-link.ts";

const RUNWAY = { ...OPEN_FIELD, boost: true, startLength: 20, width: 200 };

describe("a boost", () => {
  test("holds until it is released", () => {
    const { playing, ticks } = createPit();
    const [room, ann] = playing(1, "arena", RUNWAY);
    const cellsIn = (count) => {
      const [x] = ann.snake.body[0];
      ticks(room, count);
      return ann.snake.body[0][0] - x;
    };
    ticks(room);
    expect(cellsIn(10)).toBe(5);
    ann.send({ type: "boost", on: true });
    expect(cellsIn(10)).toBe(10);
    ann.send({ type: "boost", on: false });
    expect(cellsIn(10)).toBe(5);
  });

  test("starts at the tick that it is aimed at", () => {
    const { playing, ticks } = createPit();
    const [room, ann] = playing(1, "arena", RUNWAY);
    ann.send({ type: "boost", on: true, tick: room.tick + 6 });
    ticks(room, 5);
    expect(ann.snake.boosting).toBe(false);
    ticks(room);
    expect(ann.snake.boosting).toBe(true);
  });

  test("is let go when its player drops out", () => {
    const { playing, ticks } = createPit();
    const [room, ann, bo] = playing(2, "arena", RUNWAY);
    ann.send({ type: "boost", on: true });
    ticks(room, 4);
    ann.drop();
    ticks(room, 4);
    expect(bo.snapshot.snakes.map(({ boosting }) => boosting)).toEqual([false, false]);
  });

  test("whose key is still down goes on after a cut", () => {
    const pit = createPit();
    const room = pit.registry.create({ settings: { ...RUNWAY, startLength: 60 } });
    const { session, link } = simulatedPlayer(pit, room, { roundTripMs: 50 });
    pit.until(room, "playing");
    session.boost(true);
    link.drop();
    pit.clock.advance(4000);
    expect(session.snake.boosting).toBe(true);
  });

  test("is refused to a spectator", () => {
    const { playing, join } = createPit();
    const watcher = join(playing(1, "frenzy")[0], { role: "spectator" });
    watcher.send({ type: "boost", on: true });
    expect(watcher.last("error").code).toBe("not-a-player");
  });
});

test("a program that answers every snapshot is steered by its latest answer, and builds up no queue", () => {
  const { playing, ticks } = createPit();
  const [room, bot] = playing(1, "arena", RUNWAY, { bot: true });
  bot.send({ type: "turn", direction: "up" });
  ticks(room);
  bot.send({ type: "turn", direction: "right" });
  ticks(room, 4);
  expect(new Set(bot.all("snapshot").flatMap(({ snakes }) => snakes[0].direction))).toEqual(
    new Set(["right"]),
  );
});

test("a crowd that arrives in the countdown gets a board to suit it, which a session draws", () => {
  const pit = createPit();
  const room = pit.registry.create({ preset: "frenzy", settings: { bots: 0 } });
  const { session } = simulatedPlayer(pit, room, { roundTripMs: 0 });
  pit.clock.advance(300);
  for (let count = 1; count < 30; count++) pit.join(room);
  pit.until(room, "playing");
  expect(session.snapshot).toMatchObject({ width: 82, height: 60 });
  expect(session.snapshot.food).toHaveLength(50);
  expect(session.terrain).toEqual(room.match.game.board.terrain);
});

test.each([
  ["another person's snake", "Bo", 30],
  ["one's own second seat", "Ann", 0],
])("cutting off %s earns the right points", (_, second, points) => {
  const { registry, join, until, ticks } = createPit();
  const room = registry.create({ settings: { ...OPEN_FIELD, killPoints: 30 } });
  const peers = [join(room, person("Ann")), join(room, person(second))];
  until(room, "playing");
  const { snakes, board, settings } = room.match.game;
  const places = [
    ["right", [9, 5], [8, 5], [7, 5]],
    ["down", [10, 6], [10, 5], [10, 4]],
  ];
  for (const snake of snakes) removeFromBoard(board, snake);
  snakes.forEach((snake, index) => {
    const [direction, ...cells] = places[index];
    Object.assign(snake, {
      direction,
      lastMove: direction,
      body: new Body(cells.map((at) => toCell(settings, at))),
    });
    board.occupyAll(snake.body.cells(), snake.slot);
  });
  ticks(room);
  expect(peers[0].snake.alive).toBe(false);
  expect(peers[1].snake.score).toBe(points);
});

test("a helping hand follows its player from game to game, and unranks them alone", () => {
  const { registry, join, until, ticks } = createPit();
  const room = registry.create({ preset: "teams" });
  const [parent, child] = [join(room, person("Parent")), join(room, person("Child"))];
  const helpingHands = [{ id: child.id, help: "pace" }];
  parent.send({ type: "configure", settings: { helpingHands } });
  parent.send({ type: "configure", preset: "arena", keepLineUp: true });
  expect(child.room.settings.helpingHands).toEqual(helpingHands);
  parent.send({ type: "start" });
  until(room, "playing");
  ticks(room, 6);
  expect(child.snake.stride).toBe(3);
  parent.send({ type: "stop" });
  const { board, results } = child.room.lastMatch;
  expect(board).not.toBeNull();
  expect(results.filter(({ unranked }) => unranked === "helped").map(({ id }) => id)).toEqual([child.id]);
});

test.each(["frenzy", "horde"])(
  "a match of %s goes on after restarts, and its replay has the same results",
  (preset) => {
    const pit = createPit();
    let room = pit.registry.create({ preset, settings: { bots: 4, roundMs: 30_000, lives: 20 } });
    let ann = pit.join(room, person("Ann"));
    while (room.phase !== "results") {
      ann.send({ type: "boost", on: true });
      pit.clock.advance(7000);
      if (room.phase === "results") break;
      const { snakes, items, wave, width } = ann.snapshot;
      room = pit.restart(room);
      ann = pit.join(room, { token: ann.token });
      expect(ann.all("snapshot")[0]).toMatchObject({
        items,
        wave,
        width,
        snakes: snakes.map(({ body }) => ({ body })),
      });
    }
    const [{ spec, log, finishers }] = pit.ended;
    expect(pit.errors).toEqual([]);
    expect(finishers).toHaveLength(5);
    expect(finishers).toMatchObject(new Playback({ ...spec, log }).results());
  },
);

test("a helping hand's id cannot carry words to the room, and a room that was stored with some still plays", () => {
  const pit = createPit();
  const settings = { helpingHands: [{ id: "meet me outside", help: "pace" }] };
  const host = pit.join(pit.registry.create({}));
  for (const message of [
    { type: "configure", settings },
    { type: "cup", games: [{ preset: "arena", settings }] },
  ]) {
    host.messages.length = 0;
    host.send(message);
    expect(host.messages).toMatchObject([{ type: "error" }]);
    expect(JSON.stringify(host.messages)).toMatch(/must be the id of a player/);
  }
  const [stored] = pit.playing(1, "arena", settings);
  expect(settingsSchema.parse(pit.restart(stored).match.spec.settings)).toMatchObject(settings);
});
