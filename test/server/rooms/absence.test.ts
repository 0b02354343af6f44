import { expect, test } from "vitest";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";

const seenBy = (watcher, { id }) => watcher.snapshot.snakes.find((snake) => snake.id === id);
const assistedIn = ({ finishers }) =>
  finishers.filter(({ unranked }) => unranked === "stand-in").map(({ id }) => id);

const WAYS_TO_GO = [
  ["socket drops", (peer) => peer.drop()],
  ["tab is hidden", (peer) => peer.send({ type: "away", away: true })],
];

test.each(WAYS_TO_GO)(
  "when a %s a marked stand-in steers at once, stays alive and eats nothing",
  (_, goAway) => {
    const { playing, ticks, clock } = createPit();
    const [room, ann, bo] = playing(2, "arena", { bots: 0, remains: false });
    goAway(bo);
    ticks(room);
    const { score, standIn } = seenBy(ann, bo);
    expect([standIn, ann.room.players[1].away]).toEqual([true, true]);
    clock.advance(55_000);
    const events = ann.all("snapshot").flatMap((snapshot) => snapshot.events);
    expect(events.filter(({ id, type }) => id === bo.id && type === "death")).toEqual([]);
    expect([seenBy(ann, bo).score, ann.snapshot.phase]).toEqual([score, "playing"]);
  },
);

test.each(WAYS_TO_GO)("when a %s for long, the stand-in costs that player the rank", (_, goAway) => {
  const { playing, clock, ended } = createPit();
  const [, ann, bo] = playing(2);
  goAway(bo);
  clock.advance(20_000);
  ann.send({ type: "stop" });
  expect(assistedIn(ended[0])).toEqual([bo.id]);
});

test("the token brings back the same seat, name and score, even while waiting to respawn", () => {
  const { playing, clock, join, ticks } = createPit();
  const [room, ann, bo] = playing(2, "arena", { bots: 0, foodCount: 600 });
  clock.advanceUntil(() => !bo.snake.alive);
  const { id, name, score } = bo.snake;
  bo.drop();
  ticks(room, 2);
  const back = join(room, { token: bo.token, name: "Someone else" });
  ticks(room);
  expect(score).toBeGreaterThan(0);
  expect(back.snake).toMatchObject({ id, name, score, standIn: false });
  expect(ann.snapshot.snakes).toHaveLength(2);
});

test("the newest socket with a token wins, and the old one's end does not disturb it", () => {
  const { playing, join, ticks } = createPit();
  const [room, , bo] = playing(2);
  const newer = join(room, { token: bo.token });
  bo.drop();
  ticks(room);
  expect([bo.closed, newer.snake.standIn]).toEqual([4002, false]);
});

test("a seat is held for 60 s; then its snake goes, and the token joins afresh", () => {
  const { playing, clock, join } = createPit();
  const [room, ann, bo] = playing(2, "arena", OPEN_FIELD);
  bo.drop();
  expect(clock.advanceUntil(() => ann.room.players.length === 1)).toBe(60_000);
  clock.advance(200);
  expect(seenBy(ann, bo)).toBeUndefined();
  expect(join(room, { token: bo.token }).id).not.toBe(bo.id);
});

test("a tab hidden for longer gives up its seat, and gets one again on return", () => {
  const { playing, clock, ticks } = createPit();
  const [room, , bo] = playing(2, "arena", OPEN_FIELD);
  bo.send({ type: "away", away: true });
  clock.advance(61_000);
  expect(bo.room.spectators).toMatchObject([{ id: bo.id, waiting: true }]);
  bo.send({ type: "away", away: false });
  ticks(room);
  expect(bo.snake.alive).toBe(true);
});

test("where the last snake alive wins, a stand-in steers for 10 s in all", () => {
  const { playing, clock } = createPit();
  const settings = { winBy: "last-alive", lives: 1, bots: 2, botLevel: "hard", foodCount: 0 };
  const [room, ann, bo] = playing(2, "arena", settings);
  ann.send({ type: "away", away: true });
  bo.send({ type: "away", away: true });
  clock.advance(6000);
  bo.send({ type: "away", away: false });
  clock.advance(130);
  bo.send({ type: "away", away: true });
  clock.advanceUntil(() => !bo.snake.alive);
  const path = bo
    .all("snapshot")
    .map(({ elapsedMs, snakes }) => ({ elapsedMs, ...snakes.find(({ id }) => id === bo.id) }));
  const lastTurn = path.findLast(({ direction }, index) => direction !== path[index - 1]?.direction);
  expect(lastTurn.elapsedMs).toBeLessThan(10_500);
  expect(room.match.game.elapsedMs).toBeGreaterThan(10_000);
});

test.each([
  ["drops", (peer) => peer.drop(), (peer, rejoin) => rejoin({ token: peer.token })],
  [
    "hides",
    (peer) => peer.send({ type: "away", away: true }),
    (peer) => peer.send({ type: "away", away: false }),
  ],
  [
    "pauses",
    (peer) => peer.send({ type: "pause", paused: true }),
    (peer) => peer.send({ type: "pause", paused: false }),
  ],
])("when the only player %s the game waits, then goes on after a countdown", (_, stop, resume) => {
  const { playing, clock, join, until, ended } = createPit();
  const [room, ann] = playing(1);
  const watcher = join(room, { role: "spectator" });
  const position = ({ snakes, elapsedMs }) => [snakes.map(({ body }) => body), elapsedMs];
  const before = position(watcher.snapshot);
  stop(ann);
  clock.advance(30_000);
  expect([watcher.snapshot.phase, position(watcher.snapshot)]).toEqual(["paused", before]);
  const back = resume(ann, (fields) => join(room, fields)) ?? ann;
  expect([watcher.snapshot.phase, position(watcher.snapshot)]).toEqual(["countdown", before]);
  expect(until(room, "playing")).toBeLessThanOrEqual(1500);
  back.send({ type: "stop" });
  expect(assistedIn(ended[0])).toEqual([]);
});

test("a friend's arrival ends a pause, and with company nobody can pause", () => {
  const { playing, join, until } = createPit();
  const [room, ann] = playing(1);
  ann.send({ type: "pause", paused: true });
  until(room, "paused");
  join(room);
  ann.send({ type: "pause", paused: true });
  expect([room.phase, ann.last("error").code]).toEqual(["countdown", "not-allowed"]);
});
