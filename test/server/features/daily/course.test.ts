// `npm run bench:daily` makes the checks that need play on every day of the year.
import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { courseOf } from "../../../../server/features/daily/course.ts";
import { medalsFor } from "../../../../server/features/daily/medals.ts";
import { TWISTS } from "../../../../shared/features/daily/daily.ts";
import { addSnake, createGame, startRound } from "../../../../shared/rules/game.ts";
import { DIRECTIONS } from "../../../../shared/rules/geometry.ts";
import { nextCell } from "../../../../shared/rules/portals.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { settingsSchema } from "../../../../shared/rules/settings.ts";
import { step } from "../../../../shared/rules/step.ts";
import { createTerrain, FLOOR, POCKET } from "../../../../shared/rules/terrain.ts";
import { queueTurn } from "../../../../shared/rules/turns.ts";
import { attempt, commonFruit, YEAR } from "../../../support/daily.ts";
import { MODELLED_PLAYERS } from "../../../support/modelled-players.ts";

const courses = YEAR.map(courseOf);

test("each course of a year is a valid game of 90 seconds, with no dead end and no floor out of reach", () => {
  for (const { day, settings } of courses) {
    expect(settingsSchema.parse(settings).roundMs).toBe(90_000);
    const terrain = createTerrain(settings);
    const isFloor = (cell) => terrain.ground[cell] === FLOOR;
    const exitsOf = (cell) => DIRECTIONS.filter((side) => isFloor(nextCell(terrain, cell, side))).length;
    const deadEnds = [...terrain.ground.keys()].filter((cell) => isFloor(cell) && exitsOf(cell) < 2);
    expect(deadEnds, day).toEqual([]);
    expect(terrain.ground.includes(POCKET), day).toBe(false);
  }
});

test("the map and the twist both change every day, and a year has 90 pairs and over 200 boards", () => {
  for (const [index, { map, twist }] of courses.slice(1).entries()) {
    expect(map).not.toBe(courses[index].map);
    expect(twist).not.toBe(courses[index].twist);
  }
  expect(new Set(courses.map(({ map, twist }) => map + twist)).size).toBe(90);
  expect(new Set(courses.map(({ settings }) => settings.map)).size).toBeGreaterThan(200);
  expect(new Set(courses.map(({ settings }) => settings.fruitSeed)).size).toBe(365);
});

test("a player who presses nothing after a crash keeps each later life for over two seconds", () => {
  const lifetimesMs = courses.slice(0, 90).flatMap(({ settings }) => {
    const game = createGame(settings, 1);
    const snake = addSnake(game, { id: "p1", bot: false, team: null });
    startRound(game);
    queueTurn(snake, "up");
    const lifetimes = [];
    for (let spawnedAt = null; !game.outcome; ) {
      game.events = [];
      step(game);
      for (const { type } of game.events) {
        if (type === "spawn") spawnedAt = game.elapsedMs;
        if (type === "death" && spawnedAt) lifetimes.push(game.elapsedMs - spawnedAt);
      }
    }
    return lifetimes;
  });
  expect(lifetimesMs.length).toBeGreaterThan(100);
  expect(Math.min(...lifetimesMs)).toBeGreaterThan(2000);
});

// Stored scores and shared links rely on this. If it fails, mend the course and leave the fingerprint alone.
test("the courses are those of every other server and release", () => {
  const isOwn = ([name, value]) => value !== PRESETS.classic.settings[name];
  const released = courses.map(({ settings }) => Object.entries(settings).filter(isOwn).sort());
  expect(hash("sha256", JSON.stringify(released)).slice(0, 16)).toBe("4f4a4aae6631e514");
});

test.each(courses.slice(0, TWISTS.length))(
  "on $map with $twist, medals rise strictly, and two ways of playing meet the same fruit",
  ({ settings }) => {
    const { bronze, silver, gold } = medalsFor(settings);
    expect(bronze).toBeGreaterThan(0);
    expect(silver).toBeGreaterThan(bronze);
    expect(gold).toBeGreaterThan(silver);

    const [clumsy, neat] = [
      attempt(settings, MODELLED_PLAYERS.average, 1),
      attempt(settings, MODELLED_PLAYERS.good, 2),
    ];
    const [one, other] = commonFruit(clumsy, neat);
    expect(clumsy.score).not.toBe(neat.score);
    expect(one.length).toBeGreaterThan(settings.foodCount);
    expect(one).toEqual(other);
  },
);

test.each([
  ["2027-04-20", "a fruit in a corner"],
  ["2027-08-26", "a far fruit behind a wall"],
])("gold is not made cheap on %s by %s", (day) => {
  expect(medalsFor(courseOf(day).settings).gold).toBeGreaterThan(300);
});
