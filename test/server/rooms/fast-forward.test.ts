import { expect, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { FastForward } from "../../../server/rooms/match/fast-forward.ts";
import { AddressBudget } from "../../../server/workload/workload.ts";
import { DELTA_FORMAT } from "../../../shared/protocol/constants.ts";
import { applyDelta, splitFrame } from "../../../shared/protocol/deltas/decoder.ts";
import { createPit } from "../../support/pit.ts";

/** Ann never steers, so she is soon out of the only round. */
function annIsOut({ attended = true, settings = {}, think, budget, others = [] } = {}) {
  const pit = createPit(1, think && ((...search) => think(pit.clock, ...search)));
  const room = pit.registry.create({
    preset: "survival",
    attended,
    settings: { roundsToWin: 1, ...settings },
  });
  const ann = pit.join(room, { name: "Ann" }, budget);
  const peers = others.map((fields) => pit.join(room, fields));
  ann.send({ type: "start" });
  pit.clock.advanceUntil(() => ann.snake?.lives === 0);
  return { ...pit, room, ann, peers };
}

function playOut({ clock, until, room, ended }) {
  const outAt = clock.now();
  until(room, "results");
  const [{ finishers }] = ended;
  const result = finishers.map(({ name, score, wins, award }) => ({ name, score, wins, award }));
  const bodies = room.match.game.snakes.map(({ body }) => body?.cells());
  return { tookMs: clock.now() - outAt, end: { result, bodies, elapsedMs: room.match.game.elapsedMs } };
}

function ticksIn(ms, { clock, room }) {
  const { tick } = room;
  clock.advance(ms);
  return room.tick - tick;
}

test.each(["survival", "blockade"])("%s plays out within three seconds, to the same end", (game) => {
  const settings = game === "blockade" ? { trails: true, foodCount: 0, wallsCloseAfterMs: null } : {};
  const [fast, ordinary] = [true, false].map((attended) => playOut(annIsOut({ attended, settings })));
  expect(fast.end).toEqual(ordinary.end);
  expect(fast.tookMs).toBeLessThan(3000);
  expect(ordinary.tookMs).toBeGreaterThan(6000);
});

const SEARCHING = { botLevel: "hard", wallsCloseAfterMs: 4000, wallsCloseEveryMs: 1000 };

test("a slow search keeps its ordinary time, and its answers steer as they would have", () => {
  const given = new Set();
  const think = (clock, { snakes }, tickMs, answer) => {
    given.add(tickMs);
    const circle = { up: "right", right: "down", down: "left", left: "up" };
    const turning = snakes.filter(({ cells }) => cells[0] % 3 === 0);
    clock.after(30, () => answer(new Map(turning.map(({ id, lastMove }) => [id, circle[lastMove]]))));
  };
  const [fast, ordinary] = [true, false].map((attended) =>
    playOut(annIsOut({ attended, think, settings: SEARCHING })),
  );
  expect([fast.end, [...given]]).toEqual([ordinary.end, [120]]);
  expect(fast.tookMs).toBeLessThan(ordinary.tookMs);
});

test("a search that never answers holds no tick beyond its ordinary time", () => {
  expect(ticksIn(1200, annIsOut({ think: () => {}, settings: SEARCHING }))).toBe(10);
});

test("both streams carry every tick and its true time, a latecomer is told, and nobody is taken to lag", () => {
  const pit = annIsOut();
  const { room, ann, clock } = pit;
  clock.advance(800);
  const late = pit.join(room, { name: "Bo", stream: "deltas", deltaFormat: DELTA_FORMAT });
  const first = late.snapshot;
  expect([ann.room.fastForward, late.room.fastForward]).toEqual([true, true]);
  pit.ticks(room, 30);
  late.send({ type: "probe", id: 1, tick: first.tick });
  pit.until(room, "results");

  const snapshots = ann.all("snapshot").filter(({ tick }) => tick >= first.tick);
  const decoded = [first];
  for (const { bytes } of late.all("frame"))
    decoded.push(applyDelta(decoded.at(-1), splitFrame(bytes).delta));
  expect(decoded).toEqual(snapshots);
  expect(snapshots.slice(1).map(({ time }) => time)).toEqual(
    snapshots.slice(0, -1).map(({ time, tickMs }) => time + tickMs),
  );
  expect(ann.room.fastForward).toBe(false);
});

test("the next round comes at the ordinary pace, also after a restart in mid-run", () => {
  const pit = annIsOut({ settings: { roundsToWin: 2 } });
  pit.clock.advance(800);
  const { elapsedMs } = pit.room.match.game;
  const room = pit.restart(pit.room);
  const ann = pit.join(room, { token: pit.ann.token });
  expect(ann.snapshot.elapsedMs).toBe(elapsedMs);
  pit.clock.advanceUntil(() => ann.room.fastForward);
  pit.clock.advanceUntil(() => ann.snapshot.round === 2 && room.phase === "playing");
  expect([ann.room.fastForward, ticksIn(360, { ...pit, room })]).toEqual([false, 3]);
});

test.each([
  ["alone", {}, [600, 1200]],
  ["alone, at the slowest speed", { settings: { tickMs: 1000 } }, [1000, 1000]],
  ["with a friend", { others: [{ name: "Bo" }] }, [1080, 1800]],
  ["in a room that is not attended", { attended: false }, [1080, 1800]],
])("%s, the verdict and the next round's countdown take their times", (_, setup, times) => {
  const { clock, room } = annIsOut({ ...setup, settings: { ...setup.settings, roundsToWin: 2 } });
  const { game } = room.match;
  const [decided, shown, begun] = [
    () => game.outcome,
    () => game.round === 2,
    () => room.phase === "playing",
  ].map((condition) => {
    clock.advanceUntil(condition);
    return clock.now();
  });
  expect([shown - decided, begun - shown]).toEqual(times);
});

test.each([
  ["a friend", { name: "Bo" }],
  ["an outside program", { name: "Robo", bot: true }],
])("it waits for %s who is still in", (_, fields) => {
  const pit = createPit();
  const room = pit.registry.create({ preset: "survival", attended: true, settings: { edges: "wrap" } });
  const [ann, other] = [{ name: "Ann" }, fields].map((each) => pit.join(room, each));
  ann.send({ type: "start" });
  pit.until(room, "playing");
  const circle = { up: "right", right: "down", down: "left", left: "up" };
  while (ann.snake.alive) {
    ann.send({ type: "turn", direction: circle[ann.snake.direction] });
    pit.ticks(room);
  }
  expect([ticksIn(1200, { ...pit, room }), other.snake.alive, ann.room.fastForward]).toEqual([
    10,
    true,
    false,
  ]);
});

test("an address that is near its limit gets the ordinary pace, and its match goes on", () => {
  const pit = annIsOut({ budget: new AddressBudget() });
  let ticks = 0;
  for (let review = 0; review < 4; review++) {
    pit.room.meter.add(review === 0 ? 1000 : 150);
    ticks += ticksIn(480, pit);
  }
  expect([ticks, pit.room.phase]).toEqual([16, "playing"]);
});

test("the pace is bounded: by the shortest tick, by what a tick costs, and by the number of ticks", () => {
  const { shortestTickMs, ticks } = LIMITS.fastForward;
  const run = new FastForward(0);
  expect([0, 10, 100].map((tookMs) => run.pace(60_000, tookMs, 120))).toEqual([shortestTickMs, 30, 120]);
  for (let tick = 4; tick < ticks; tick++) run.pace(60_000, 0, 120);
  expect(run.isSpent).toBe(false);
  run.pace(60_000, 0, 120);
  expect(run.isSpent).toBe(true);
});
