import { describe, expect, test } from "vitest";
import { CUP_LIMITS } from "../../../../server/features/cup/cup.ts";
import { BREAK_MS } from "../../../../shared/features/cup/timing.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { SHORT, startCup } from "./night.ts";

test.each([{}, { minutes: 10, games: [SHORT] }])("a request for a cup with %o is refused", (request) => {
  expect(startCup(1, request).host.last("error").message).toContain("either minutes or games");
});

test("only the host starts and runs a cup", () => {
  const { peers } = startCup(2, { minutes: 10 });
  for (const message of [
    { type: "cup", minutes: 10 },
    { type: "cup-control", action: "end" },
    { type: "stop" },
    { type: "reset-standings" },
  ])
    peers[1].send(message);
  expect(peers[1].all("error").map(({ code }) => code)).toEqual(Array(4).fill("not-host"));
});

describe("the host", () => {
  test("pauses from the end of a game, for as long as they like", () => {
    const { until, control, play, pit, cup } = startCup(2, { games: [SHORT, SHORT] });
    until("playing");
    control("pause");
    play(2, 1);
    pit.clock.advance(2 * CUP_LIMITS.forgottenMs);
    control("resume");
    expect(cup()).toMatchObject({ stage: "table", paused: false, nextInMs: BREAK_MS.table });
  });

  test("skips a game, which then counts for nothing", () => {
    const { until, control, play, points, pit, room } = startCup(2, { games: [SHORT, SHORT] });
    until("playing");
    pit.until(room, "playing");
    control("skip");
    play(1, 2);
    expect(points()).toEqual([
      ["p2", 150],
      ["p1", 15],
    ]);
    expect(pit.cups[0].games.map(({ matchId }) => matchId)).toEqual([null, pit.ended[1].id]);
  });

  test("skips games without making the rest longer", () => {
    const { control, cup, room, until } = startCup(2, { minutes: 10 });
    const usualMs = room.setup.settings.roundMs;
    for (let skips = 0; skips < 3; skips++) control("skip");
    expect(cup()).toMatchObject({ game: 3, latest: { skipped: true } });
    until("playing");
    expect(room.setup.settings.roundMs).toBeLessThanOrEqual(usualMs);
    expect(room.setup.settings.roundMs).toBeGreaterThan(0.75 * usualMs);
  });

  test.each([
    ["skip", { game: 2, stage: "table" }],
    ["go-on", { game: 2, stage: "card" }],
  ])("sends %s twice for one step, and it acts once", (action, after) => {
    const { play, host, cup } = startCup(2, { games: [SHORT, SHORT, SHORT] });
    play(1, 2);
    const message = { type: "cup-control", action, at: { game: 1, stage: "table" } };
    host.send(message);
    host.send(message);
    expect(cup()).toMatchObject(after);
  });

  test("skips the last game twice, and the ceremony stays", () => {
    const { play, host, cup } = startCup(2, { games: [SHORT, SHORT] });
    play(1, 2);
    const message = { type: "cup-control", action: "skip", at: { game: 1, stage: "table" } };
    host.send(message);
    host.send(message);
    expect(cup().stage).toBe("ceremony");
  });

  test("ends a cup early, which goes to its leader, and then gets the room's own game back", () => {
    const { play, until, control, cup, host, room } = startCup(2, { minutes: 20 });
    play(1, 2);
    until("playing");
    control("end");
    expect(cup()).toMatchObject({ stage: "ceremony", champion: "p2" });
    host.send({ type: "stop" });
    expect(room.describe()).toMatchObject({ cup: null, phase: "lobby", settings: PRESETS.teams.settings });
  });

  test("ends a cup before its first result, which leaves no champion", () => {
    const { control, room, pit } = startCup(2, { minutes: 10 });
    control("end");
    expect(room.describe()).toMatchObject({ cup: null, champions: [], preset: "teams" });
    expect(pit.cups).toEqual([]);
  });

  test("may leave, and the cup goes on", () => {
    const { host, until, cup } = startCup(3, { games: [SHORT, SHORT] });
    host.send({ type: "leave" });
    until("ceremony");
    expect(cup().champion).toBe("p2");
  });

  test("resets the standings, and the champions stay", () => {
    const { play, host, room } = startCup(2, { games: [SHORT] });
    play(1, 2);
    expect(room.describe().standings.map(({ id, points }) => [id, points])).toEqual([
      ["p2", 100],
      ["p1", 10],
    ]);
    host.send({ type: "reset-standings" });
    expect(room.describe().standings).toEqual([]);
    expect(room.describe().champions).toHaveLength(1);
  });
});
