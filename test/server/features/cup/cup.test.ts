import { describe, expect, test } from "vitest";
import { describeGameOutcome } from "../../../../client/features/cup/outcome.ts";
import { csvOf } from "../../../../server/features/cup/csv.ts";
import { CUP_LIMITS, topTwo } from "../../../../server/features/cup/cup.ts";
import { scoreFinal, tableOf, winsIn } from "../../../../server/features/cup/table.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { isRanked } from "../../../../shared/rules/ranking.ts";
import { SHORT, startCup } from "./night.ts";

describe("a host's list", () => {
  test("is played exactly, by itself, with later games counting for more", () => {
    const { cup, play, points, pit, room } = startCup(3, { games: [SHORT, SHORT, SHORT] });
    expect(cup()).toMatchObject({ game: 1, games: 3, stage: "card", champion: null });
    play(3, 2, 1);
    expect(points()).toEqual([
      ["p1", 100],
      ["p2", 55],
      ["p3", 10],
    ]);
    expect(cup().options).toEqual([]);
    play(1, 3, 2);
    play(1, 2, 3);
    expect(points()).toEqual([
      ["p2", 55 + 150 + 110],
      ["p3", 10 + 83 + 200],
      ["p1", 100 + 15 + 20],
    ]);
    expect(cup()).toMatchObject({ game: 3, stage: "ceremony", champion: "p2" });
    expect(pit.ended.map(({ spec }) => spec.settings.roundMs)).toEqual([2000, 2000, 2000]);
    expect(room.describe().champions).toMatchObject([{ name: "Player 2", cupId: cup().id }]);
  });

  test.each([
    ["A draw", SHORT],
    ["No winner", { preset: "horde", settings: { roundMs: 2000 } }],
  ])("says of a game that nobody won: %s, and counts no win", (heading, game) => {
    const { cup, play, control, pit } = startCup(3, { games: [game, game] });
    play(0, 0, 0);
    expect(describeGameOutcome(cup().latest, cup().table, "p1")).toBe(heading);
    control("end");
    expect(winsIn(pit.cups[0].games, "p1")).toBe(0);
  });

  test("seats 30 people in a game for two, on a board to suit them", () => {
    const { until, room } = startCup(30, { games: [{ preset: "duel" }] });
    until("playing");
    expect(room.match.game.snakes).toHaveLength(30);
    expect(room.match.game.settings.width).toBeGreaterThan(30);
  });

  test("gives an odd number of people even teams in Nests, and each their own land in Turf", () => {
    const { until, play, room } = startCup(5, { games: [{ preset: "nests" }, { preset: "turf" }] });
    until("playing");
    const sizeOf = (team, isCounted) =>
      room.match.game.snakes.filter((snake) => snake.team === team && isCounted(snake)).length;
    expect([0, 1].map((team) => sizeOf(team, ({ bot }) => !bot)).sort()).toEqual([2, 3]);
    expect(sizeOf(0, () => true)).toBe(sizeOf(1, () => true));
    play();
    until("playing");
    expect(
      room.match.game.snakes.filter(({ bot, team, score }) => !bot && team === null && score > 0),
    ).toHaveLength(5);
  });

  test("with a game that cannot be played is refused at once", () => {
    const { host, cup } = startCup(2, {
      games: [SHORT, { preset: "arena", settings: { winBy: "last-alive" } }],
    });
    expect(host.last("error").code).toBe("bad-settings");
    expect(cup()).toBeNull();
  });
});

describe("players who are level in everything", () => {
  const places = (cup) => cup().table.map(({ id, place, award }) => [id, place, award?.kind]);

  test("share the cup, its award and the list of champions", () => {
    const { cup, play, room, pit } = startCup(3, { games: [SHORT] });
    play(1, 2, 2);
    expect(places(cup)).toEqual([
      ["p2", 1, "champion"],
      ["p3", 1, "champion"],
      ["p1", 3, "good-sport"],
    ]);
    expect(room.describe().champions.map(({ name }) => name)).toEqual(["Player 2", "Player 3"]);
    expect(csvOf(pit.cups[0])).toMatch(/1,"Player 2".*\s+1,"Player 3".*\s+3,"Player 1"/);
  });

  test("all stay in the list of champions, however many they are, until the next cup", () => {
    const { play, room, host } = startCup(CUP_LIMITS.championsPerRoom + 1, { games: [SHORT] });
    play();
    expect(room.describe().champions).toHaveLength(CUP_LIMITS.championsPerRoom + 1);
    host.send({ type: "cup", games: [SHORT] });
    play(1);
    expect(room.describe().champions).toHaveLength(1);
  });

  test("draw lots for a place in the final", () => {
    const competitors = ["p1", "p2", "p3"].map((id) => ({ id, name: id }));
    const played = [{ results: [{ id: "p3", place: 1, points: 100 }] }];
    const draws = Array.from({ length: 20 }, (_, seed) =>
      topTwo({ seed, competitors, played }, ["p1", "p2", "p3"]),
    );
    expect(new Set(draws.map(({ finalists }) => String(finalists)))).toEqual(new Set(["p3,p1", "p3,p2"]));
    expect(draws.every(({ drewLots }) => drewLots)).toBe(true);
    expect(topTwo({ seed: 0, competitors, played }, ["p1", "p2"]).drewLots).toBe(false);
  });

  test("both win a final that ends in a dead heat", () => {
    const both = ["p1", "p2"];
    const table = tableOf(
      both.map((id) => ({ id, name: id })),
      [],
    );
    const { results } = scoreFinal(
      table,
      both.map((id) => ({ id, place: 1, points: 55 })),
      both,
    );
    expect(results).toMatchObject(both.map((id) => ({ id, place: 1, points: 200 })));
  });
});

describe("a leader who is thrown out", () => {
  const kick = ({ host }) => host.send({ type: "kick", id: "p2" });
  const ban = ({ room }) => room.expel(room.players[1], new Refusal("banned", "You are banned."));

  test.each([
    ["kicked", kick],
    ["banned", ban],
  ])("is out of the running when %s, also after a restart", (_, throwOut) => {
    const night = startCup(3, { games: [SHORT, SHORT] });
    night.play(1, 3, 2);
    throwOut(night);
    expect(describeGameOutcome(night.cup().latest, night.cup().table)).toMatch(/^.?A removed player.? wins$/);
    night.room = night.pit.restart(night.room);
    night.arrive("Player 1").send({ type: "cup-control", action: "end" });
    expect(night.points().map(([id]) => id)).toEqual(["p3", "p1"]);
    expect(night.room.describe().champions).toMatchObject([{ name: "Player 3" }]);
  });

  test("has their points again if the host lets them back", () => {
    const night = startCup(2, { games: [SHORT, SHORT] });
    night.play(1, 2);
    kick(night);
    night.host.send({ type: "readmit", id: "p2" });
    night.arrive("Player 2");
    expect(night.points()[0]).toEqual(["p2", 100]);
  });
});

test("a cup's game with a preset's own settings counts for no score board, also after a restart", () => {
  const night = startCup(1, { games: [{ preset: "arena", settings: PRESETS.arena.settings }] });
  night.until("playing");
  expect(isRanked("arena", night.room.setup.settings)).toBe(true);
  expect(night.room.match.spec.board).toBeNull();
  expect(night.pit.restart(night.room).match.spec.board).toBeNull();
});

test("computer snakes fill in for a small group, and take places but no row", () => {
  const { play, cup, pit } = startCup(2, { minutes: 10 });
  play(-1, -2);
  expect(pit.ended[0].finishers).toHaveLength(6);
  expect(cup().table).toMatchObject([
    { id: "p1", points: 28 },
    { id: "p2", points: 10 },
  ]);
});

test("programs that are always ready start nothing, and do not cut the ceremony short", () => {
  const { peers, pit, cup, play } = startCup(2, { games: [SHORT] });
  const allReady = () => {
    for (const peer of peers) peer.send({ type: "ready", ready: true });
  };
  allReady();
  expect(cup().stage).toBe("card");
  play(2, 1);
  allReady();
  pit.clock.advance(120_000);
  expect(cup().stage).toBe("ceremony");
});

test("a match that the server stops is not counted, and waits for the host", () => {
  const { until, room, cup, control, pit } = startCup(2, { games: [SHORT] });
  until("playing");
  pit.until(room, "playing");
  room.stopMatch(new Refusal("too-much-work", "Too much."));
  expect(cup()).toMatchObject({ stage: "card", game: 1, paused: true });
  control("resume");
  until("ceremony");
  expect(pit.cups[0].games).toHaveLength(1);
});
