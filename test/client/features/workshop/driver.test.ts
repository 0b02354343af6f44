import { expect, test } from "vitest";
import { STARTERS } from "../../../../client/features/workshop/programs/starters.ts";
import { Driver } from "../../../../client/features/workshop/seat/driver.ts";
import { PRESET_IDS } from "../../../../shared/rules/presets.ts";
import { runnerOf } from "../../../support/interpreters.ts";
import { createPit, OPEN_FIELD } from "../../../support/pit.ts";
import { simulatedPlayer } from "../../../support/simulated-link.ts";

const STEP_MS = 10;

async function seated(setup, source, runner) {
  const pit = createPit();
  const room = pit.registry.create(setup);
  const identity = { name: "Mine", bot: true };
  const { session } = simulatedPlayer(pit, room, { predict: false, identity, roundTripMs: 20 });
  const faults = [];
  const driver = new Driver(session, runner ?? (await runnerOf("javascript")), source, (fault) =>
    faults.push(fault),
  );
  let seen = null;
  async function play(ms) {
    for (let passed = 0; passed < ms; passed += STEP_MS) {
      pit.clock.advance(STEP_MS);
      if (session.snapshot !== seen) void driver.update();
      seen = session.snapshot;
      await new Promise(setImmediate);
    }
  }
  return { room, session, faults, play };
}

test.each(PRESET_IDS)("in a room of %s, a program steers by what is free", async (preset) => {
  const source = `function move(game) {
    const free = ["up", "right", "down", "left"].filter((way) => game.free(game.ahead(way)));
    return free.find((way) => way !== game.you.direction) ?? free[0] ?? "up";
  }`;
  const { room, faults, play } = await seated({ preset, settings: { bots: 0, autoStart: true } }, source);
  await play(5000);
  expect(faults).toEqual([]);
  const turns = room.match.steering.inputs.list().filter(([, , input]) => /up|right|down|left/.test(input));
  expect(turns.length).toBeGreaterThan(3);
});

test("the starter eats", async () => {
  const { session, play } = await seated({ settings: { bots: 0 } }, STARTERS.javascript);
  await play(12_000);
  expect(session.snake).toMatchObject({ bot: true, alive: true });
  expect(session.snake.score).toBeGreaterThanOrEqual(30);
});

test("a program that fails is not asked again until the next match, for which it starts afresh", async () => {
  const source = 'let moves = 0;\nfunction move() { return ++moves < 3 ? "up" : "UP" }';
  const { room, faults, play } = await seated({ settings: OPEN_FIELD }, source);
  await play(6000);
  expect(faults).toEqual([{ kind: "bad-answer", answer: '"UP"' }]);
  for (const type of ["stop", "start"]) room.handle(room.players[0], { type });
  await play(6000);
  expect(faults).toHaveLength(2);
});

test("a move that comes after the next tick is dropped, and nothing is asked meanwhile", async () => {
  const asked = [];
  const answer = (move) => ({ move, fault: null, printed: "", marks: [] });
  const runner = {
    start: async () => answer(null),
    move: () => new Promise((resolve) => asked.push(resolve)),
  };
  const { session, play } = await seated({ settings: OPEN_FIELD }, "", runner);
  await play(5000);
  expect(asked).toHaveLength(1);
  const { direction } = session.snake;
  asked[0](answer(["up", "down"].includes(direction) ? "left" : "up"));
  await play(1000);
  expect([session.snake.direction, asked.length]).toEqual([direction, 2]);
});
