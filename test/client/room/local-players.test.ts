import { expect, test } from "vitest";
import { createRoomActions } from "../../../client/room/actions.ts";
import { LocalPlayers } from "../../../client/room/local-players.ts";
import { createRoomState } from "../../../client/room/state.ts";
import { rotate } from "../../../shared/rules/geometry.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

/** A screen of these players, in a room that Hal hosts from elsewhere. No snake can reach another. */
function openScreen(names, settings = {}) {
  const pit = createPit();
  const room = pit.registry.create({
    settings: { ...OPEN_FIELD, width: 200, height: 200, tickMs: 1000, startLength: 1, ...settings },
  });
  const hal = pit.join(room, { name: "Hal", role: "spectator", hostToken: room.hostToken });
  const network = simulatedLink(pit, room, { roundTripMs: 40 });
  const local = new LocalPlayers({
    mode: "normal",
    seats: names.map((name) => ({ name })),
    secrets: names.map((name) => name.padEnd(16, "-")),
    network,
    clock: pit.clock,
    saveSeats: () => {},
    saveMutes: () => {},
  });
  const [state, actions] = [createRoomState(local), createRoomActions(local)];
  const until = (condition) => pit.clock.advanceUntil(condition, 120_000);
  until(() => local.playing.length === names.length);

  /** Turns one seat's snake, and returns whether the server then turned it. */
  function turn(seat) {
    const session = local.sessions[seat];
    const direction = rotate(session.snake.direction, 1);
    actions.steer(seat, direction);
    pit.clock.advance(3000);
    return session.snake.direction === direction;
  }
  function say(text) {
    actions.setChatDraft(text);
    return actions.sendChatDraft();
  }
  const heard = () => hal.all("chat").map(({ text }) => text);
  return { pit, room, network, state, actions, until, turn, say, heard };
}

test("player 2 steers while player 1 watches", () => {
  const { state, actions, until, turn } = openScreen(["Ann", "Bo"]);
  until(() => state.progress.value?.phase === "playing");
  actions.spectate();
  until(() => !state.isPlayer.value);
  expect(state.onlookers.value).toEqual(["Ann"]);
  expect(state.isSteering.value).toBe(true);
  expect(turn(1)).toBe(true);
});

test("player 2's keys leave player 1's idle warning, and go on steering once player 1 is benched", () => {
  const { pit, state, actions, until, turn } = openScreen(["Ann", "Bo"]);
  until(() => state.progress.value?.phase === "playing");
  pit.clock.advance(30_000);
  turn(1);
  until(() => state.notice.value);
  expect(turn(1)).toBe(true);
  expect(state.notice.value).toContain("Still there, Ann?");

  until(() => !state.isPlayer.value);
  expect(turn(1)).toBe(true);
  actions.takeSeat();
  until(() => state.isPlayer.value);
  expect(state.onlookers.value).toEqual([]);
});

test("each idle player takes only their own name off the warning", () => {
  const { state, until, turn } = openScreen(["Ann", "Bo"]);
  until(() => state.notice.value?.includes("Ann and Bo"));
  turn(0);
  expect(state.notice.value).toContain("Still there, Bo?");
  turn(1);
  expect(state.notice.value).toBeNull();
});

test("player 2 can be ready while player 1 watches", () => {
  const { room, state, actions, until } = openScreen(["Ann", "Bo"], { autoStart: false });
  actions.spectate();
  until(() => !state.isPlayer.value);
  actions.startOrToggleReady();
  until(() => room.phase !== "lobby");
  expect(room.phase).toBe("countdown");
});

test("a line that is sent while reconnecting stays in the field, and can be sent later", () => {
  const { pit, network, state, actions, until, say, heard } = openScreen(["Ann"]);
  network.cut();
  until(() => state.status.value === "reconnecting");
  expect(say("hello")).toBe(false);
  expect(state.chatDraft.value).toBe("hello");
  expect(state.notice.value).toContain("your message is waiting");

  network.restore();
  until(() => state.status.value === "online");
  expect(actions.sendChatDraft()).toBe(true);
  pit.clock.advance(100);
  expect(heard()).toEqual(["hello"]);
});

test("a line that is sent into a cut that nobody has noticed comes back to the field", () => {
  const { pit, network, state, until, say } = openScreen(["Ann"]);
  say("arrived");
  pit.clock.advance(100);
  network.cut();
  say("lost");
  expect(state.chatDraft.value).toBe("");
  until(() => state.status.value === "reconnecting");
  expect(state.chatDraft.value).toBe("lost");
});

test("a line that the room refuses comes back to the field", () => {
  const { pit, state, say, heard } = openScreen(["Ann"]);
  for (let line = 0; line < 20 && !state.notice.value; line++) {
    say(`line ${line}`);
    pit.clock.advance(100);
  }
  expect(state.notice.value).toContain("too fast");
  expect(state.chatDraft.value).toBe(`line ${heard().length}`);
});
