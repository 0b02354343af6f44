// A result knows whether it ranked, and if not, why.
import { beforeEach, describe, expect, test } from "vitest";
import { canStillRank } from "../../../client/room/wording/results.ts";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { LIMITS } from "../../../server/limits.ts";
import { endedMatch } from "../../../server/store/room-write.ts";
import { writeReplay } from "../../../shared/replay/file-format.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { MAX_RANKED_PAUSE_MS } from "../../../shared/rules/ranking.ts";
import { createCluster } from "../../support/nodes.ts";
import { createPit, person } from "../../support/pit.ts";

let pit: ReturnType<typeof createPit>;
beforeEach(() => {
  pit = createPit();
});

/** Gives everyone who has no points some, and ends the match. */
function stopped(room, host, score = 10) {
  pit.ticks(room, 3);
  for (const snake of room.match.game.snakes) snake.score ||= score;
  host.send({ type: "stop" });
  return endedMatch(room.code, pit.ended.at(-1), 0);
}
const recordHolders = ({ records }) => records.map(({ name }) => name).sort();
const resultOf = ({ id, room }) => room.lastMatch.results.find((result) => result.id === id);

test("a person's seat earns a record, under their secret or else their token", () => {
  const room = pit.registry.create({});
  const [ann, bo] = [person("Ann"), { name: "Bo" }].map((fields) => pit.join(room, fields));
  const script = pit.join(room, { name: "Script", bot: true });
  pit.until(room, "playing");
  const match = stopped(room, ann);
  expect(match).toMatchObject({ finished: false, company: "together", results: { length: 6 } });
  expect(match.records.map(({ player }) => player)).toEqual([
    hashSecret(person("Ann").secret),
    hashSecret(bo.token),
  ]);
  expect(resultOf(script).unranked).toBe("not-a-person");
});

test.each([
  [{}, true],
  [{ autoStart: false }, true],
  [{ tickMs: 150 }, true],
  [{ tickMs: 50 }, true],
  [{ tickMs: 110 }, false],
  [{ foodCount: 9 }, false],
  [{ botLevel: "easy" }, false],
])("with the settings %j, ranking is %s", (settings, ranks) => {
  const [room, ann] = pit.playing(1, "arena", settings);
  const match = stopped(room, ann);
  expect(match.company).toBe("alone");
  expect(recordHolders(match)).toEqual(ranks ? ["Player 1"] : []);
  expect(resultOf(ann).unranked).toBe(ranks ? null : "no-board");
});

test("a game with no points has no board", () => {
  const [room, ann] = pit.playing(1, "blockade");
  stopped(room, ann);
  expect(ann.room.lastMatch.board).toBeNull();
});

test("a score of 0 does not rank", () => {
  const [room, ann] = pit.playing(1, "classic");
  expect(stopped(room, ann, 0).records).toEqual([]);
  expect(resultOf(ann).unranked).toBe("no-score");
});

test.each([
  [2000, null],
  [LIMITS.standInGraceMs + 500, "stand-in"],
])("after a stand-in has steered for %i ms, the reason for not ranking is %s", (awayMs, unranked) => {
  const [room, ann, bo] = pit.playing(2);
  bo.send({ type: "away", away: true });
  pit.clock.advance(awayMs);
  expect([ann, bo].map(({ room, id }) => canStillRank(room, id))).toEqual([true, !unranked]);
  bo.send({ type: "away", away: false });
  expect(recordHolders(stopped(room, ann))).toEqual(unranked ? ["Player 1"] : ["Player 1", "Player 2"]);
  expect(resultOf(bo).unranked).toBe(unranked);
});

test("a stand-in's time adds up, also across leaving and coming back", () => {
  const room = pit.registry.create({});
  const ann = pit.join(room, person("Ann"));
  let bo = null;
  for (let count = 0; count < 3; count++) {
    bo?.send({ type: "leave" });
    pit.ticks(room);
    bo = pit.join(room, person("Bo"));
    pit.until(room, "playing");
    pit.ticks(room);
    room.match.game.snakes.find(({ id }) => id === bo.id).score = 10;
    bo.send({ type: "away", away: true });
    pit.clock.advance(2500);
  }
  expect(recordHolders(stopped(room, ann))).toEqual(["Ann"]);
});

test.each([
  [3, { type: "pause", paused: true }, null],
  [4, { type: "pause", paused: true }, "pauses"],
  [4, { type: "away", away: true }, "pauses"],
])("after %i times %j, the reason for not ranking is %s", (pauses, pause, unranked) => {
  const [room, ann] = pit.playing(1);
  for (let count = 0; count < pauses; count++) {
    ann.send(pause);
    pit.until(room, "paused");
    ann.send({ ...pause, paused: false, away: false });
    pit.until(room, "playing");
  }
  expect(ann.room.pauses).toBe(pauses);
  stopped(room, ann);
  expect(resultOf(ann).unranked).toBe(unranked);
});

describe("the length of a pause", () => {
  const pauseFor = (ms, room, ann) => {
    ann.send({ type: "pause", paused: true });
    pit.until(room, "paused");
    pit.clock.advance(ms);
    ann.send({ type: "pause", paused: false });
  };

  test("three of a minute each still rank", () => {
    const [room, ann] = pit.playing(1);
    for (let count = 0; count < 3; count++) {
      pauseFor(MAX_RANKED_PAUSE_MS, room, ann);
      pit.until(room, "playing");
    }
    stopped(room, ann);
    expect(resultOf(ann).unranked).toBe(null);
  });

  test.each([
    [true, "pauses"],
    [false, null],
  ])("after a longer one the match waits to be told again; playing on (%s) gives %s", (playsOn, unranked) => {
    const [room, ann] = pit.playing(1);
    pauseFor(MAX_RANKED_PAUSE_MS + 1, room, ann);
    expect(ann.room).toMatchObject({ phase: "paused", pauses: 4 });
    if (playsOn) {
      ann.send({ type: "pause", paused: false });
      pit.until(room, "playing");
    }
    room.match.game.snakes.find(({ id }) => id === ann.id).score = 40;
    ann.send({ type: "stop" });
    expect(pit.ended.at(-1).finishers.find(({ id }) => id === ann.id).unranked).toBe(unranked);
  });

  test("pausing again in the countdown gains no time", () => {
    const [room, ann] = pit.playing(1);
    pauseFor(40_000, room, ann);
    expect(room.phase).toBe("countdown");
    pauseFor(40_000, room, ann);
    expect(ann.room).toMatchObject({ phase: "paused", pauses: 4 });
  });

  test.each([
    ["a cut counts while the room is stored", true, 4],
    ["an outage that stops the match does not count", false, 0],
  ])("%s", (_, isCut, pauses) => {
    const [room, ann] = pit.playing(1);
    if (isCut) {
      ann.drop();
      pit.until(room, "paused");
    }
    room.close(1006, "restart");
    pit.clock.advance(2 * MAX_RANKED_PAUSE_MS);
    const back = pit.join(pit.restart(room), { token: ann.token });
    pit.clock.advance(500);
    expect(back.room).toMatchObject({ pauses, phase: isCut ? "paused" : "countdown" });
  });
});

test.each([
  ["a daily attempt", 4, { kind: "daily", day: "1970-01-01", late: false }],
  ["a solo game", 4, null],
])(
  "%s that is left in the pause too many still ranks, also if someone watches on",
  (_, pauses, challenge) => {
    for (const isWatched of [false, true]) {
      const opened = pit.registry.create({});
      const saved = opened.save();
      opened.close(1000, "");
      const room = pit.registry.open({
        room: { ...saved, info: { ...saved.info, challenge } },
        running: null,
      });
      const ended = [];
      room.events.on("matchEnded", (result) => ended.push(result));
      const ann = pit.join(room, person("Ann"));
      const watcher = isWatched && pit.join(room, { role: "spectator" });
      for (let count = 0; count < pauses; count++) {
        ann.send({ type: "pause", paused: false });
        pit.until(room, "playing");
        ann.send({ type: "pause", paused: true });
        pit.until(room, "paused");
      }
      room.match.game.snakes.find(({ id }) => id === ann.id).score = 40;
      ann.send({ type: "leave" });
      if (watcher && !challenge) {
        pit.until(room, "playing");
        watcher.send({ type: "leave" });
      }
      expect(ended[0].finishers.find(({ id }) => id === ann.id)).toMatchObject({ score: 40, unranked: null });
    }
  },
);

test("one person in two seats is alone", () => {
  const [room, ann] = pit.playing(2, "arena", {}, person("Ann"));
  expect(stopped(room, ann).company).toBe("alone");
});

test("a result names each player's identity, whether or not their score can rank", () => {
  const room = pit.registry.create({ settings: { bots: 1, foodCount: 9 } });
  const [ann, script] = [person("Ann"), { ...person("Script"), bot: true }].map((fields) =>
    pit.join(room, fields),
  );
  pit.until(room, "playing");
  stopped(room, ann);
  const identityOf = (id) => pit.ended[0].finishers.find((each) => each.id === id).identity;
  expect(identityOf(ann.id)).toBe(hashSecret(person("Ann").secret));
  expect(identityOf(script.id)).toBe(hashSecret(person("Script").secret));
  expect(identityOf("b1")).toBeNull();
});

test("someone who leaves keeps their score, and the result names the board for playing together", () => {
  const [room, ann, bo] = pit.playing(2);
  room.match.game.snakes.find(({ id }) => id === bo.id).score = 500;
  bo.send({ type: "leave" });
  const match = stopped(room, ann);
  expect(match.results[0]).toMatchObject({ name: "Player 2", score: 500 });
  expect(recordHolders(match)).toEqual(["Player 1", "Player 2"]);
  expect(ann.room.lastMatch.board).toEqual({ preset: "arena", tickMs: 120, company: "together" });
});

test("a program is marked in the standings", () => {
  const [room, script] = pit.playing(1, "arena", { roundMs: 1000, bots: 0 }, { bot: true });
  pit.until(room, "results");
  expect(script.room.standings).toMatchObject([{ id: script.id, bot: true }]);
});

test.each(["secret", "token"])("a program that takes over a person's seat by its %s is marked", (key) => {
  const [room, ann] = pit.playing(1, "arena", {}, person("Ann"));
  ann.drop();
  const script = pit.join(room, { [key]: { ...person("Ann"), token: ann.token }[key], bot: true });
  stopped(room, script);
  expect(resultOf(script)).toMatchObject({ id: ann.id, bot: true, unranked: "not-a-person" });
});

test("a replay's result is the stored one when the leader has left, and any tick can be sought after a return", () => {
  const room = pit.registry.create({ settings: { bots: 0, foodCount: 900, roundMs: 20_000, edges: "wrap" } });
  const [ann, bo] = ["Ann", "Bo"].map((name) => pit.join(room, person(name)));
  pit.clock.advanceUntil(() => bo.snake?.score >= 50);
  ann.send({ type: "role", role: "spectator" });
  bo.send({ type: "role", role: "spectator" });
  pit.ticks(room, 100);
  bo.send({ type: "role", role: "player" });
  pit.clock.advanceUntil(() => room.match.game.elapsedMs > 19_000);
  const { score } = bo.snake;
  ann.send({ type: "role", role: "player" });
  bo.send({ type: "leave" });
  pit.until(room, "results");

  const stored = endedMatch(room.code, pit.ended[0], 0);
  const playback = new Playback(readReplay(writeReplay(stored)));
  expect(score).toBeGreaterThan(ann.snake.score);
  expect(stored.results).toContainEqual({ name: "Bo", score, bot: false, won: false, place: 2, left: true });
  expect(playback.results()).toMatchObject(stored.results);

  // Going backwards, each tick is played from a bookmark.
  const ticks = Array.from({ length: playback.lastTick }, (_, index) => index + 1);
  const scoresAt = (tick) => playback.snapshotAt(tick).snakes.map((snake) => snake.score);
  expect(ticks.toReversed().map(scoresAt).reverse()).toEqual(ticks.map(scoresAt));
});

test("someone who reloads after dying is told how long their snake was", () => {
  const [room, ann] = pit.playing(1, "garden", { foodCount: 0 });
  pit.until(room, "results");
  ann.drop();
  expect(pit.join(room, { token: ann.token }).last("welcome").length).toBe(4);
});

test("a match ends once, and one that never left its countdown is not stored", () => {
  const [room, ann] = pit.playing(1, "arena", { roundMs: 1000 });
  pit.until(room, "results");
  for (const type of ["stop", "start", "stop"]) ann.send({ type });
  expect(pit.ended).toMatchObject([{ finished: true, id: ann.room.lastMatch.id }]);
});

test("a saved result has each player's best and its place, and equal scores share one", async () => {
  const cluster = await createCluster();
  const node = await cluster.addNode();
  const room = await node.create({ settings: { autoStart: false } });
  const peers = [person("Ann"), person("Bo")].map((fields) => node.join(room, fields));
  async function play(scores) {
    peers[0].send({ type: "start" });
    await cluster.until(() => room.phase === "playing");
    for (const [index, { id }] of peers.entries())
      room.match.game.snakes.find((snake) => snake.id === id).score = scores[index];
    peers[0].send({ type: "stop" });
    await cluster.until(() => peers[0].room.lastMatch.saved);
    return peers.map((peer) => resultOf(peer).best);
  }
  expect((await play([50, 50])).map(({ rank }) => rank)).toEqual([1, 1]);
  expect(await play([20, 80])).toEqual([
    { score: 50, rank: 2, isNew: false },
    { score: 80, rank: 1, isNew: true },
  ]);
  expect((await play([50, 10]))[0]).toEqual({ score: 50, rank: 2, isNew: false });
});
