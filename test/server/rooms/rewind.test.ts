import { expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { catchUp } from "../../../server/rooms/match/checkpoint.ts";
import { Cursor } from "../../../shared/replay/cursor.ts";
import { hashGame } from "../../../shared/replay/hash.ts";
import { createPit, OPEN_FIELD, person } from "../../support/pit.ts";
import { simulatedPlayer } from "../../support/simulated-link.ts";

const board = ({ elapsedMs, snakes, food }) => [
  elapsedMs,
  food,
  snakes.map(({ body, score }) => [body, score]),
];

/** Ann's page, alone in a match whose snake is on the move. */
function alone(request) {
  const pit = createPit();
  const room = pit.registry.create(request);
  const { link, session } = simulatedPlayer(pit, room, { roundTripMs: 60, identity: person("Ann") });
  pit.clock.advance(1000);
  session.send({ type: "start" });
  pit.until(room, "playing");
  pit.clock.advance(200);
  session.steer("up");
  pit.clock.advance(300);
  /** Returns the last tick that she saw. */
  function cut(ms) {
    const seen = session.snapshot;
    link.cut();
    pit.clock.advance(ms);
    link.restore();
    pit.clock.advanceUntil(() => session.snapshot && session.snapshot.tick !== seen.tick);
    return seen;
  }
  return { ...pit, room, link, session, cut };
}

/** A client that names whatever tick it likes. */
function liar(settings) {
  const pit = createPit();
  const [room, peer] = pit.playing(1, "arena", settings);
  const first = room.tick;
  peer.send({ type: "probe", id: 0, tick: first });
  function play(count) {
    for (let tick = 0; tick < count; tick++) {
      pit.ticks(room);
      peer.send({ type: "probe", id: 0 });
    }
  }
  return { ...pit, room, peer, play, goBack: () => peer.send({ type: "resync", seen: first }) };
}

test.each(["classic", "survival", "frenzy", "turf", "nests"])(
  "after a cut in %s, play goes on from the last tick seen, for a watcher, a restart and the replay too",
  (preset) => {
    const { room, session, cut, clock, until, ended, errors, ...pit } = alone({ preset });
    const watcher = simulatedPlayer({ clock, ...pit }, room, { identity: { role: "spectator" } });
    clock.advance(100);
    let stored = null;
    clock.after(600, () => {
      stored = room.checkpoint(null, true).mark;
    });
    const seen = cut(2400);
    expect([session.snapshot.phase, board(session.snapshot)]).toEqual(["countdown", board(seen)]);
    expect(board(watcher.session.snapshot)).toEqual(board(seen));
    expect(room.match.pauses).toBe(1);

    const checkpoint = room.checkpoint(stored, false);
    expect(checkpoint.logStart).toBe(0);
    expect(hashGame(catchUp(room.match.spec, checkpoint).game)).toBe(hashGame(room.match.game));

    until(room, "playing");
    clock.advance(300);
    const { game, spec } = room.match;
    room.update(() => room.returnToLobby());
    const cursor = new Cursor({ ...spec, log: ended[0].log });
    while (!cursor.atEnd) cursor.advance();
    expect([hashGame(cursor.game), ended.length, errors]).toEqual([hashGame(game), 1, []]);
  },
);

test("a match that ends unseen is not over, and one that ends in sight is", () => {
  const { room, session, cut, clock, until, ended } = alone({ preset: "classic" });
  clock.advanceUntil(() => session.snake.body[0][1] === 2);
  const seen = cut(20_000);
  expect([board(session.snapshot), ended]).toEqual([board(seen), []]);
  clock.advanceUntil(() => room.match.isDecided);
  expect(until(room, "results")).toBeLessThanOrEqual(room.match.game.tickMs);
  expect(ended).toMatchObject([{ finished: true }]);
});

test("a match that was decided unseen ends after a restart, once", () => {
  const { room, link, session, clock, restart, join, ended } = alone({ preset: "classic" });
  clock.advanceUntil(() => session.snake.body[0][1] === 2);
  link.cut();
  clock.advance(5000);
  const reopened = restart(room);
  join(reopened, { token: session.identity.token });
  expect([reopened.phase, ended]).toMatchObject([
    "results",
    [{ finished: true, finishers: [{ name: "Ann" }] }],
  ]);
});

test("a socket that outlives a cut skips the ticks that were held up", () => {
  const { link, session, clock } = alone({ preset: "arena", settings: OPEN_FIELD });
  for (const ms of [1000, 2000]) {
    const seen = session.snapshot;
    link.stall(ms);
    clock.advance(ms + 200);
    expect([session.status, session.snapshot.phase]).toEqual(["online", "countdown"]);
    expect(session.snapshot.elapsedMs - seen.elapsedMs).toBeLessThanOrEqual(seen.tickMs);
    clock.advance(2000);
  }
  expect(session.room.pauses).toBe(2);
});

test("after the cut too many, the game waits, so that leaving keeps the score", () => {
  const { room, session, cut, until } = alone({ preset: "arena" });
  const phases = [1, 2, 3, 4].map(() => {
    until(room, "playing");
    cut(2400);
    return session.snapshot.phase;
  });
  expect([phases, room.match.pauses]).toEqual([["countdown", "countdown", "countdown", "paused"], 4]);
});

test("a client that lies undoes no more than the bound, pays a pause, and cannot go further by asking again", () => {
  const { room, play, goBack } = liar(OPEN_FIELD);
  play(80);
  const { elapsedMs, tickMs } = room.match.game;
  goBack();
  play(3);
  goBack();
  const undoneMs = elapsedMs - room.match.game.elapsedMs;
  expect(undoneMs).toBeLessThanOrEqual(LIMITS.rewindMs);
  expect(undoneMs).toBeGreaterThan(LIMITS.rewindMs - tickMs);
  expect(room.match.pauses).toBe(1);
});

test("a crash stands once its socket has answered a ping", () => {
  const { peer, play, goBack } = liar({ bots: 0, edges: "walls" });
  while (peer.snake.alive) play(1);
  const crashedAtMs = peer.snapshot.elapsedMs;
  play(4);
  goBack();
  expect([peer.snake.alive, peer.snapshot.elapsedMs]).toEqual([false, crashedAtMs]);
});

test("neither a watcher nor a player with company can take a match back", () => {
  const { room, play, goBack, join } = liar(OPEN_FIELD);
  const { match } = room;
  play(5);
  join(room, { role: "spectator", seen: 0 }).send({ type: "resync", seen: 0 });
  join(room);
  play(5);
  goBack();
  expect(room.match).toBe(match);
});
