import { describe, expect, test } from "vitest";
import { describeGameOutcome, explainFinal } from "../../../../client/features/cup/outcome.ts";
import { CATALOGUE, FINAL } from "../../../../server/features/cup/catalogue.ts";
import { csvOf } from "../../../../server/features/cup/csv.ts";
import { CUP_LIMITS, topTwo } from "../../../../server/features/cup/cup.ts";
import { exactSettingsFor, pickOptions, settingsFor } from "../../../../server/features/cup/programme.ts";
import { scoreFinal, tableOf, winsIn } from "../../../../server/features/cup/table.ts";
import { LIMITS } from "../../../../server/limits.ts";
import { BREAK_MS, typicalListMinutes } from "../../../../shared/features/cup/timing.ts";
import { DELTA_FORMAT } from "../../../../shared/protocol/constants.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { isRanked } from "../../../../shared/rules/ranking.ts";
import { faultsOfCup, playCup } from "../../../support/cups.ts";
import { createPit, OPEN_FIELD, person } from "../../../support/pit.ts";
import { isQuick } from "../../../support/quick.ts";

const SHORT = { preset: "arena", settings: { ...OPEN_FIELD, remains: false, roundMs: 2000 } };

/** A room in which the first of these people has just started a cup. */
function startCup(count, request, fields = {}) {
  const pit = createPit();
  const night = { pit, room: pit.registry.create({ preset: "teams" }) };
  const arrive = (name) =>
    pit.join(night.room, { ...person(name), ...fields, stream: "deltas", deltaFormat: DELTA_FORMAT });
  const peers = Array.from({ length: count }, (_, index) => arrive(`Player ${index + 1}`));
  const [host] = peers;
  host.send({ type: "cup", ...request });
  const cup = () => night.room.describe().cup;
  // Describing a cup works out its whole table, so this looks only ten times a second.
  const untilStage = (fits) => pit.clock.advanceUntil(() => fits(cup().stage), 600_000, 100);
  const until = (wanted) => untilStage((stage) => stage === wanted);
  return Object.assign(night, {
    peers,
    host,
    cup,
    until,
    arrive,
    control: (action) => host.send({ type: "cup-control", action }),
    points: () => cup().table.map(({ id, points }) => [id, points]),
    /** Plays the next game such that it ends with these scores, in the order of the peers. */
    play(...scores) {
      until("playing");
      const { game } = night.room.match;
      for (const snake of game.snakes)
        snake.score = 1000 * (scores[peers.findIndex(({ id }) => id === snake.id)] ?? 0);
      game.elapsedMs = game.settings.roundMs;
      untilStage((stage) => stage !== "playing");
    },
  });
}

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

test("computer snakes fill in for a small group, and take places but no row", () => {
  const { play, cup, pit } = startCup(2, { minutes: 10 });
  play(-1, -2);
  expect(pit.ended[0].finishers).toHaveLength(6);
  expect(cup().table).toMatchObject([
    { id: "p1", points: 28 },
    { id: "p2", points: 10 },
  ]);
});

test("the next game is the one with the most votes, from players and spectators, who may change their minds", () => {
  const { play, cup, peers, until, pit, room } = startCup(2, { minutes: 10 });
  const watcher = pit.join(room, { role: "spectator" });
  play(1, 2);
  const { options } = cup();
  expect(new Set(options.map(({ preset }) => preset)).size).toBe(3);
  for (const [peer, option] of [
    [peers[0], 0],
    [peers[1], 1],
    [peers[1], 2],
    [watcher, 2],
    [watcher, 3],
  ])
    peer.send({ type: "vote", option });
  expect(cup().options.map(({ voters }) => voters)).toEqual([["p1"], [], ["p2", "p3"]]);
  expect(watcher.last("error").code).toBe("not-allowed");
  until("card");
  expect(cup().current.title).toBe(options[2].title);
});

describe("the final", () => {
  function beforeFinal() {
    const night = startCup(4, { minutes: 2 });
    night.play(1, 4, 3, 2);
    night.until("card");
    return night;
  }

  test("is between the top two, while the others keep their seats, and its winner takes the cup", () => {
    const { cup, until, room, peers } = beforeFinal();
    expect(cup()).toMatchObject({ game: 2, games: 2, finalists: ["p2", "p3"] });
    until("playing");
    expect(room.match.game.snakes.map(({ id }) => id)).toEqual(["p2", "p3"]);
    expect(room.players).toHaveLength(4);
    peers[1].send({ type: "leave" });
    until("ceremony");
    expect(cup().champion).toBe("p3");
    expect(
      cup()
        .table.map(({ award }) => award.kind)
        .slice(0, 2),
    ).toEqual(["champion", "runner-up"]);
  });

  test("is announced with its two players at the table before it", () => {
    const { play, cup } = startCup(4, { minutes: 2 });
    expect(cup().nextFinalists).toBeNull();
    play(1, 4, 3, 2);
    expect(cup()).toMatchObject({ stage: "table", nextFinalists: ["p2", "p3"], finalists: [] });
  });

  test("waits for a finalist who is away, and starts when they are back", () => {
    const { cup, peers, pit, arrive } = beforeFinal();
    peers[1].drop();
    pit.clock.advance(CUP_LIMITS.waitMs.finalist - 1000);
    expect(cup()).toMatchObject({ stage: "card", waitingFor: "finalist", finalists: ["p2", "p3"] });
    arrive("Player 2");
    expect(cup()).toMatchObject({ waitingFor: null, nextInMs: BREAK_MS.card, finalists: ["p2", "p3"] });
  });

  test.each([
    ["the wait is over", ({ pit }) => pit.clock.advance(CUP_LIMITS.waitMs.finalist)],
    ["the host stops waiting", ({ control }) => control("go-on")],
  ])("shows its card with the next in the table when %s", (_, endWait) => {
    const night = beforeFinal();
    night.peers[1].drop();
    endWait(night);
    expect(night.cup()).toMatchObject({ stage: "card", nextInMs: BREAK_MS.card, finalists: ["p3", "p4"] });
  });

  test("cannot be put off by a finalist who keeps coming and going", () => {
    const { cup, peers, pit } = beforeFinal();
    for (let second = 0; second < 30 && cup().stage === "card"; second++) {
      peers[1].send({ type: "away", away: second % 2 === 0 });
      pit.clock.advance(1000);
    }
    expect(cup().stage).toBe("playing");
  });

  test.each([
    ["cannot be won by a stand-in", LIMITS.standInGraceMs + 1000, "p3", "p2"],
    ["is not lost by dropping out in its last second", 1000, "p2", undefined],
  ])("%s", (_, awayMs, champion, forfeitedBy) => {
    const { cup, peers, until, room, pit } = beforeFinal();
    until("playing");
    pit.until(room, "playing");
    const { game } = room.match;
    // Stand-ins keep both alive meanwhile.
    peers[1].drop();
    peers[2].send({ type: "away", away: true });
    pit.clock.advance(awayMs);
    peers[2].send({ type: "away", away: false });
    game.snakes.find(({ id }) => id === "p2").wins = 9;
    game.elapsedMs = game.settings.roundMs;
    until("ceremony");
    expect(pit.ended.at(-1).finishers[0].id).toBe("p2");
    expect([cup().champion, cup().latest.forfeitedBy]).toEqual([champion, forfeitedBy]);
  });

  test("gives two finalists of one colour a colour each, alike on the card and the board", () => {
    const { cup, play, until, room, pit } = startCup(2, { minutes: 2 }, { colour: "green" });
    const watcher = pit.join(room, { role: "spectator" });
    play(1, 2);
    until("playing");
    const colours = (rows) => Object.fromEntries(rows.map(({ id, colour }) => [id, colour]));
    expect(colours(cup().table)).toEqual({ p2: "green", p1: "orange" });
    expect(colours(watcher.snapshot.snakes)).toEqual(colours(cup().table));
  });

  test("goes to the next in the table when a finalist leaves before it", () => {
    const { cup, peers } = beforeFinal();
    peers[1].send({ type: "leave" });
    expect(cup().finalists).toEqual(["p3", "p4"]);
  });

  test("stays between the two after a restart", () => {
    const night = beforeFinal();
    night.until("playing");
    night.pit.until(night.room, "playing");
    night.room = night.pit.restart(night.room);
    for (const { token } of night.peers) night.pit.join(night.room, { token });
    night.until("ceremony");
    expect(
      night.pit.ended
        .at(-1)
        .finishers.map(({ id }) => id)
        .sort(),
    ).toEqual(["p2", "p3"]);
  });

  test("is not played by one person alone, who takes the cup", () => {
    const { play, until, cup } = startCup(1, { minutes: 2 });
    play(1);
    until("ceremony");
    expect(cup().champion).toBe("p1");
  });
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

describe("when a party's big screen closes", () => {
  function closed(fields = { controller: true }) {
    const night = startCup(2, { games: [SHORT, SHORT, SHORT] }, fields);
    const openScreen = () => night.pit.join(night.room, { role: "spectator", screen: true });
    const screen = openScreen();
    night.until("playing");
    screen.drop();
    night.until("table");
    return Object.assign(night, { openScreen });
  }

  test("the cup waits after the game, and goes on when a screen is back", () => {
    const { cup, pit, openScreen } = closed();
    pit.clock.advance(CUP_LIMITS.waitMs.screen - 1000);
    expect(cup()).toMatchObject({ stage: "table", game: 1, waitingFor: "screen" });
    openScreen();
    expect(cup()).toMatchObject({ waitingFor: null, nextInMs: BREAK_MS.table });
  });

  test("the cup waits only once for a screen that stays away", () => {
    const { cup, until, play } = closed();
    until("card");
    play(1, 2);
    expect(cup()).toMatchObject({ stage: "table", game: 2, waitingFor: null });
  });

  test("the host can stop waiting", () => {
    const { cup, control } = closed();
    control("go-on");
    expect(cup()).toMatchObject({ stage: "card", game: 2, waitingFor: null });
  });

  test("players who have boards of their own do not wait", () => {
    expect(closed({}).cup().waitingFor).toBeNull();
  });
});

test("someone who stops steering is marked as idle until they take a seat again", () => {
  const endless = { preset: "arena", settings: OPEN_FIELD };
  const { pit, room, peers, until } = startCup(2, { games: [endless] });
  until("playing");
  peers[0].send({ type: "role", role: "spectator" });
  pit.clock.advance(LIMITS.idleBenchMs + 5000);
  expect(room.describe().spectators.map(({ idle }) => idle)).toEqual([undefined, true]);
  peers[1].send({ type: "role", role: "player" });
  expect(room.describe().players[0]).not.toHaveProperty("idle");
});

test("the estimate for a host's list is what its games take", () => {
  const list = ["arena", "frenzy"] as const;
  const { pit, peers, cup } = startCup(2, {
    games: list.map((preset) => ({ preset, settings: { bots: 0 } })),
  });
  while (cup().stage !== "ceremony") {
    for (const peer of peers) peer.send({ type: "turn", direction: "up" });
    pit.clock.advance(5000);
  }
  expect(typicalListMinutes(list)).toBe(Math.round(pit.clock.now() / 60_000));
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

test("someone who leaves and comes back has their row, and a latecomer gets one", () => {
  const { play, peers, arrive, points } = startCup(2, { games: [SHORT, SHORT] });
  play(1, 2);
  peers[1].send({ type: "leave" });
  peers[1] = arrive("Player 2");
  peers.push(arrive("Late"));
  play(1, 2, 3);
  expect(points()).toEqual([
    ["p2", 100 + 83],
    ["p3", 150],
    ["p1", 10 + 15],
  ]);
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

describe("a cup that everyone leaves", () => {
  function abandoned(forMs) {
    const night = startCup(2, { games: [SHORT, SHORT] });
    night.play(1, 2);
    night.until("playing");
    for (const peer of night.peers) peer.send({ type: "leave" });
    night.pit.clock.advance(forMs);
    night.room = night.pit.restart(night.room);
    night.arrive("Player 1");
    return night;
  }

  test("waits, and plays the lost game when someone is back", () => {
    expect(abandoned(600_000).cup()).toMatchObject({ stage: "card", game: 2, nextInMs: BREAK_MS.card });
  });

  test("has gone to its leader by next week", () => {
    const { room } = abandoned(7 * 24 * 3_600_000);
    expect(room.describe()).toMatchObject({ cup: null, champions: [{ name: "Player 2" }], preset: "teams" });
  });
});

describe("the programme", () => {
  test.each([1, 2, 6, 32])("has a seat for %i people in every game, and no long round to watch", (people) => {
    const occasion = { people, playMs: 100_000, choices: {} };
    for (const settings of [
      ...CATALOGUE.map((game) => settingsFor(game, occasion)),
      exactSettingsFor(FINAL, occasion),
    ]) {
      expect(settings).toMatchObject({ maxPlayers: 32, growsWithPlayers: true });
      expect(settings.roundMs).toBeLessThanOrEqual(settings.lives === null ? 100_000 : 45_000);
    }
  });

  test.each([2, 6, 30])(
    "offers %i people three games every time, and repeats none in the first six",
    (people) => {
      for (let seed = 0; seed < 20; seed++) {
        const played = [CATALOGUE[0]];
        while (played.length < 18) {
          const options = pickOptions(played, people, played.length === 17, seed + played.length);
          expect(options).toHaveLength(3);
          played.push(options[0]);
        }
        expect(new Set(played.slice(0, 6)).size).toBe(6);
      }
    },
  );
});

test.each(isQuick ? [2] : [2, 6, 30])(
  "a cup of %i, with comings, goings and restarts, ends soundly and on time",
  (people) => {
    const cup = playCup(people, people, 10);
    expect(faultsOfCup(cup)).toEqual([]);
    expect(Math.abs(cup.tookMs / 600_000 - 1)).toBeLessThan(0.15);
  },
);

test("a drawn final is called a draw, and the ceremony says why it has a champion", () => {
  const { cup, play, until, room, pit } = startCup(2, { minutes: 1 });
  while (!cup().nextFinalists) play(2, 1);
  until("playing");
  pit.until(room, "playing");
  // Both go out in the same tick, which is the third draw in a row.
  room.match.game.drawsInARow = 2;
  for (const snake of room.match.game.snakes) snake.lives = 0;
  until("ceremony");
  expect(cup()).toMatchObject({ champion: "p1", latest: { isFinal: true, noWinner: "draw" } });
  expect(explainFinal(cup().latest, cup().table)).toMatch(/was a draw/);
});
