import { expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { DELTA_FORMAT } from "../../../shared/protocol/constants.ts";
import { applyDelta, splitFrame } from "../../../shared/protocol/deltas/decoder.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";

function applyMessage(snapshot, message) {
  if (message.type === "frame") return applyDelta(snapshot, splitFrame(message.bytes).delta);
  return message.type === "snapshot" ? message : snapshot;
}

const kinds = (messages) =>
  messages.map(({ type }) => type).filter((type) => type === "frame" || type === "snapshot");

test("a socket that does not join in time is closed", () => {
  const { registry, connect, clock } = createPit();
  const peer = connect(registry.create({}));
  expect(clock.advanceUntil(() => peer.closed)).toBe(LIMITS.joinMs);
  expect(peer.closed).toBe(4001);
});

test("sixty messages a second are no flood", () => {
  const { playing, clock } = createPit();
  const [, ann] = playing(1);
  for (let second = 0; second < 20; second++) {
    for (let count = 0; count < 60; count++) ann.send({ type: "turn", direction: "up" });
    clock.advance(1000);
  }
  expect([ann.closed, ann.all("error")]).toEqual([null, []]);
});

test("acknowledgements and probe replies travel with the tick's frame", () => {
  const { playing, ticks, clock } = createPit();
  const [room, ann] = playing(1, "arena", OPEN_FIELD, { stream: "deltas", deltaFormat: DELTA_FORMAT });
  const sentAt = clock.now();
  const before = ann.messages.splice(0).reduce(applyMessage, null);
  ann.send({ type: "turn", direction: "up", tick: room.tick - 1 });
  ann.send({ type: "probe", id: 7 });
  ticks(room);
  expect(ann.messages).toHaveLength(1);
  const heldMs = Math.round(applyMessage(before, ann.messages[0]).time - sentAt);
  expect(splitFrame(ann.messages[0].bytes).notes).toEqual({ ackAge: 2, pong: { id: 7, heldMs } });
});

test("every client on the deltas stream is sent the very same bytes", () => {
  const [, ann, bo] = createPit().playing(2, "arena", {}, { stream: "deltas", deltaFormat: DELTA_FORMAT });
  expect(ann.last("frame").bytes).toBe(bo.last("frame").bytes);
});

test.each([
  [
    "a full buffer",
    (peer) => (peer.wire.bufferedAmount = LIMITS.skipAboveBytes + 1),
    (peer) => (peer.wire.bufferedAmount = 0),
  ],
  [
    "reporting an old tick",
    (peer) => peer.send({ type: "probe", id: 1, tick: 1 }),
    (peer, tick) => peer.send({ type: "probe", id: 2, tick }),
  ],
])(
  "a client behind by %s skips frames, then gets a snapshot; the others miss nothing",
  (_, fallBehind, recover) => {
    const { playing, ticks } = createPit();
    const [room, ann, bo] = playing(2, "arena", OPEN_FIELD, { stream: "deltas", deltaFormat: DELTA_FORMAT });
    ticks(room, 10);
    const { tick } = room;
    ann.messages.length = bo.messages.length = 0;
    fallBehind(bo);
    ticks(room, 5);
    recover(bo, tick);
    ticks(room, 2);
    expect(kinds(bo.messages)).toEqual(["snapshot", "frame"]);
    expect(kinds(ann.messages)).toEqual(Array(7).fill("frame"));
  },
);

test("a client that answers no ping is first skipped, then dropped; one that only answers pings stays", () => {
  const { playing, clock } = createPit();
  const [room, ann, bo] = playing(2, "arena", OPEN_FIELD);
  bo.answersPings = false;
  clock.advance(LIMITS.heartbeatMs + LIMITS.lagMs + 200);
  const { tick } = bo.snapshot;
  clock.advance(LIMITS.deadMs);
  expect([bo.snapshot.tick, bo.closed]).toEqual([tick, "terminated"]);
  expect([ann.snapshot.tick, ann.closed, ann.snake.standIn]).toEqual([room.tick, null, false]);
});

test("a client whose buffer passes the bound is dropped", () => {
  const [, ann, bo] = createPit().playing(2);
  bo.wire.bufferedAmount = LIMITS.dropAboveBytes + 1;
  ann.send({ type: "chat", text: "hello" });
  expect(bo.closed).toBe("terminated");
});

test("a client that probes and then falls silent gets a stand-in until it is heard again", () => {
  const { playing, clock, ticks } = createPit();
  const [room, , bo] = playing(2, "arena", OPEN_FIELD);
  bo.send({ type: "probe", id: 1 });
  expect(clock.advanceUntil(() => bo.snake.standIn)).toBeLessThan(LIMITS.silenceMs + 125);
  bo.send({ type: "probe", id: 2 });
  ticks(room);
  expect(bo.snake.standIn).toBe(false);
});

test("a resync brings a snapshot even when the room is not ticking", () => {
  const { registry, join } = createPit();
  const ann = join(registry.create({ preset: "classic" }), { stream: "deltas", deltaFormat: DELTA_FORMAT });
  ann.send({ type: "resync" });
  expect(kinds(ann.messages)).toEqual(["snapshot", "snapshot"]);
});

test("a stall of the server's own gives nobody a stand-in", () => {
  const { playing, clock, ticks } = createPit();
  const [room, , bo] = playing(2, "arena", OPEN_FIELD);
  bo.send({ type: "probe", id: 1 });
  clock.suspend(5000);
  ticks(room, 3);
  expect(bo.snake.standIn).toBe(false);
});

test("a client that reports recent ticks is not pinged, and one that makes them up is", () => {
  const { playing, clock } = createPit();
  const [, ann, bo] = playing(2, "arena", OPEN_FIELD);
  ann.answersPings = bo.answersPings = false;
  for (let second = 0; second < 30; second++) {
    ann.send({ type: "probe", id: second, tick: ann.snapshot.tick });
    bo.send({ type: "probe", id: second, tick: 1_000_000 });
    clock.advance(1000);
  }
  expect([ann.closed, bo.closed]).toEqual([null, "terminated"]);
});

test("silence is noticed in a lobby too", () => {
  const { registry, join, clock } = createPit();
  const room = registry.create({ preset: "classic" });
  const [ann, bo] = [join(room), join(room)];
  for (const id of [1, 2, 3]) {
    bo.send({ type: "probe", id });
    clock.advance(1000);
  }
  expect(clock.advanceUntil(() => ann.room.players[1].away)).toBe(LIMITS.silenceMs - 1000);
});

test("a socket is told when its latest turns arrived", () => {
  const { playing, clock } = createPit();
  const [, ann] = playing(1, "arena", OPEN_FIELD);
  const sent = Array.from({ length: LIMITS.arrivals + 3 }, (_, index) => {
    clock.advance(7);
    const turn = { direction: index % 2 ? "up" : "left", tick: index % 3 ? index : undefined };
    ann.send({ type: "turn", ...turn });
    return { ...turn, tick: turn.tick ?? null, time: clock.now() };
  });
  ann.send({ type: "arrivals" });
  expect(ann.last("arrivals").turns).toEqual(sent.slice(3));
});
