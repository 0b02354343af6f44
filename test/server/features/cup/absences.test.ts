import { describe, expect, test } from "vitest";
import { CUP_LIMITS } from "../../../../server/features/cup/cup.ts";
import { LIMITS } from "../../../../server/limits.ts";
import { BREAK_MS } from "../../../../shared/features/cup/timing.ts";
import { faultsOfCup, playCup } from "../../../support/cups.ts";
import { OPEN_FIELD } from "../../../support/pit.ts";
import { isQuick } from "../../../support/quick.ts";
import { SHORT, startCup } from "./night.ts";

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

test.each(isQuick ? [2] : [2, 6, 30])(
  "a cup of %i, with comings, goings and restarts, ends soundly and on time",
  (people) => {
    const cup = playCup(people, people, 10);
    expect(faultsOfCup(cup)).toEqual([]);
    expect(Math.abs(cup.tookMs / 600_000 - 1)).toBeLessThan(0.15);
  },
);
