import { describe, expect, test } from "vitest";
import { explainFinal } from "../../../../client/features/cup/outcome.ts";
import { CUP_LIMITS } from "../../../../server/features/cup/cup.ts";
import { LIMITS } from "../../../../server/limits.ts";
import { BREAK_MS } from "../../../../shared/features/cup/timing.ts";
import { startCup } from "./night.ts";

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
