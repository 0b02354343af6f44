import { expect, test } from "vitest";
import { snakeToFollow } from "../../../client/room/state/picture.ts";
import { hintLine, newsLine } from "../../../client/terminal/play/captions.ts";
import { openScreen } from "../../support/screen.ts";

const CIRCLE = { up: "right", right: "down", down: "left", left: "up" };

test("someone who is out follows their pick, or else a team-mate, or else another person", () => {
  const snakes = [
    { id: "ann", alive: false, bot: false, team: 1 },
    { id: "bo", alive: true, bot: false, team: 0 },
    { id: "cy", alive: true, bot: false, team: 1 },
    { id: "a-bot", alive: true, bot: true, team: 1 },
  ];
  const followed = (pickedId, out = []) =>
    snakeToFollow(
      snakes.filter(({ id }) => !out.includes(id)),
      ["ann"],
      pickedId,
    )?.id;
  expect([followed("a-bot"), followed("ann"), followed(null, ["cy"])]).toEqual(["a-bot", "cy", "bo"]);
  expect(followed(null, ["bo", "cy"])).toBeUndefined();
});

test("the view goes to a friend who plays on, and the fast-forward after them leaves the clock as it was", () => {
  const { pit, room, state, seats, actions, until } = openScreen({
    preset: "survival",
    attended: true,
    settings: { edges: "wrap" },
  });
  const { session } = seats.main;
  const bo = pit.join(room, { name: "Bo" });
  actions.send({ type: "start" });
  until(() => state.progress.value.phase === "playing");
  const crash = (id) => {
    const snake = room.match.game.snakes.find((each) => each.id === id);
    until(() => {
      if (snake.body) snake.turns = [CIRCLE[snake.lastMove ?? snake.direction]];
      return !snake.body;
    });
  };
  crash(session.playerId);
  until(() => state.picture().starId);
  expect(state.picture().starId).toBe(bo.id);
  expect(hintLine(session, session.snapshot, null)).toBe("Out for this round. Cheer with 1 to 6.");

  const clockOf = () => [session.pingMs, Math.round(session.aimTime() - pit.clock.now())];
  const before = clockOf();
  crash(bo.id);
  until(() => state.room.value.fastForward);
  expect(newsLine(session, session.snapshot)).toBe("Fast-forwarding…");
  until(() => state.progress.value.outcome);
  for (const [index, value] of clockOf().entries()) expect(Math.abs(value - before[index])).toBeLessThan(3);
  expect([state.status.value, state.room.value.fastForward]).toEqual(["online", false]);
});
