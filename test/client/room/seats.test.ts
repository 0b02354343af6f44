import { expect, test } from "vitest";
import { startVisit } from "../../../client/room/state/visit.ts";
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
  let saved = null;
  const open = (seats) =>
    startVisit({
      mode: "normal",
      seats,
      secrets: names.map((name) => name.padEnd(16, "-")),
      network,
      clock: pit.clock,
      saveSeats: (held) => {
        saved = held;
      },
      saveMutes: () => {},
    });
  const { seats, state, actions } = open(names.map((name) => ({ name })));
  const until = (condition) => pit.clock.advanceUntil(condition, 120_000);
  until(() => seats.playing.value.length === names.length);

  /** Turns one seat's snake, and returns whether the server then turned it. */
  function turn(seat) {
    const { session } = seats.all.value[seat];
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
  const unsent = () => state.unsentLines.value.map(({ text }) => text);
  /** Closes this screen without a word, and opens another once the room has freed its place. */
  function returnLater(seatsFor) {
    const identities = seatsFor(saved);
    seats.main.session.drop();
    pit.clock.advance(9 * 60_000);
    const next = open(identities).state;
    until(() => next.member.value);
    return next;
  }
  return { open, pit, room, network, state, actions, until, turn, say, heard, unsent, returnLater };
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

test("a host who lost their seat for not steering has it again in the match that they start", () => {
  const { room, open, until } = openScreen(["Bo"], { autoStart: false });
  const { state, actions } = open([{ name: "Ann", secret: "a".repeat(16), hostToken: room.hostToken }]);
  until(() => state.isPlayer.value);
  actions.startOrToggleReady();
  until(() => state.member.value.idle);
  actions.returnToLobby();
  until(() => state.inLobby.value);
  actions.startOrToggleReady();
  until(() => room.inMatch);
  expect(room.match.game.snakes.map(({ id }) => id)).toEqual([state.you.value]);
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

test("a change that player 2 is refused gives the forms the room again", () => {
  const { pit, state, actions } = openScreen(["Ann", "Bo"], { autoStart: false });
  pit.clock.advance(2000);
  const before = state.room.value;
  actions.send({ type: "kick", id: "nobody" }, 1);
  pit.clock.advance(100);
  expect(state.room.value).not.toBe(before);
  expect(state.room.value).toEqual(before);
});

test("lines that are sent while reconnecting wait, and can be sent later or discarded", () => {
  const { pit, network, state, actions, until, say, heard, unsent } = openScreen(["Ann"]);
  network.cut();
  until(() => state.status.value === "reconnecting");
  expect([say("hello"), say("anyone?")]).toEqual([false, false]);
  expect(unsent()).toEqual(["hello", "anyone?"]);
  expect(state.notice.value).toContain("your message is waiting");

  network.restore();
  until(() => state.status.value === "online");
  const [hello, anyone] = state.unsentLines.value;
  actions.sendAgain(hello);
  actions.discardUnsent(anyone);
  pit.clock.advance(100);
  expect([heard(), unsent()]).toEqual([["hello"], []]);
});

test("a line that is sent into a cut that nobody has noticed is kept", () => {
  const { pit, network, state, until, say, unsent } = openScreen(["Ann"]);
  say("arrived");
  pit.clock.advance(100);
  network.cut();
  say("lost");
  expect(unsent()).toEqual([]);
  until(() => state.status.value === "reconnecting");
  expect(unsent()).toEqual(["lost"]);
});

test.each([0, 25, 200])(
  "of nine lines %i ms apart, each is heard or kept, and the field is left alone",
  (gapMs) => {
    const { pit, state, actions, say, heard, unsent } = openScreen(["Ann"]);
    const lines = Array.from({ length: 9 }, (_, line) => `line ${line}`);
    for (const line of lines) {
      say(line);
      pit.clock.advance(gapMs);
    }
    actions.setChatDraft("half a");
    pit.clock.advance(100);
    expect(state.notice.value).toContain("too fast");
    expect([...heard(), ...unsent()].sort()).toEqual(lines);
    expect(state.chatDraft.value).toBe("half a");
  },
);

test("a line is not kept because another message was refused", () => {
  const { pit, actions, say, heard, unsent } = openScreen(["Ann"]);
  actions.kick("nobody");
  say("hello");
  pit.clock.advance(100);
  expect([heard(), unsent()]).toEqual([["hello"], []]);
});

test("a page that is reloaded after losing its seat says so, and has the name that was chosen last", () => {
  const { pit, actions, returnLater } = openScreen(["Ann"], { autoStart: false });
  actions.changeProfile(0, { name: "Annie" });
  pit.clock.advance(500);
  const { notice, member } = returnLater((saved) => saved);
  expect(notice.value).toContain("away for too long");
  expect(member.value.name).toBe("Annie");
});

test("a new visit is not told of a seat that an earlier one lost", () => {
  const { returnLater } = openScreen(["Ann"], { autoStart: false });
  expect(returnLater(() => [{ name: "Ann" }]).notice.value).toBeNull();
});

test("someone who only watched is not told of a lost seat", () => {
  const { pit, actions, returnLater } = openScreen(["Ann"], { autoStart: false });
  actions.spectate();
  pit.clock.advance(500);
  const { notice, isPlayer } = returnLater((saved) => saved);
  expect([notice.value, isPlayer.value]).toEqual([null, false]);
});
