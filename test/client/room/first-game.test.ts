import { expect, test } from "vitest";
import { FIRST_GAME } from "../../../client/room/state/quick-play.ts";
import { toCell, toPoint, VECTORS } from "../../../shared/rules/geometry.ts";
import { openScreen } from "../../support/screen.ts";

function firstGame() {
  const screen = openScreen({ attended: true, settings: FIRST_GAME, firstGame: true });
  screen.until(() => screen.state.progress.value.phase === "playing");
  return screen;
}

test("the first game waits for a key with its clock stopped, however long that takes", () => {
  const { pit, room, state } = firstGame();
  const before = state.clocks.value;
  pit.clock.advance(40_000);
  expect([state.inFirstGame.value, state.ownSnake.value.awaitsKey]).toEqual([true, true]);
  expect(state.clocks.value).toEqual(before);
  expect(room.match.game.snakes).toHaveLength(1);
  expect(state.room.value.settings).toMatchObject({ boost: false, pickups: [], killPoints: 0, map: null });
});

test("one rival joins with the fourth fruit, and not before", () => {
  const { pit, room, actions, until } = firstGame();
  const { game } = room.match;
  const [ann] = game.snakes;
  actions.steer(0, "up");
  until(() => ann.lastMove === "up");
  for (let eaten = 0; ann.score < FIRST_GAME.botsJoinAtScore; eaten++) {
    expect(game.snakes).toHaveLength(1);
    const [[x, y], [dx, dy]] = [toPoint(game.settings, ann.body.head), VECTORS[ann.lastMove]];
    game.board.addFood(toCell(game.settings, [x + dx, y + dy]));
    until(() => ann.score > eaten * 10);
  }
  pit.ticks(room, 2);
  expect(game.snakes.filter(({ bot, body }) => bot && body)).toHaveLength(1);
});

test.each([
  ["Skip", ({ actions }) => actions.skipFirstGame()],
  [
    "Play again",
    ({ pit, actions, state }) => {
      actions.steer(0, "up");
      pit.clock.advanceUntil(() => state.room.value.phase === "results", 90_000);
      actions.startOrToggleReady();
    },
  ],
])("%s leads to Frenzy, with rivals that adapt", (_, goOn) => {
  const screen = firstGame();
  goOn(screen);
  screen.until(
    () => screen.state.room.value.phase === "countdown" && screen.state.standings.value.snakes.length > 2,
  );
  expect(screen.state.room.value.settings).toMatchObject({
    botLevel: "adaptive",
    boost: true,
    waitForKey: false,
  });
  expect(screen.state.inFirstGame.value).toBe(false);
});
