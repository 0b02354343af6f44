import { describe, expect, test } from "vitest";
import { readMoment, writeMoment } from "../../../../client/features/workshop/moments/moment-text.ts";
import { STARTERS } from "../../../../client/features/workshop/programs/starters.ts";
import { Inquest } from "../../../../client/features/workshop/viewer/inquest.ts";
import { listGame } from "../../../../client/features/workshop/viewer/notation.ts";
import { KEPT_LIMITS } from "../../../../shared/features/workshop/kept.ts";
import { momentAround, tryMoment } from "../../../../shared/features/workshop/moment.ts";
import { boutSettings, opening, playBout } from "../../../../shared/features/workshop/referee.ts";
import { rerun } from "../../../../shared/features/workshop/rerun.ts";
import { ByteWriter } from "../../../../shared/protocol/deltas/bytes.ts";
import { text } from "../../../../shared/protocol/deltas/codecs.ts";
import { snakesIn } from "../../../../shared/replay/cast.ts";
import { addPrefix } from "../../../../shared/replay/file-format.ts";
import { RULES_VERSION } from "../../../../shared/replay/versions.ts";
import { PRESET_IDS } from "../../../../shared/rules/presets.ts";
import { runnerOf } from "../../../support/interpreters.ts";

const runner = await runnerOf("javascript");

const always = (move) => `function move() { return "${move}"; }`;
/** It remembers, draws random numbers and prints, and soon crashes. */
const WANDERER = `let count = 0;
function move(game) {
  print(++count);
  const all = ["up", "right", "down", "left"];
  const ways = count > 12 ? ["up"] : all.filter((way) => game.free(game.ahead(way)));
  return ways[Math.floor(Math.random() * ways.length)] ?? "up";
}`;
const CIRCLES = 'function move(game) { return ["up", "right", "down", "left"][game.tick % 4]; }';
const following = ({ tick, moves }) => `const moves = ${JSON.stringify(moves)};
function move(game) { return game.tick < ${tick} ? "up" : moves.shift(); }`;

async function play(preset, seed, source, { ticks = 1000, level = "easy", settings } = {}) {
  const sides = [{ name: "Mine", source, runner }, ...(level ? [{ name: "Ann’s", level }] : [])];
  const bout = await playBout(opening(preset, seed, sides, settings), sides, (_, tick) => tick < ticks);
  const inquest = new Inquest(bout, 0);
  return { bout, inquest, death: inquest.deathAround(1) };
}

describe("a moment", () => {
  const games = [
    ...PRESET_IDS.map((preset) => [preset, 3, preset === "wraparound" ? CIRCLES : WANDERER]),
    ...[1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ["duel", seed, STARTERS.javascript]),
  ];

  test.each(games)(
    "of %s %i repeats with the same program, and is passed by the rescue",
    async (preset, seed, source) => {
      const { bout, inquest, death } = await play(preset, seed, source, { ticks: 400, level: "medium" });
      expect(death).not.toBeNull();
      const moment = await inquest.momentAt(death.tick);
      const same = await tryMoment(moment, source, runner);
      expect(same).toMatchObject({ passed: false, death, lastTick: death.tick });
      expect(new Inquest(same.bout, 0).ending).toEqual(inquest.snapshotAt(death.tick));
      expect(same.bout.answers[0].get(moment.tick)).toEqual(bout.answers[0].get(moment.tick));

      const rescue = await inquest.rescueFrom(death);
      expect(rescue.tick).toBe(moment.tick);
      const kept = readMoment(writeMoment(moment), { own: "a", rival: "b" });
      expect(await tryMoment(kept, following(rescue), runner)).toMatchObject({ passed: true, death: null });
    },
  );

  test("fails on a fault, but not on one that the program has only earlier", async () => {
    const { inquest, death } = await play("duel", 3, WANDERER);
    const moment = await inquest.momentAt(death.tick);
    expect(await tryMoment(moment, always("UP"), runner)).toMatchObject({
      passed: false,
      lastTick: moment.tick,
    });
    const picky = following(await inquest.rescueFrom(death)).replace('? "up"', "? null");
    expect((await tryMoment(moment, picky, runner)).passed).toBe(true);
  });

  test("of a fault starts where it came", async () => {
    const source = STARTERS.javascript.replace("return best", "if (game.tick < 5) return best");
    const { inquest } = await play("duel", 1, source);
    const moment = await inquest.momentAt(inquest.lastTick);
    expect([inquest.result, moment.tick]).toEqual(["lost", 5]);
    expect((await tryMoment(moment, source, runner)).passed).toBe(false);
  });
});

describe("the rescue", () => {
  test("from a wall is a turn at the last tick", async () => {
    const { inquest, death } = await play("duel", 1, always("up"), { level: null });
    expect(await inquest.rescueFrom(death)).toMatchObject({ tick: death.tick - 1, isLastChance: true });
  });

  test("from a dead end is at its mouth", async () => {
    const map = [
      "...........",
      "......####.",
      ".........#.",
      "......####.",
      "...........",
      "...........",
      "...........",
    ];
    const settings = { ...boutSettings("classic"), width: 11, height: 7, map: map.join("\n") };
    const source = 'function move(game) { return game.you.body[0][1] > 2 ? "up" : "right"; }';
    const { inquest, death } = await play("classic", 1, source, { level: null, settings });
    const { route, isLastChance } = await inquest.rescueFrom(death);
    expect([death.event.cell, route[0], isLastChance]).toEqual([[9, 2], [5, 2], true]);
  });

  test("from hunger leads to food", async () => {
    const { inquest, death } = await play("duel", 1, CIRCLES, { level: null });
    const { tick, route } = await inquest.rescueFrom(death);
    expect(death.event.cause).toBe("hunger");
    expect(inquest.snapshotAt(tick).food.some((fruit) => route.map(String).includes(String(fruit)))).toBe(
      true,
    );
  });
});

describe("a kept moment", () => {
  const names = { own: "Now", rival: "Rival" };

  test("holds nobody's name, and fits for the longest game", async () => {
    const { bout, inquest } = await play("frenzy", 1, STARTERS.javascript, { ticks: Infinity });
    const kept = writeMoment(momentAround(bout.replay, 0, 1, inquest.lastTick));
    expect(kept.length).toBeLessThan(KEPT_LIMITS.momentLength);
    expect(atob(JSON.parse(kept).file)).not.toMatch(/Mine|Ann/);
    expect(snakesIn(readMoment(kept, names).replay.log).map(({ name }) => name)).toEqual(["Now", "Rival"]);
  });

  test("opens under later rules, and says why it cannot under earlier ones", async () => {
    const { inquest, death } = await play("duel", 1, always("up"));
    const { replay, ...rest } = await inquest.momentAt(death.tick);
    const {
      log,
      settings: { turf, nests, ...settings },
      ...header
    } = replay;
    const contents = new ByteWriter();
    text.write(contents, JSON.stringify({ ...header, settings }));
    contents.append(log);
    const under = (rules) =>
      JSON.stringify({ ...rest, file: Buffer.from(addPrefix(contents.bytes(), rules)).toString("base64") });
    expect((await tryMoment(readMoment(under(4), names), always("up"), runner)).death.event).toEqual(
      death.event,
    );
    expect(() => readMoment(under(RULES_VERSION + 1), names)).toThrow("newer Snakepit");
    expect(() => readMoment("{", names)).toThrow("damaged");
  });
});

test("running a program over a replay gives its answers and its fault again", async () => {
  const failing = WANDERER.replace("print(++count);", 'print(++count); if (count === 6) throw "no";');
  for (const [preset, source] of [
    ["frenzy", WANDERER],
    ["duel", WANDERER],
    ["duel", failing],
    ["duel", "("],
  ]) {
    const { bout } = await play(preset, 3, source, { ticks: 200 });
    const again = await rerun(bout.replay, 0, source, runner);
    expect(again.faults[0]).toEqual(bout.faults[0]);
    expect([...again.answers[0]].slice(0, bout.answers[0].size)).toEqual([...bout.answers[0]]);
  }
});

test("a round that was cut short has no result", async () => {
  expect((await play("duel", 1, STARTERS.javascript, { ticks: 3 })).inquest.result).toBeNull();
});

test.each([
  [
    "python",
    (checks) =>
      `def move(game):\n    print([${checks.map(([path, value]) => `${path} == ${value}`)}].count(True))`,
  ],
  [
    "javascript",
    (checks) =>
      `function move(game) { print([${checks.map(([path, value]) => `JSON.stringify(${path}) === JSON.stringify(${value})`)}].filter(Boolean).length); }`,
  ],
])(
  "each line of what a %s program was given is true in that language",
  async (language, sourceOf) => {
    for (const preset of ["duel", "nests", "turf"]) {
      const { inquest } = await play(preset, 1, STARTERS.javascript, { ticks: 9 });
      const position = inquest.positionAt(inquest.askedTickAt(8));
      const checks = listGame(position.game, language).filter(([, value]) => !value.includes("…"));
      const own = await runnerOf(language);
      await own.start(sourceOf(checks), 1);
      expect(checks.length).toBeGreaterThan(15);
      expect((await own.move(position)).printed).toBe(`${checks.length}\n`);
    }
  },
  60_000,
);
