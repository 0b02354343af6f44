// One server at a time: what lasts, and what a failing database does.
import { beforeEach, describe, expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { LIMITS } from "../../../server/limits.ts";
import { STORE_LIMITS } from "../../../server/store/limits.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { MAPS } from "../../../shared/rules/maps.ts";
import { createCluster } from "../../support/nodes.ts";
import { OPEN_FIELD } from "../../support/pit.ts";
import { boardQuery, DAY } from "../../support/records.ts";

const ANN = { name: "Ann", secret: "ann's own long secret" };
const SHORT = { settings: { roundMs: 1000 } };

let cluster: Awaited<ReturnType<typeof createCluster>>;
let server: Awaited<ReturnType<typeof cluster.addNode>>;
beforeEach(async () => {
  cluster = await createCluster();
  server = await cluster.addNode();
});

async function restart(afterMs = 0) {
  await server.stop();
  cluster.skip(afterMs);
  server = await cluster.addNode();
}

async function killAndReopen(code) {
  server.freeze();
  await cluster.query("retire", "all");
  server = await cluster.addNode();
  return server.directory.reach(code);
}

describe("a lasting room", () => {
  test("opens a month later with its settings, map and standings, still locked", async () => {
    const room = await server.create({ name: "Den", settings: { map: MAPS["Short walls"], roundMs: 1000 } });
    const ann = server.join(room, ANN);
    ann.send({ type: "configure", locked: true });
    await cluster.until(() => room.phase === "results");
    const { settings, standings } = ann.room;
    ann.drop();
    await cluster.pass(LIMITS.emptyRoomMs + 1000);
    expect([server.registry.rooms, server.node.writer.pending.size]).toEqual([[], 0]);

    await restart(31 * DAY);
    expect(await server.directory.describe(room.code)).toMatchObject({
      name: "Den",
      settings,
      standings,
      locked: true,
      players: [],
    });
    const reopened = await server.directory.reach(room.code);
    expect(server.join(reopened, { name: "Eve" }).last("error").code).toBe("room-locked");
    expect(server.join(reopened, ANN).room.players).toMatchObject([{ name: "Ann", host: true }]);
  });

  test("gives a row of its standings back to the secret, never to the name", async () => {
    const room = await server.create(SHORT);
    const ann = server.join(room, ANN);
    await cluster.until(() => room.phase === "results");
    ann.send({ type: "leave" });
    await restart();

    const reopened = await server.directory.reach(room.code);
    const [impostor, back] = [{ name: "Ann" }, { ...ANN, name: "Annie" }].map((fields) =>
      server.join(reopened, fields),
    );
    await cluster.until(() => reopened.phase === "results");
    const matchesOf = (peer) => back.room.standings.find(({ id }) => id === peer.id).matches;
    expect([matchesOf(impostor), matchesOf(back)]).toEqual([1, 2]);
  });

  test("knows its host token after a restart, and no secret is stored", async () => {
    const { code, hostToken } = await server.directory.create({}, null);
    const ann = server.join({ code }, ANN);
    await restart();
    const stored = JSON.stringify(await cluster.database.db.selectFrom("rooms").selectAll().execute());
    for (const secret of [hostToken, ann.token, ANN.secret])
      expect([stored.includes(secret), stored.includes(hashSecret(secret))]).toEqual([false, true]);
    const room = await server.directory.reach(code);
    expect(server.join(room, { role: "spectator", hostToken }).room.spectators).toMatchObject([
      { host: true },
    ]);
  });

  test("open rooms are bounded, and stored ones wait their turn", async () => {
    const { code } = await server.create();
    await restart();
    await Promise.all(Array.from({ length: LIMITS.rooms }, () => server.create()));
    await expect(server.create()).rejects.toThrow(/as many rooms/);
    await expect(server.directory.describe(code)).rejects.toThrow(/as many rooms/);
  });
});

describe("a running match", () => {
  async function twoPlaying(settings = {}) {
    const room = await server.create({ settings: { roundMs: 20_000, ...settings } });
    const peers = [ANN, { name: "Bo" }].map((fields) => server.join(room, fields));
    await cluster.pass(10_020);
    return [room, ...peers];
  }
  const board = ({ snakes, food, elapsedMs }) => ({
    snakes: snakes.map((snake) => ({ ...snake, standIn: null })),
    food,
    elapsedMs,
  });

  test("goes on after a stop with nothing lost, once all are back and have had a countdown", async () => {
    const [{ code }, ann, bo] = await twoPlaying();
    await restart();
    expect(ann.closed).toBe(1001);

    const room = await server.directory.reach(code);
    const annBack = server.join(room, { token: ann.token });
    await cluster.pass(LIMITS.regroupMs - 500);
    expect([annBack.id, annBack.snapshot.phase, board(annBack.snapshot)]).toEqual([
      ann.id,
      "paused",
      board(ann.snapshot),
    ]);
    expect(annBack.snapshot.tick).toBeGreaterThan(ann.snapshot.tick);
    server.join(room, { token: bo.token });
    expect(room.phase).toBe("countdown");

    await cluster.until(() => annBack.room.lastMatch?.saved);
    const [match, ...others] = await server.matches(code);
    const playback = new Playback(readReplay(await server.replay(match.id)));
    playback.survey();
    const scores = (rows) => rows.map(({ name, score }) => `${name} ${score}`).sort();
    expect([others, scores(match.results), scores(playback.results())]).toEqual([
      [],
      scores(annBack.snapshot.snakes),
      scores(match.results),
    ]);
  });

  test.each([0, 250, 500, 750, 950])("loses at most a second to a kill, %i ms later", async (laterMs) => {
    const [{ code }, ann] = await twoPlaying();
    await cluster.pass(laterMs);
    const room = await killAndReopen(code);
    const back = server.join(room, { token: ann.token });
    expect(ann.snapshot.elapsedMs - back.snapshot.elapsedMs).toBeLessThanOrEqual(1000 + back.snapshot.tickMs);
    await cluster.pass(LIMITS.regroupMs);
    expect(room.phase).toBe("countdown");
  });

  const storedState = async () =>
    JSON.parse(
      (await cluster.database.db.selectFrom("checkpoints").select("state").executeTakeFirst()).state,
    );

  test("has its whole state stored every ten seconds, and only its log in between", async () => {
    await twoPlaying({ roundMs: 60_000 });
    const states = new Set();
    for (let second = 0; second < 30; second++) {
      await cluster.pass(1000);
      states.add((await storedState()).tick);
    }
    expect(states.size).toBeGreaterThanOrEqual(3);
    expect(states.size).toBeLessThanOrEqual(4);
  });

  test.each([30, 100, 400])("of %i ms ticks is worked out from its log after a kill", async (tickMs) => {
    const [{ code }, ann] = await twoPlaying({ tickMs, foodCount: 200 });
    const state = await storedState();
    const room = await killAndReopen(code);
    const back = server.join(room, { token: ann.token });
    const seen = ann.all("snapshot").findLast(({ elapsedMs }) => elapsedMs === back.snapshot.elapsedMs);
    expect(back.snapshot.elapsedMs).toBeGreaterThan(state.game.elapsedMs + 5000);
    expect(board(back.snapshot)).toEqual(board(seen));
    expect(back.snapshot.tick).toBeGreaterThan(seen.tick);
  });

  test("remembers through a kill that a stand-in has steered", async () => {
    const [{ code, match }, ann, bo] = await twoPlaying({ roundMs: 180_000 });
    for (const snake of match.game.snakes) snake.score += 10;
    bo.drop();
    await cluster.pass(LIMITS.standInGraceMs + 4000);
    expect((await storedState()).cast.standInMs[0][1]).toBeGreaterThan(LIMITS.standInGraceMs);
    const room = await killAndReopen(code);
    server.join(room, { token: ann.token }).send({ type: "stop" });
    const query = {
      ...boardQuery({ preset: "arena", tickMs: ann.snapshot.tickMs }),
      companies: ["together"],
    };
    expect(
      (await server.node.store.queryAfterMatches("readScores", { ...query, now: Date.now() })).scores.map(
        ({ name }) => name,
      ),
    ).toEqual(["Ann"]);
  });

  test("keeps the score of someone who left during a pause, and a stop right after it keeps it saved", async () => {
    const [room, ann, bo] = await twoPlaying();
    room.match.game.snakes.find(({ id }) => id === ann.id).score = 500;
    ann.drop();
    await cluster.pass(1000);
    bo.drop();
    await cluster.until(() => room.members.all.length === 1);
    await restart();
    const back = server.join(await server.directory.reach(room.code), { token: bo.token });
    back.send({ type: "stop" });
    await restart();
    expect((await server.matches(room.code))[0].results[0]).toMatchObject({
      name: "Ann",
      score: 500,
    });
    expect((await server.directory.describe(room.code)).lastMatch.saved).toBe(true);
  });

  test("that nobody came back to for hours is stored as unfinished, and its room starts afresh", async () => {
    const [{ code }] = await twoPlaying();
    await restart(STORE_LIMITS.staleCheckpointMs + 1000);
    expect(await server.directory.describe(code)).toMatchObject({ phase: "lobby", players: [] });
    expect(await server.matches(code)).toMatchObject([{ finished: false }]);
  });

  test("whose checkpoint cannot be read costs the match and not the room", async () => {
    const [{ code }] = await twoPlaying();
    await restart();
    await cluster.database.db.updateTable("checkpoints").set({ state: "{}" }).execute();
    expect(await server.directory.describe(code)).toMatchObject({ phase: "lobby" });
    const aside = cluster.database.db.selectFrom("set_aside").select("source").orderBy("source");
    expect(await aside.execute()).toEqual([{ source: "checkpoints" }, { source: "log_parts" }]);
  });
});

describe("a failing database", () => {
  test.each(["down", "loses answers"])(
    "that is %s stops no game, and each result is stored once afterwards",
    async (fault) => {
      const old = await server.create({ settings: { ...OPEN_FIELD, roundMs: 1000 } });
      server.fault = fault;
      const made = await server.create(SHORT);
      const peers = [old, made].map((room) => server.join(room, ANN));
      await cluster.pass(5000);
      peers[0].send({ type: "start" });
      await cluster.pass(15_000);
      for (const peer of peers)
        expect(peer.room).toMatchObject({ phase: "results", lastMatch: { saved: false } });
      expect([server.node.writer.unsavedMatches, server.node.health.problems.length]).toEqual([3, 2]);
      expect(server.logged.map(({ cause }) => cause)).toEqual(
        Array(3).fill(expect.stringMatching(/^connection/)),
      );
      await expect(server.matches(old.code)).rejects.toMatchObject({ code: "unavailable" });

      server.fault = null;
      await cluster.pass(1500);
      for (const peer of peers) expect(peer.room.lastMatch.saved).toBe(true);
      expect([(await server.matches(old.code)).length, (await server.matches(made.code)).length]).toEqual([
        2, 1,
      ]);
      expect([server.node.writer.queued, server.node.health.problems, server.logged.at(-1).message]).toEqual([
        0,
        [],
        "the database is working again",
      ]);
    },
  );

  test("fills a bounded queue, and what does not fit is logged and never shown as saved", async () => {
    const room = await server.create(SHORT);
    const ann = server.join(room, ANN);
    server.fault = "down";
    const huge = { log: { length: STORE_LIMITS.unsavedBytes }, spec: { settings: {} }, finishers: [] };
    room.events.emit("matchEnded", huge);
    await cluster.until(() => room.phase === "results");
    expect([server.node.writer.unsavedMatches, ann.room.lastMatch.saved]).toEqual([1, false]);
    expect(server.logged).toContainEqual({
      match: ann.room.lastMatch.id,
      message: expect.stringMatching(/will not be saved/),
    });
  });

  test("does not keep a server from stopping, and the log says what was lost", async () => {
    await server.create();
    server.fault = "down";
    await Promise.all([server.stop(), cluster.pass(STORE_LIMITS.lastWriteMs + 100)]);
    expect(server.logged.at(-1)).toMatchObject({ rooms: 1, matches: 0 });
  });
});
