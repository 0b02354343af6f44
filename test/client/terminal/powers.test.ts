import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Session } from "../../../client/session/session.ts";
import { Bridge } from "../../../client/terminal/bridge/bridge.ts";
import { buildRequest } from "../../../client/terminal/bridge/request.ts";
import { composeFrame } from "../../../client/terminal/play/frame.ts";
import { createBurst, handleKey } from "../../../client/terminal/play/keys.ts";
import { MessageLine } from "../../../client/terminal/play/message-line.ts";
import { readPosition } from "../../../server/battlesnake/position.ts";
import { requestSchema } from "../../../server/battlesnake/request.ts";
import { addEffect } from "../../../shared/rules/effects.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

const EMPTY = { ...OPEN_FIELD, map: null, pickups: [] };

/** A real session in its first tick of play. */
function playing(preset, settings, { predict = true, onEvent = () => {} } = {}) {
  const pit = createPit();
  const room = pit.registry.create({ preset, settings });
  const identity = { name: "Ada", hostToken: room.hostToken };
  const network = simulatedLink(pit, room);
  const session = new Session({
    network,
    clock: pit.clock,
    random: () => 0.5,
    identity,
    predict,
    onEvent: (event) => onEvent(event),
  });
  pit.clock.advanceUntil(() => session.isPlayer);
  session.send({ type: "start" });
  pit.clock.advanceUntil(() => session.snapshot?.phase === "playing");
  return { pit, room, session };
}

const rowsOf = (session) =>
  composeFrame({ width: 140, height: 50 }, session, new MessageLine(), 0)
    .rows(false)
    .map(stripVTControlCharacters);

test("the screen shows portals, pickups, the wave, shared lives and an effect's time left", () => {
  const { pit, room, session } = playing("horde", { lives: 3 });
  const { game } = room.match;
  addEffect(game.snakes[0], "shield", game.elapsedMs + 7000);
  game.board.addItem({ cell: 0, kind: "magnet", untilMs: 5000 });
  pit.ticks(room, 4);
  const rows = rowsOf(session);
  expect(rows.at(-1)).toContain("Wave 0  Shared lives 3  Shield 7s");
  expect(rows.join("\n").match(/@1/g)).toHaveLength(2);
  expect(rows.join("\n")).toContain("##U ");
});

test("Space boosts for one segment, and then lets go", () => {
  const { pit, room, session } = playing("frenzy", EMPTY);
  const { length } = session.snake.body;
  handleKey(session, { name: "space" }, createBurst(session, pit.clock));
  pit.ticks(room, 6);
  expect(session.snake.boosting).toBe(true);
  pit.ticks(room, 14);
  expect(session.snake.boosting).toBe(false);
  expect(session.snake.body).toHaveLength(length - 1);
});

test("a Battlesnake bot is asked once a move, and has the whole move to answer", async () => {
  const timeouts = [];
  const move = async ({ game }) => {
    timeouts.push(game.timeout);
    return { move: "up" };
  };
  let bridge = null;
  const { pit, session } = playing("frenzy", EMPTY, {
    predict: false,
    onEvent: (event) => bridge?.handle(event),
  });
  bridge = new Bridge(session, { notify: async () => {}, move }, () => {});
  onTestFinished(() => bridge.stop());
  for (let ms = 0; ms < 10 * session.room.settings.tickMs; ms += 5) {
    pit.clock.advance(5);
    await Promise.resolve();
  }
  expect(timeouts.length).toBeGreaterThanOrEqual(10);
  expect(timeouts.length).toBeLessThanOrEqual(11);
  expect(timeouts.at(-1)).toBeGreaterThan(session.snapshot.tickMs);
});

test("a request from a grown board, with broken and crossing bodies, is a legal Battlesnake position", () => {
  const { session } = playing("frenzy", { bots: 7 });
  const { room, terrain, snapshot, snake } = session;
  const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
  const you = { ...snake, body: points("1,0 0,0 9,0 8,0") };
  const ghost = { ...snake, id: "ghost", body: points("1,1 1,0 2,0") };
  const situation = {
    settings: room.settings,
    terrain,
    snapshot: { ...snapshot, snakes: [ghost, you] },
    you,
  };
  const request = buildRequest(situation, { gameId: "g", turn: 0, timeoutMs: 99, latencyMs: 0 });
  expect(request.board.width).toBeGreaterThan(room.settings.width);
  expect(request.you.length).toBe(4);
  for (const x of [2, 8, 9]) expect(request.board.hazards).toContainEqual({ x, y: snapshot.height - 1 });
  expect(readPosition(requestSchema.parse(request)).game.snakes).toHaveLength(2);
});

test("a cut-off is credited, and a raider's own crash is no news", () => {
  const snakes = [
    { id: "me", part: "friend" },
    { id: "r", part: "raider" },
  ];
  const death = { type: "death", id: "r", cause: "body", by: "me" };
  const lineAfter = (...events) => {
    const messages = new MessageLine();
    messages.observe({ type: "snapshot", snakes, events }, "me", 0);
    return messages.lineAt(0);
  };
  expect(lineAfter(death, { type: "cut-off", id: "me" })).toBe("You cut a raider off");
  expect(lineAfter({ ...death, cause: "wall", by: null })).toBe("");
});
