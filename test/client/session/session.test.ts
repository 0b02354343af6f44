import { describe, expect, test } from "vitest";
import { gap } from "../../../client/session/view.ts";
import { DIRECTIONS, rotate } from "../../../shared/rules/geometry.ts";
import { createRandom, nextBelow } from "../../../shared/rules/random.ts";
import { BOOSTS_AND_PORTALS, measureAiming, measureRecovery } from "../../support/aiming.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { simulatedPlayer } from "../../support/simulated-link.ts";

function inPlay(settings, conditions = { roundTripMs: 150, jitterMs: 20 }) {
  const pit = createPit();
  const room = pit.registry.create({ settings });
  const player = simulatedPlayer(pit, room, conditions);
  pit.until(room, "playing");
  return { pit, room, ...player };
}

describe("aiming", () => {
  test.each([0, 150, 300])(
    "at a round trip of %i ms, turns land on the cell seen and show in the next frame",
    (roundTripMs) => {
      const result = measureAiming({ roundTripMs, jitterMs: 20 }, 150);
      expect(result).toMatchObject({ inOrder: true, slowestFrames: 1 });
      expect(result.landed).toBeGreaterThanOrEqual(0.99);
      expect(result.leadMs).toBeLessThanOrEqual(50);
    },
  );

  test("so do turns made while boosting and going through portals", () => {
    const result = measureAiming({ roundTripMs: 300, jitterMs: 20 }, 100, BOOSTS_AND_PORTALS);
    expect(result.boosted).toBeGreaterThan(0.25);
    expect(result.portals).toBeGreaterThan(0);
    expect(result.landed).toBeGreaterThanOrEqual(0.99);
  });

  test("without prediction they do not", () => {
    expect(measureAiming({ roundTripMs: 150, jitterMs: 20, predict: false }, 100).landed).toBeLessThan(0.1);
  });

  test("stalls lose no turn and reorder none", () => {
    expect(measureAiming({ roundTripMs: 150, jitterMs: 20, stalls: true }, 300).inOrder).toBe(true);
  });

  test("of a burst of keys three are sent, and a repeat or a reversal is not", () => {
    const { session, pit } = inPlay(OPEN_FIELD);
    pit.clock.advance(500);
    const keys = [0, 2, 1, 1, 3, 0, 1, 0, 1].map((turns) => rotate(session.snake.direction, turns));
    expect(keys.map((key) => Number(session.steer(key)))).toEqual([0, 0, 1, 0, 0, 1, 1, 0, 0]);
  });

  test("a predicted head stops at a wall, and only the server kills it", () => {
    const { session, pit } = inPlay({ bots: 0, foodCount: 0 }, { roundTripMs: 300 });
    const xs = [];
    pit.clock.advanceUntil(() => !session.ownSnake() || !xs.push(session.ownSnake().points[0][0]));
    expect([Math.max(...xs), session.snake.alive]).toEqual([39, false]);
    expect(xs.filter((x) => x === 39).length).toBeGreaterThan(50);
  });
});

describe("drawing", () => {
  test.each([
    [
      "wrapping edges and growth",
      { edges: "wrap", foodCount: 60, maxLength: 4, width: 12, height: 12 },
      false,
      0.45,
    ],
    ["speed-ups", { edges: "wrap", foodCount: 20, maxLength: 4, speedUp: "percent" }, false, 0.55],
    ["grace waits", { graceTicks: 5, width: 8, height: 8, foodCount: 0 }, false, 0.3],
    ["corrections after stalls", OPEN_FIELD, true, 1],
  ])("through %s, no head or tail jumps between frames", (_, settings, stalls, mostCells) => {
    const { session, pit, room } = inPlay(
      { ...settings, bots: stalls ? 0 : 1 },
      { roundTripMs: 150, jitterMs: 20, stalls },
    );
    const random = createRandom(1);
    const moves = [];
    let before = [];
    for (let frame = 0; frame < 3000; frame++) {
      pit.clock.advance(1000 / 60);
      if (frame % 20 === 0) session.steer(DIRECTIONS[nextBelow(random, 4)]);
      const { snakes } = session.view();
      for (const { snake, points } of snakes) {
        const was = before.find((drawn) => drawn.snake.id === snake.id)?.points;
        if (was)
          moves.push(
            gap(room.setup.settings, was[0], points[0]),
            gap(room.setup.settings, was.at(-1), points.at(-1)),
          );
      }
      before = snakes;
    }
    expect(moves.filter((cells) => cells > 0).length).toBeGreaterThan(2000);
    expect(Math.max(...moves)).toBeLessThan(mostCells);
  });

  test("after a minute hidden, the present is shown at once", () => {
    const { session, pit, room } = inPlay({ roundMs: null });
    pit.join(room);
    session.setHidden(true);
    pit.clock.advance(59_000);
    session.setHidden(false);
    expect(room.tick - session.view().snapshot.tick).toBeLessThanOrEqual(1);
  });
});

describe("the link", () => {
  test("after a 5 s cut the same snake is steered again within 2 s", () => {
    expect(measureRecovery({ roundTripMs: 150, jitterMs: 20 })).toBeLessThan(2000);
  });

  test("the ping is the round trip, not the wait for a tick", () => {
    const { session, pit } = inPlay({ tickMs: 500 }, { roundTripMs: 80 });
    pit.clock.advance(6000);
    expect(Math.abs(session.pingMs - 80)).toBeLessThanOrEqual(1);
  });

  test("retries back off, with jitter", () => {
    const { link, pit } = inPlay({});
    const times = [];
    link.locate = () => times.push(pit.clock.now()) && (() => {});
    link.drop();
    pit.clock.advance(120_000);
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    expect(gaps[0]).toBeLessThan(300);
    expect(Math.min(...gaps.slice(-10))).toBeGreaterThan(1400);
    expect(new Set(gaps.slice(-10)).size).toBe(10);
  });

  test.each([
    ["gone", ({ room }) => room.close(1001, "stopping")],
    ["outdated", ({ room }) => room.close(4000, "bad-protocol")],
    [
      "replaced",
      ({ pit, room, events }) => pit.join(room, { token: events.find(({ token }) => token).token }),
    ],
    ["reconnecting", ({ link }) => link.cut()],
  ])("it knows when it is %s", (status, happen) => {
    const game = inPlay({});
    happen(game);
    game.pit.clock.advance(8000);
    expect(game.session.status).toBe(status);
  });
});
