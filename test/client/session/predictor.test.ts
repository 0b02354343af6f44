import assert from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Forecast } from "../../../client/session/forecast.ts";
import { takeSnapshot } from "../../../shared/protocol/scene.ts";
import { Recorder } from "../../../shared/replay/recorder.ts";
import { DIRECTIONS, distance } from "../../../shared/rules/geometry.ts";
import { BoostSchedule, queueTurn, TurnSchedule } from "../../../shared/rules/turns.ts";
import { board } from "../../support/ascii.ts";
import { newGame } from "../../support/games.ts";
import { runs } from "../../support/quick.ts";
import { badgesOf } from "../../support/recordings.ts";

const TICKS = 24;

function stateOf(game, tick = 0, startTick = 0) {
  const { settings } = game;
  const badges = badgesOf(game);
  const snapshot = takeSnapshot({ tick, time: 0, phase: "playing", startTick, settings, game, badges });
  return { settings, terrain: game.board.terrain, snapshot, snake: snapshot.snakes[0], bodyBefore: [] };
}

const poseOf = ({ direction, lastMove, stride, rest, boosting, body }) => {
  return { direction, lastMove, stride, rest, boosting, body };
};

test("a lone snake's forecast, made at any tick, is the path that the server plays, and stops where it dies", () => {
  const rules = fc.record({
    edges: fc.constantFrom("solid", "wrap"),
    trails: fc.boolean(),
    graceTicks: fc.integer({ min: 0, max: 3 }),
    startLength: fc.integer({ min: 1, max: 8 }),
    startShape: fc.constantFrom("laid-out", "unrolling"),
    waitForKey: fc.boolean(),
    map: fc.constantFrom(
      null,
      "......\n..#...\n......\n......\n....#.\n......",
      "......\n.1..2.\n......\n...2..\n....1.\n......",
    ),
    boost: fc.boolean(),
    helpingHands: fc.constantFrom([], [], [{ id: "s00", help: "pace" }], [{ id: "s00", help: "leeway" }]),
  });
  const turn = fc.record({
    direction: fc.constantFrom(...DIRECTIONS),
    tick: fc.integer({ min: 1, max: TICKS }),
  });
  const seen = new Set();

  const agrees = (settings, unordered, startTick, boostFrom) => {
    const game = newGame("classic", { width: 6, height: 6, maxPlayers: 1, foodCount: 0, ...settings });
    const [snake] = game.snakes;
    const recorder = new Recorder(game, 1);
    const turns = unordered.toSorted((a, b) => a.tick - b.tick);
    const schedule = new TurnSchedule();
    for (const { direction, tick } of turns) schedule.add(direction, tick);

    const boosts = new BoostSchedule();
    boosts.add(true, boostFrom);
    boosts.add(false, boostFrom + 9);

    const forecasts = [new Forecast(stateOf(game, 0, startTick), turns, boosts)];
    for (let tick = 1; tick <= TICKS; tick++) {
      if (snake.rest === 0 || tick < startTick)
        schedule.release(tick, (direction) => queueTurn(snake, direction));
      snake.holdsBoost = boosts.isOnAt(tick);
      if (tick < startTick) recorder.aim();
      else recorder.step();
      // A forecast does not foresee its own droppings.
      for (const cell of [...game.board.food]) game.board.removeFood(cell);

      if (!snake.body) {
        seen.add(game.events.at(-1).cause);
        for (const forecast of forecasts)
          assert.deepStrictEqual(forecast.poseAt(TICKS).body, forecast.poseAt(tick - 1).body);
        return;
      }
      const state = stateOf(game, tick, startTick);
      for (const forecast of forecasts) assert.deepStrictEqual(forecast.poseAt(tick), poseOf(state.snake));
      if (snake.boosting) seen.add("a boost");
      if (snake.body.hasNeck && distance(game.settings, snake.body.head, snake.body.at(1)) > 1)
        seen.add("a portal");
      if (snake.waited > 0) seen.add("a grace wait");
      if (snake.direction === null) seen.add("a wait for the first key");

      // A snapshot does not show the snake's queue of turns, so a forecast starts only while that is empty.
      const later = turns.filter((each) => each.tick > tick);
      const hasHeldTurn =
        game.ticksPerMove > 1 &&
        turns.some((each) => each.tick <= tick && each.tick > (schedule.lastStamp ?? 0));
      if (snake.turns.length === 0 && !hasHeldTurn) forecasts.push(new Forecast(state, later, boosts));
    }
  };
  fc.assert(
    fc.property(rules, fc.array(turn, { maxLength: 16, size: "max" }), fc.nat(3), fc.nat(12), agrees),
    {
      seed: 2026,
      numRuns: runs(600),
    },
  );
  expect(seen).toEqual(
    new Set(["wall", "obstacle", "self", "a grace wait", "a wait for the first key", "a boost", "a portal"]),
  );
});

test.each([
  ["enters a cell that a rival's tail will have left", "..... aA.b. ...b. ...B. .....", {}, [3, 1]],
  ["stops before a segment that will still be there", "...bb aA.b. ...B. ..... .....", {}, [2, 1]],
  ["stops before a rival's trail", "..... aA.b. ...b. ...B. .....", { trails: true }, [2, 1]],
])("two ticks ahead, a predicted head %s", (_, picture, settings, head) => {
  const forecast = new Forecast(stateOf(board(picture, settings)), [], new BoostSchedule());
  expect(forecast.poseAt(2).body[0]).toEqual(head);
});

test("a drawn snake tells the whole way that it has come since the snapshot, beyond its own length", () => {
  const state = stateOf(board("aA.... ...... ...... ...... ......"));
  const forecast = new Forecast(state, [{ direction: "down", tick: 3 }], new BoostSchedule());
  const { way } = forecast.drawnAt(4.5 * state.snapshot.tickMs);
  expect(way.join(" ")).toBe("0,0 1,0 2,0 3,0 3,1 3,2");
});
