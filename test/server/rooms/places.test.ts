// A person, and not a tab, owns a place in a room.
import { beforeEach, describe, expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { DELTA_FORMAT, HATS, SEAT_HOLD_MS } from "../../../shared/protocol/constants.ts";
import { createCluster } from "../../support/nodes.ts";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";

const [ANN, BO] = [person("Ann"), person("Bo")];
const names = (list) => list.map(({ name }) => name);

let pit: ReturnType<typeof createPit>;
beforeEach(() => {
  pit = createPit();
  return () => expect(pit.errors).toEqual([]);
});

function twoPlaying(settings = {}) {
  const room = pit.registry.create({ settings: { ...OPEN_FIELD, ...settings } });
  const [ann, bo] = [pit.join(room, { ...ANN, hostToken: room.hostToken }), pit.join(room, BO)];
  pit.until(room, "playing");
  return { room, ann, bo };
}

function giveScore(room, { id }, score) {
  room.match.game.snakes.find((snake) => snake.id === id).score = score;
}

describe("a secret", () => {
  test("gets back the seat of a closed tab, with its name and score", () => {
    const { room, bo } = twoPlaying();
    giveScore(room, bo, 70);
    bo.drop();
    const back = pit.join(room, BO);
    pit.ticks(room);
    expect(back.snake).toMatchObject({ id: bo.id, name: "Bo", score: 70, standIn: false });
    expect(names(back.room.players)).toEqual(["Ann", "Bo"]);
    expect(back.last("welcome").seatLost).toBe(false);
  });

  test("gets back a seat whose link was cut, though its socket has not closed yet", () => {
    const { room, bo } = twoPlaying();
    bo.send({ type: "probe", id: 1 });
    pit.clock.advance(LIMITS.silenceMs + 200);
    expect(pit.join(room, BO).id).toBe(bo.id);
    expect(bo.closed).toBe(4002);
  });

  test.each([
    ["was cut before its welcome came", 0, () => {}],
    ["died while hidden", LIMITS.heartbeatMs, (tab) => tab.send({ type: "away", away: true })],
  ])("gets back the seat of a tab that %s, once a ping has gone unanswered", (_, nextPingMs, change) => {
    const [room] = pit.playing(1, "arena", OPEN_FIELD);
    const bo = pit.connect(room);
    bo.answersPings = nextPingMs > 0;
    bo.send({ type: "join", protocol: 1, ...BO });
    change(bo);
    bo.answersPings = false;
    pit.clock.advance(nextPingMs + LIMITS.lagMs);
    expect(pit.join(room, BO).id).toBe(bo.id);
  });

  test.each([
    ["open", () => {}],
    ["hidden", (tab) => tab.send({ type: "away", away: true })],
  ])("makes a second player while the first tab is %s", (_, change) => {
    const { room, bo } = twoPlaying();
    change(bo);
    pit.clock.advance(LIMITS.heartbeatMs + LIMITS.lagMs);
    const second = pit.join(room, BO);
    expect(names(second.room.players)).toEqual(["Ann", "Bo", "Bo 2"]);
    expect(bo.closed).toBeNull();
  });

  test("gets back a seat after a restart", async () => {
    const cluster = await createCluster();
    const first = await cluster.addNode();
    const { code } = await first.create();
    const [, bo] = [ANN, BO].map((fields) => first.join({ code }, fields));
    await cluster.pass(3000);
    await first.stop();
    const second = await cluster.addNode();
    const back = second.join(await second.directory.reach(code), BO);
    expect(back.id).toBe(bo.id);
    expect(names(back.room.players)).toEqual(["Ann", "Bo"]);
  });

  test("makes the creator host again after they locked the room and left", () => {
    const { room, ann, bo } = twoPlaying();
    ann.send({ type: "configure", locked: true });
    ann.send({ type: "leave" });
    const back = pit.join(room, ANN);
    expect(back.id).toBe(ann.id);
    expect(names(bo.room.players.filter(({ host }) => host))).toEqual(["Ann"]);
    expect(pit.join(room, person("Cy")).last("error").code).toBe("room-locked");
  });

  test("lets someone whose seat was freed into a locked room, and tells them what happened", () => {
    const { room, ann, bo } = twoPlaying({ lives: null });
    ann.send({ type: "configure", locked: true });
    bo.drop();
    pit.clock.advance(SEAT_HOLD_MS + 10_000);
    const back = pit.join(room, { ...BO, token: bo.token });
    expect(back.last("welcome")).toMatchObject({ playerId: bo.id, role: "player", seatLost: true });
  });

  test("with the old token, gets back the hat, look and team of a seat that was freed", () => {
    const room = pit.registry.create({ settings: { teams: 3, maxPlayers: 6, bots: 0, autoStart: false } });
    pit.join(room, ANN);
    const bo = pit.join(room, BO);
    const chosen = { hat: HATS[0], colour: "pink", team: 2 };
    bo.send({ type: "profile", colour: chosen.colour, team: chosen.team });
    room.update(() => Object.assign(room.members.all[1], { hat: chosen.hat }));
    bo.drop();
    pit.clock.advance(SEAT_HOLD_MS + 10_000);
    const back = pit.join(pit.restart(room), { ...BO, colour: "green", token: bo.token });
    expect(back.last("welcome").seatLost).toBe(true);
    expect(back.last("welcome").room.players.at(-1)).toMatchObject(chosen);
  });

  test("does not open a locked room to someone who was removed", () => {
    const { room, ann, bo } = twoPlaying();
    ann.send({ type: "kick", id: bo.id });
    ann.send({ type: "configure", locked: true });
    pit.clock.advance(LIMITS.kickMs);
    expect(pit.join(room, BO).last("error").code).toBe("room-locked");
  });

  test("is remembered within a bound, and the host's longest", () => {
    const { room, ann, bo } = twoPlaying();
    pit.join(room, person("Keeper"));
    for (const peer of [ann, bo]) peer.send({ type: "leave" });
    for (let count = 0; count < LIMITS.visitorsPerRoom; count++)
      pit.join(room, person(`Guest ${count}`)).send({ type: "leave" });
    expect(room.save().visitors).toHaveLength(LIMITS.visitorsPerRoom);
    expect(pit.join(room, ANN).id).toBe(ann.id);
    expect(pit.join(room, BO).id).not.toBe(bo.id);
  });
});

test.each([
  [
    "watches and plays again",
    { type: "role", role: "spectator" },
    (bo) => bo.send({ type: "role", role: "player" }),
  ],
  ["leaves and comes back", { type: "leave" }, (_, room) => pit.join(room, BO)],
])("someone who %s in one match has one row, with all of the score", (_, goAway, comeBack) => {
  const { room, ann, bo } = twoPlaying({ roundMs: 5000 });
  giveScore(room, bo, 70);
  bo.send(goAway);
  pit.ticks(room, 2);
  comeBack(bo, room);
  pit.ticks(room, 2);
  const snake = room.match.game.snakes.find(({ id }) => id === bo.id);
  expect(snake.score).toBe(70);
  snake.score += 20;
  pit.until(room, "results");
  const rowsOfBo = (rows) => rows.filter(({ name }) => name.startsWith("Bo"));
  expect(rowsOfBo(ann.room.lastMatch.results)).toMatchObject([{ id: bo.id, score: 90 }]);
  expect(rowsOfBo(ann.room.standings)).toMatchObject([{ id: bo.id, matches: 1, wins: 1, score: 90 }]);
});

test("someone who comes back on another team just before a restart keeps their score", () => {
  const [room, , bo, cy] = pit.playing(3, "teams");
  const { team } = cy.snake;
  giveScore(room, cy, 70);
  for (const peer of [bo, cy]) peer.send({ type: "role", role: "spectator" });
  cy.send({ type: "role", role: "player" });
  const back = pit.join(pit.restart(room), { token: cy.token });
  expect(back.snake).toMatchObject({ team: 1 - team, score: 70 });
});

test("someone who leaves before the end keeps their points in the standings", () => {
  const { room, ann, bo } = twoPlaying({ roundMs: 2000 });
  giveScore(room, bo, 70);
  bo.send({ type: "leave" });
  pit.until(room, "results");
  expect(ann.room.standings).toContainEqual(expect.objectContaining({ name: "Bo", score: 70 }));
});

describe("a solo game whose phone is locked", () => {
  async function leftAlone(awayMs) {
    const cluster = await createCluster();
    const node = await cluster.addNode();
    const { code } = await node.create();
    const ann = node.join({ code }, ANN);
    await cluster.pass(5000);
    ann.send({ type: "pause", paused: true });
    await cluster.pass(500);
    ann.drop();
    await cluster.pass(LIMITS.emptyRoomMs + 1000);
    await node.stop();
    cluster.skip(awayMs);
    const next = await cluster.addNode();
    return { ann, back: next.join(await next.directory.reach(code), ANN) };
  }

  test("waits for up to an hour", async () => {
    const { ann, back } = await leftAlone(55 * 60_000);
    expect(back.id).toBe(ann.id);
    expect(back.snapshot).toMatchObject({ phase: "paused", elapsedMs: ann.snapshot.elapsedMs });
  });

  test("is over after that, and its player is told", async () => {
    const { back } = await leftAlone(61 * 60_000);
    expect(back.snapshot.elapsedMs).toBe(0);
    expect(back.last("welcome").seatLost).toBe(true);
  });

  test("holds its seat no longer than usual once a friend has come", () => {
    const [room, ann] = pit.playing(1, "arena", OPEN_FIELD);
    ann.drop();
    pit.clock.advance(SEAT_HOLD_MS + 1000);
    const bo = pit.join(room, BO);
    expect(pit.clock.advanceUntil(() => bo.room.players.length === 1)).toBe(SEAT_HOLD_MS);
  });
});

describe("the limit on spectators", () => {
  function fullHouse(settings = {}) {
    const [room, ...players] = pit.playing(3, "arena", { ...OPEN_FIELD, ...settings });
    const watchers = Array.from({ length: LIMITS.spectatorsPerRoom }, () =>
      pit.join(room, { role: "spectator", stream: "deltas", deltaFormat: DELTA_FORMAT }),
    );
    return { room, players, watchers };
  }

  test("holds for a player who asks to watch", () => {
    const { room, players } = fullHouse();
    players[1].send({ type: "role", role: "spectator" });
    expect(players[1].last("error").code).toBe("room-full");
    expect(room.players).toHaveLength(3);
  });

  test("holds for a host who takes seats away", () => {
    const { room, players } = fullHouse();
    players[0].send({ type: "stop" });
    players[0].send({ type: "configure", settings: { maxPlayers: 2 } });
    expect(players[0].last("error").message).toMatch(/no space/);
    expect(room.setup.settings.maxPlayers).toBe(8);
  });

  test("holds for a player who loses their seat, who is told why they are out", () => {
    const { room, players } = fullHouse({ tickMs: 1000 });
    players[1].send({ type: "away", away: true });
    pit.clock.advance(SEAT_HOLD_MS + 1000);
    expect(room.describe().spectators).toHaveLength(LIMITS.spectatorsPerRoom);
    expect(players[1].last("error").code).toBe("room-full");
    expect(players[1].closed).toBe(4005);
  });
});
