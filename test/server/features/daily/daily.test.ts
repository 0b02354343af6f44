import { expect, test } from "vitest";
import { DAILY_LIMITS } from "../../../../server/features/daily/course.ts";
import { newSqliteFile } from "../../../support/databases.ts";
import { serveAt } from "../../../support/dated-server.ts";
import { createPit } from "../../../support/pit.ts";
import { postRoom } from "../../../support/sockets.ts";

const DAY = "2027-01-01";
const NEXT_DAY = "2027-01-02";
const NOON = `${DAY}T12:00:00Z`;

test("two servers agree on a day's course and medals", async () => {
  const [one, other] = await Promise.all([serveAt(NOON), serveAt(`${DAY}T23:59:00Z`)]);
  const [daily, same] = await Promise.all([one.get("/api/daily"), other.get("/api/daily")]);
  expect(daily).toMatchObject({ day: DAY, today: DAY, medals: { gold: expect.any(Number) } });
  expect(same).toEqual(daily);
  expect((await postRoom(one.base, { daily: true })).settings).toEqual(daily.settings);
});

test("a day that cannot be played, or a game of one's own, is refused with the cause", async () => {
  const { base, get } = await serveAt(NOON);
  for (const [day, status, cause] of [
    [NEXT_DAY, 404, /has not begun/],
    ["2025-12-31", 404, /365 days/],
    ["2026-02-30", 400, /YYYY-MM-DD/],
  ]) {
    const refusal = { status, error: { message: expect.stringMatching(cause) } };
    expect(await get(`/api/daily?day=${day}`)).toMatchObject(refusal);
    expect(await get(`/api/daily/scores?day=${day}`)).toMatchObject(refusal);
    expect(await postRoom(base, { daily: day })).toMatchObject(refusal);
  }
  expect((await postRoom(base, { daily: true, settings: { tickMs: 500 } })).error.message).toMatch(
    /own game/,
  );
  expect((await get("/api/daily/ghosts/none")).status).toBe(404);
});

test("a board has each player's best, and offers the ghost just above, which plays to its score", async () => {
  const { get, play, ghostResults } = await serveAt(NOON);
  for (const [name, fruit] of [
    ["Ann", 2],
    ["Ann", 1],
    ["Bo", 3],
    ["Cy", 4],
  ])
    await play(name, fruit);
  const { scores, own, ghosts } = await get("/api/daily/scores");
  expect(scores.map(({ name }) => name)).toEqual(["Cy", "Bo", "Ann"]);
  expect(own).toEqual([
    {
      name: "Ann",
      score: 20,
      rank: 3,
      company: "alone",
      at: expect.any(Number),
      matchId: expect.any(String),
    },
  ]);
  expect(ghosts).toMatchObject({ own: { name: "Ann" }, above: { name: "Bo" }, linked: null });
  expect((await get("/api/daily/scores", "Newcomer")).ghosts.above.name).toBe("Ann");
  expect((await get("/api/scores?preset=classic")).scores).toEqual([]);

  await play("Bo", 5);
  const { id } = ghosts.above;
  expect((await get(`/api/daily/scores?ghost=${id}`)).ghosts.linked).toEqual({ id, name: "Bo", score: 50 });
  expect(await ghostResults(id)).toMatchObject([{ name: "", score: 50 }]);
  for (const cutOff of [id.slice(0, 7), `${id.slice(0, 7)}...`])
    expect(await get(`/api/daily/scores?ghost=${cutOff}`)).toMatchObject({
      status: 200,
      ghosts: { linked: null },
    });
});

test("a run that was sent before ranks once, and still keeps its sender's streak", async () => {
  const { get, play, enter, clock } = await serveAt(NOON);
  const names = async () => (await get("/api/daily/scores")).scores.map(({ name }) => name);
  await play("Ann", 10);
  await play("Ann", 10);
  expect(await names()).toEqual(["Ann"]);

  // Neither a longer wait for the first key nor a move after the last fruit makes it another run.
  const { room, eat, retry } = await enter("Copycat");
  clock.advance(1000);
  eat(10);
  clock.advance(room.match.game.tickMs);
  retry();
  expect(await get("/api/daily/scores", "Copycat")).toMatchObject({
    scores: [{ name: "Ann" }],
    own: [],
    streak: 1,
    ghosts: { own: { score: 100 } },
  });
  expect(room.describe().lastMatch.results).toMatchObject([{ unranked: "repeat" }]);

  eat(11);
  retry();
  for (const [index, pupil] of ["Bo", "Cy", "Dee"].entries()) await play(pupil, 3 - index);
  await play("Dee", 10);
  expect(await names()).toEqual(["Copycat", "Ann", "Bo", "Cy", "Dee"]);
});

test("a retry is ready for its first key at once, on the same fruit", async () => {
  const { peer, eat, retry } = await (await serveAt(NOON)).enter("Ann");
  const { food } = peer.snapshot;
  eat(2);
  retry();
  expect(peer.snapshot).toMatchObject({ phase: "playing", elapsedMs: 0, food, snakes: [{ score: 0 }] });
});

test("any other challenge is retried in under a second, and an ordinary room refuses", () => {
  const { registry, join, until, playing } = createPit();
  const room = registry.create({ challenge: { kind: "stage", stage: "first" } });
  const [player, watcher] = [join(room), join(room)];
  until(room, "playing");
  watcher.send({ type: "retry" });
  expect(watcher.last("error").code).toBe("not-a-player");
  player.send({ type: "retry" });
  expect(room.phase).toBe("countdown");
  expect(until(room, "playing")).toBeLessThan(1000);

  const [, host] = playing(1);
  host.send({ type: "retry" });
  expect(host.last("error").message).toMatch(/Only a challenge/);
});

function takeBreaks(clock, peer, count, type = "pause", field = "paused") {
  for (let taken = 0; taken < count; taken++) {
    peer.send({ type, [field]: true });
    clock.advance(500);
    peer.send({ type, [field]: false });
    clock.advanceUntil(() => peer.snapshot.phase === "playing");
  }
}

test("a finished attempt that does not rank keeps a streak and nothing else, and one with three breaks ranks", async () => {
  const { clock, get, enter } = await serveAt(NOON);
  const { room, peer, eat, retry } = await enter("Ann");
  const finishUnranked = () => {
    eat(2);
    takeBreaks(clock, peer, 4);
    clock.advanceUntil(() => room.phase === "results");
    expect(retry().unranked).toBe("pauses");
  };
  finishUnranked();
  const nothing = { scores: [], own: [], ghosts: { own: null } };
  expect(await get("/api/daily/scores")).toMatchObject({ ...nothing, streak: 1 });
  eat(1);
  takeBreaks(clock, peer, 3);
  const { score, unranked } = retry();
  expect(unranked).toBeNull();
  finishUnranked();
  const best = { scores: [{ score }], ghosts: { own: { score } } };
  expect(await get("/api/daily/scores")).toMatchObject({ ...best, streak: 1 });
});

test("an attempt does not rank if it is played on after a fourth pause or hidden tab, or by a program, and cannot be given help", async () => {
  const { clock, get, enter } = await serveAt(NOON);
  const { peer, eat, retry } = await enter("Ann");
  for (const [type, field] of [
    ["pause", "paused"],
    ["away", "away"],
  ]) {
    eat(1);
    takeBreaks(clock, peer, 4, type, field);
    expect(retry().unranked).toBe("pauses");
  }
  const program = await enter("Program", true, { bot: true });
  program.eat(1);
  expect(program.retry().unranked).toBe("not-a-person");
  peer.send({ type: "stop" });
  peer.send({ type: "configure", settings: { helpingHands: [{ id: peer.id, help: "pace" }] } });
  expect(peer.last("error").message).toMatch(/one challenge/);
  expect(await get("/api/daily/scores")).toMatchObject({ scores: [], streak: 0 });
});

test("an attempt across midnight counts for the day on which it began, and the next is on the new day", async () => {
  const { get, enter } = await serveAt(`${DAY}T23:59:59Z`);
  const { room, eat, retry } = await enter("Ann");
  eat(3);
  retry();
  const today = await get("/api/daily");
  expect(today.day).toBe(NEXT_DAY);
  expect(room.describe()).toMatchObject({ challenge: { day: NEXT_DAY }, settings: today.settings });
  expect((await get(`/api/daily/scores?day=${DAY}`)).scores).toMatchObject([{ score: 30 }]);
  expect(await get("/api/daily/scores")).toMatchObject({ scores: [], streak: 1 });
  eat(1);
  retry();
  expect(await get("/api/daily/scores")).toMatchObject({ scores: [{ name: "Ann" }], streak: 2 });
});

test("an attempt cannot wait for its first key far into the next day", async () => {
  const { clock, enter } = await serveAt(`${DAY}T23:59:59Z`);
  const { room } = await enter("Ann");
  clock.advance(2000);
  expect(room.setup.challenge.day).toBe(DAY);
  clock.suspend(DAILY_LIMITS.overtimeMs);
  clock.advance(10);
  expect(room.match.spec.challenge).toEqual({ kind: "daily", day: NEXT_DAY, late: false });
});

test("an attempt at an earlier day changes neither its board nor a streak, and its room stays on that day", async () => {
  const { get, enter } = await serveAt(`${NEXT_DAY}T00:00:10Z`);
  const { room, eat, retry } = await enter("Ann", DAY);
  eat(1);
  expect(retry().unranked).toBe("no-board");
  expect(room.setup.challenge).toEqual({ kind: "daily", day: DAY, late: true });
  expect(await get(`/api/daily/scores?day=${DAY}`)).toMatchObject({ scores: [], streak: 0 });
});

test("an attempt goes on after a restart past midnight, and still counts for its own day", async () => {
  const database = newSqliteFile();
  const first = await serveAt(`${DAY}T23:59:00Z`, { database });
  const { room: before, eat } = await first.enter("Ann");
  eat(2);
  await first.stop();

  const second = await serveAt(`${NEXT_DAY}T00:00:10Z`, { database });
  await second.get(`/api/rooms/${before.code}`);
  const { eat: eatMore, retry } = second.visit(before.code, "Ann");
  eatMore(1);
  retry();
  const { scores, ghosts } = await second.get(`/api/daily/scores?day=${DAY}`);
  expect(scores).toMatchObject([{ name: "Ann", score: 30 }]);
  expect(await second.ghostResults(ghosts.own.id)).toMatchObject([{ score: 30 }]);
});

test("strangers are not shown an offensive name, on the board or on a ghost", async () => {
  const { get, play } = await serveAt(NOON);
  await play("fuck", 1);
  const { scores, ghosts } = await get("/api/daily/scores");
  expect(scores[0].name).toBe("(name hidden)");
  expect(ghosts.above.name).toBe("(name hidden)");
});
