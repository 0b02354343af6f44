import { expect, test } from "vitest";
import { placeOf, standingsOf } from "../../../client/room/state/figures.ts";
import { startVisit } from "../../../client/room/state/visit.ts";
import { describePlace, describeRanking } from "../../../client/room/wording/results.ts";
import { describeRules } from "../../../client/room/wording/room.ts";
import { settingsOf } from "../../support/games.ts";
import { createPit, OPEN_FIELD } from "../../support/pit.ts";
import { simulatedLink } from "../../support/simulated-link.ts";

/** Ann's screen in a match with Bo. */
function openScreen() {
  const pit = createPit();
  const room = pit.registry.create({ settings: { ...OPEN_FIELD, waitForKey: true } });
  const bo = pit.join(room, { name: "Bo" });
  const network = simulatedLink(pit, room, { roundTripMs: 40 });
  const { seats, state } = startVisit({
    mode: "normal",
    seats: [{ name: "Ann" }],
    secrets: ["ann".padEnd(16, "-")],
    network,
    clock: pit.clock,
    saveSeats: () => {},
    saveMutes: () => {},
  });
  const until = (condition) => pit.clock.advanceUntil(condition, 20_000);
  until(() => state.ownSnake.value);
  return { pit, bo, network, seats, state, until };
}

test("after a cut that outlasts the hold, a player is let back into a locked room and told what they lost", () => {
  const { pit, bo, network, state, until } = openScreen();
  const id = state.you.value;
  bo.send({ type: "configure", locked: true });
  network.cut();
  // The server takes up to 20 s to give up on a silent socket, and then holds the seat for a minute.
  pit.clock.advance(85_000);
  network.restore();
  until(() => state.status.value === "online");
  expect(state.you.value).toBe(id);
  expect(state.notice.value).toContain("away for too long");
});

test("a tab that was hidden for too long is told so when it is shown", () => {
  const { pit, seats, state } = openScreen();
  seats.setHidden(true);
  pit.clock.advance(5000);
  seats.setHidden(false);
  expect(state.notice.value).toBeNull();
  seats.setHidden(true);
  pit.clock.advance(65_000);
  seats.setHidden(false);
  expect(state.notice.value).toContain("away for too long");
});

test("a duel of two people is described with no computer snake", () => {
  const pit = createPit();
  const room = pit.registry.create({ preset: "duel" });
  pit.join(room, { name: "Ann" });
  expect(describeRules(room.describe()).join()).toContain("computer snake");
  pit.join(room, { name: "Bo" });
  expect(describeRules(room.describe()).join()).not.toContain("computer snake");
});

test.each([
  [{ unranked: "pauses" }, "classic", "Not ranked: the game was paused too often, or for too long."],
  [{ unranked: "stand-in" }, "classic", "Not ranked: a stand-in steered for more than a few seconds."],
  [{ unranked: "no-board" }, "blockade", "Not ranked: Blockade has no score board."],
  [{ unranked: "no-board" }, "classic", "Not ranked: these are not the usual settings of Classic."],
  [
    { score: 30, best: { score: 80, rank: 11 } },
    "classic",
    "The best is still 80: 11th on the Classic board, alone.",
  ],
])("a result says how it ranked: %j", (result, preset, words) => {
  const room = { preset, settings: settingsOf(preset) };
  expect(describeRanking(result, { board: { company: "alone" } }, room)).toBe(words);
});

test("a game against rivals that adapt says where to play for the score board", () => {
  const room = { preset: "arena", settings: settingsOf("arena", { botLevel: "adaptive" }) };
  expect(describeRanking({ unranked: "no-board" }, {}, room)).toMatch(/adapt to you\. Create a room/);
});

test("in play, equal wins and points share a place, wins come first, and a team's place is its members'", () => {
  const snake = (id, wins, score, team = null) => ({ id, wins, score, team, part: null });
  const snakes = [snake("a", 1, 0), snake("b", 0, 50), snake("c", 0, 50), snake("d", 0, 10)];
  expect(snakes.map(({ id }) => describePlace(placeOf(standingsOf({ snakes }), id)))).toEqual([
    "1st of 4",
    "Joint 2nd of 4",
    "Joint 2nd of 4",
    "4th of 4",
  ]);
  const teams = [
    { wins: 0, score: 90 },
    { wins: 0, score: 100 },
  ];
  expect(describePlace(placeOf(standingsOf({ teams, snakes: [snake("a", 0, 90, 0)] }), "a"))).toBe(
    "2nd of 2",
  );
  expect(placeOf(standingsOf({ snakes }), "watcher")).toBeNull();
});
