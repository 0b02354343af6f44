import { expect, test } from "vitest";
import { BUZZES } from "../../../client/room/state/buzz.ts";
import { openScreen } from "../../support/screen.ts";

/** A round of 8 s, whose finale is its second half. Returns all that the screen showed, said and buzzed. */
function roundOf(preset, { reducedMotion = false, ...options } = {}) {
  const buzzes = [];
  const device = { vibrate: (pattern) => buzzes.push(pattern), reducedMotion: () => reducedMotion };
  const settings = { roundMs: 8000, bots: 2, botLevel: "easy" };
  const { room, state, actions, until } = openScreen({ preset, settings }, { device, ...options });
  const [shown, said] = [[], []];
  state.finale.subscribe((finale) => shown.push(finale ? [finale.title, finale.isFresh] : null));
  state.announcement.subscribe((text) => said.push(text));
  if (room.phase === "lobby") actions.start();
  until(() => state.progress.value.outcome);
  return {
    shown,
    said: said.filter((text) => text.includes("seconds!")),
    buzzes: buzzes.filter((pattern) => pattern === BUZZES.finale),
  };
}

test.each(["turf", "nests"])("%s announces its finale once, and takes it down with the round", (preset) => {
  const { shown, said, buzzes } = roundOf(preset, { hasTouch: true });
  expect(shown).toEqual([null, ["Last 4 seconds!", true], ["Last 4 seconds!", false], null]);
  expect(said).toEqual([expect.stringMatching(/Last 4 seconds! .*steal/)]);
  expect(buzzes).toHaveLength(1);
});

test("with reduced motion a phone keeps still, and is still told", () => {
  const { said, buzzes } = roundOf("turf", { hasTouch: true, reducedMotion: true });
  expect([said.length, buzzes.length]).toEqual([1, 0]);
});

test("a game with no finale of its own has none", () => {
  expect(roundOf("frenzy", { mode: "controller" })).toEqual({ shown: [null], said: [], buzzes: [] });
});
