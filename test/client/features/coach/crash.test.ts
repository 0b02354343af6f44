import { expect, test } from "vitest";
import { coach } from "../../../../client/features/coach/coach.ts";
import { latenessOf, lateTurnsOf } from "../../../../client/features/coach/key-timing.ts";
import {
  CrashRecorder,
  lastArrivals,
  lastCrash,
  recordCrashes,
} from "../../../../client/features/coach/recorder.ts";
import { slowMotion } from "../../../../client/features/coach/slow-motion.ts";
import { Session } from "../../../../client/session/session.ts";
import { createPit } from "../../../support/pit.ts";
import { openScreen } from "../../../support/screen.ts";
import { simulatedLink } from "../../../support/simulated-link.ts";

const WIDTH = 60;
const WALL_AHEAD = { width: WIDTH, bots: 0, foodCount: 0, tickMs: 100, respawnMs: 3000 };

/** A lone snake that heads for the right wall, over a link whose next turn can be held up. */
function headForWall() {
  const pit = createPit();
  const room = pit.registry.create({ settings: WALL_AHEAD });
  const link = simulatedLink(pit, room, { roundTripMs: 100 });
  let stallMs = 0;
  const open = (url, events) => {
    const socket = link.open(url, events);
    return {
      ...socket,
      send: (text) => pit.clock.after(text.includes('"turn"') ? stallMs : 0, () => socket.send(text)),
    };
  };
  const recorder = new CrashRecorder();
  const session = new Session({
    network: { ...link, open },
    clock: pit.clock,
    random: () => 0.5,
    identity: {},
    predict: true,
    onEvent: (event) => recorder.observe(event, session.playerId),
  });
  const until = (condition) => pit.clock.advanceUntil(condition, 20_000);
  return {
    until,
    session,
    /** Once the player sees the head sliding into the cell that is this far from the wall. */
    pressAt(cellsLeft, direction, stall = 0) {
      until(() => session.ownSnake()?.points[0][0] > WIDTH - 1.7 - cellsLeft);
      stallMs = stall;
      session.steer(direction);
    },
    crash() {
      until(() => recorder.crash);
      pit.clock.advance(600);
      session.send({ type: "arrivals" });
      until(() => recorder.crash.arrivals);
      return recorder.crash;
    },
  };
}

const latenesses = (crash) => crash.presses.map((press) => latenessOf(crash, press));

test("a crash is known with its arrivals until the next match begins", () => {
  const { state, actions, until } = openScreen({ settings: { ...WALL_AHEAD, lives: 1 } });
  recordCrashes(state);
  until(() => lastArrivals.value);
  expect(lastCrash.value.death).toMatchObject({ id: state.you.value, cause: "wall" });
  until(() => state.room.value.phase === "results");
  expect(lastCrash.value).not.toBeNull();
  actions.startOrToggleReady();
  until(() => state.progress.value.phase === "countdown");
  expect(lastCrash.value).toBeNull();
});

test("keys that were in time are told from those held up, and keys that sent no turn are not kept", () => {
  const game = headForWall();
  game.pressAt(12, "left");
  game.pressAt(10, "up");
  for (let count = 0; count < 20; count++) game.session.steer("right");
  game.pressAt(0, "up", 250);
  const crash = game.crash();
  expect(latenesses(crash)).toEqual([null, null, expect.any(Number)]);
  expect(latenesses(crash)[2]).toBeGreaterThan(140);
});

test("a key that the network delayed by a tick is shown as late, though it counted", () => {
  const game = headForWall();
  game.pressAt(8, "up", 120);
  const [lateMs, ...others] = latenesses(game.crash());
  expect([lateMs > 0, others]).toEqual([true, []]);
});

test("a key pressed just after the crash is the player's lateness, not the network's", () => {
  const game = headForWall();
  game.until(() => game.session.snapshot?.events.some(({ type }) => type === "death"));
  game.session.steer("up");
  expect(lateTurnsOf(game.crash())).toEqual([]);
});

test("the last seconds are shown slowly, and come to rest against the wall", () => {
  const game = headForWall();
  const momentAt = slowMotion(game.crash(), game.session.terrain);
  const headAt = (shownForMs) => momentAt(shownForMs).view.snakes[0].points[0][0];
  expect(headAt(1000) - headAt(0)).toBeCloseTo(5);
  expect(headAt(60_000)).toBe(WIDTH - 1);
  expect([3000, 4000].map((ms) => momentAt(ms).hasCrashed)).toEqual([false, true]);
});

function coaching(game) {
  const crash = game.crash();
  const { room, terrain } = game.session;
  return coach(crash, lateTurnsOf(crash), { settings: room.settings, terrain });
}

test("a player who pressed nothing is shown the last turn that would have done, and no timings", () => {
  const { advice, network, rescue } = coaching(headForWall());
  expect([advice, network]).toEqual(["Turning up at the last moment would have saved you.", null]);
  expect(rescue.route.slice(0, 2).map(([x]) => x)).toEqual([WIDTH - 1, WIDTH - 1]);
});

test("the network is blamed only for a turn that was pressed in time and would have saved the snake", () => {
  const held = headForWall();
  held.pressAt(0, "down", 250);
  expect(coaching(held)).toMatchObject({
    advice: "Turning down at the last moment would have saved you.",
    network: expect.stringMatching(/delivered it \d+ ms late/),
  });
  const slow = headForWall();
  slow.until(() => slow.session.snapshot?.events.some(({ type }) => type === "death"));
  slow.session.steer("up");
  expect(coaching(slow).network).toBeNull();
});
