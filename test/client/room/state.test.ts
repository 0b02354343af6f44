// A component is redrawn only when a signal that it reads changes, so these tests count the changes of every signal.
import { Signal } from "@preact/signals";
import { expect, test } from "vitest";
import { addEffect } from "../../../shared/rules/effects.ts";
import { OPEN_FIELD } from "../../support/pit.ts";
import { openScreen as openPlainScreen, SECRETS } from "../../support/screen.ts";

function openScreen(setup) {
  const screen = openPlainScreen(setup);
  const { pit, state } = screen;

  /** How often each signal changes in the coming time. Those that never do are left out. */
  function changesIn(ms) {
    const counts = {};
    const stops = Object.entries(state).flatMap(([name, field]) =>
      [field].flat().flatMap((each) => {
        if (!(each instanceof Signal)) return [];
        let calls = 0;
        // The first call is for the present value.
        return each.subscribe(() => {
          if (calls++ > 0) counts[name] = (counts[name] ?? 0) + 1;
        });
      }),
    );
    pit.clock.advance(ms);
    for (const stop of stops) stop();
    return counts;
  }
  return { ...screen, changesIn };
}

function playing(settings) {
  const screen = openScreen({ settings });
  screen.until(() => screen.state.progress.value.phase === "playing");
  screen.pit.clock.advance(2000);
  return screen;
}

test("ticks in which snakes only move change no signal, though the picture moves on", () => {
  const { state, changesIn } = playing({ ...OPEN_FIELD, tickMs: 100 });
  const { tick } = state.picture().view.snapshot;
  expect(changesIn(5000)).toEqual({});
  expect(state.picture().view.snapshot.tick).toBe(tick + 50);
});

test("a round's clock changes once a second, and nothing else with it", () => {
  const { changesIn } = playing({ ...OPEN_FIELD, tickMs: 100, roundMs: 60_000 });
  expect(changesIn(5000)).toEqual({ clocks: 5 });
});

test("hunger changes the player's own figures on each tick, and not the standings", () => {
  const { changesIn } = playing({ ...OPEN_FIELD, tickMs: 100, hunger: 100 });
  expect(changesIn(1000)).toEqual({ figures: 10 });
});

test("a match full of meals and crashes changes nothing that the room's layout or the chat reads", () => {
  const changed = Object.keys(playing({ roundMs: null, width: 12, height: 12, bots: 5 }).changesIn(30_000));
  expect(changed).toEqual(expect.arrayContaining(["standings", "feed", "ownSnake"]));
  for (const name of ["room", "status", "inLobby", "inMatch", "isPlayer", "member", "chatLines", "chatCount"])
    expect(changed).not.toContain(name);
});

test("a quiet lobby changes no signal, and a line of chat changes only the chat's", () => {
  const { pit, actions, changesIn } = openScreen({ settings: { autoStart: false } });
  pit.clock.advance(2000);
  expect(changesIn(5000)).toEqual({});
  actions.setChatDraft("hello");
  actions.sendChatDraft();
  expect(changesIn(1000)).toEqual({ chatLines: 1, chatCount: 1 });
});

test("each refused change gives the forms the room again, so that they show what it really has", () => {
  const { pit, state, actions, changesIn } = openScreen({ preset: "duel" });
  pit.clock.advance(2000);
  const { settings } = state.room.value;
  actions.changeSettings({ startLength: 900 });
  expect(changesIn(500)).toEqual({ room: 1, notice: 1 });
  actions.changeSettings({ startLength: 900 });
  expect(changesIn(500)).toEqual({ room: 1 });
  expect(state.room.value.settings).toEqual(settings);
});

test("each player at a screen has a secret and a saved seat, until they leave", () => {
  const { state, actions, saved, until } = openScreen({ preset: "duel" });
  actions.addLocalPlayer();
  until(() => state.ownIds.value.length === 2);
  expect(saved.at(-1)).toMatchObject(SECRETS.map((secret) => ({ secret, token: expect.any(String) })));
  expect(state.you.value).toBeNull();

  actions.removeLocalPlayer(1);
  expect(saved.at(-1)).toMatchObject([{ name: "Ann" }]);
  expect(state.you.value).toBe(state.ownIds.value[0]);
  actions.leave();
  expect(saved.at(-1)).toBeNull();
});

test("a spectator's steering keys step through the standings", () => {
  const { pit, room, state, actions, until } = playing({ foodCount: 0, remains: false });
  pit.join(room, { name: "Bo" });
  actions.spectate();
  until(() => !state.isPlayer.value && state.standings.value.snakes.length > 2);
  const followedAfter = (direction) => {
    actions.steer(0, direction);
    return state.standings.value.snakes.findIndex(({ id }) => id === state.followedId.value);
  };
  expect(["down", "right", "up"].map(followedAfter)).toEqual([0, 1, 0]);
});

test("with two ticks to a move, only an effect's seconds and the opening tips change a signal", () => {
  const { room, changesIn, pit } = playing({ ...OPEN_FIELD, tickMs: 100, boost: true });
  expect(changesIn(1000)).toEqual({});
  const { game } = room.match;
  addEffect(game.snakes[0], "ghost", game.elapsedMs + 9000);
  pit.clock.advance(500);
  expect(changesIn(3000)).toEqual({ effects: 3, tip: 1 });
});

test("a held boost shows as on, and then as too short", () => {
  const { state, actions, until } = playing({ ...OPEN_FIELD, tickMs: 100, boost: true, startLength: 4 });
  expect(state.boosts.value).toEqual(["ready"]);
  actions.boost([0]);
  until(() => state.boosts.value[0] === "on");
  until(() => state.boosts.value[0] === "short");
});

test("the horde is in no standings, and the end names the wave", () => {
  const { state, room, until } = openScreen({ preset: "horde", settings: { lives: 2 } });
  until(() => state.clocks.value.figures.some(({ label, text }) => label === "Wave" && text === "1"));
  expect(room.match.game.snakes.length).toBeGreaterThan(1);
  expect(state.standings.value.snakes.map(({ name }) => name)).toEqual(["Ann"]);
  until(() => state.progress.value.outcome);
  expect(state.progress.value.outcome).toMatch(/^You reached wave\u00a0\d/);
});

test("a game that waits for a key shows no countdown after a pause, until the key comes", () => {
  const settings = { ...OPEN_FIELD, bots: 0, waitForKey: true, roundMs: 60_000, autoStart: true };
  const { state, actions, pit, until } = openScreen({ settings });
  const pauseAndResume = () => {
    actions.setPaused(true);
    until(() => state.progress.value.phase === "paused");
    actions.setPaused(false);
    until(() => state.progress.value.phase !== "paused");
  };
  until(() => state.ownSnake.value?.awaitsKey);
  pauseAndResume();
  for (let step = 0; step < 20; step++) {
    expect(state.progress.value.countdown).toBeNull();
    pit.clock.advance(300);
  }
  actions.steer(0, "up");
  until(() => state.progress.value.underWay);
  pauseAndResume();
  expect(state.progress.value.countdown).toBeGreaterThan(0);
});

test("a helping hand is given, changed and taken away", () => {
  const { state, actions, pit } = openScreen({ settings: { autoStart: false } });
  const id = state.you.value;
  const handsAfter = (help) => {
    actions.giveHelp(id, help);
    pit.clock.advance(500);
    return state.room.value.settings.helpingHands;
  };
  expect(handsAfter("pace")).toEqual([{ id, help: "pace" }]);
  expect(handsAfter("leeway")).toEqual([{ id, help: "leeway" }]);
  expect(handsAfter(null)).toEqual([]);
});
