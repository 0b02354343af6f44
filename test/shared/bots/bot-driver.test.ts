import { expect, test } from "vitest";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES, STAND_IN_STYLE } from "../../../shared/bots/model/styles.ts";
import { board, snakeOf, tick } from "../../support/ascii.ts";
import { autoplay, newGame } from "../../support/games.ts";

function moveOf(game, style = LEVEL_STYLES.hard) {
  new BotDriver(game, 1).steer(({ id }) => (id === "a" ? style : null));
  const snake = snakeOf(game, "a");
  return snake.turns[0] ?? snake.direction;
}

test.each([
  ["takes food", "....... ....... .aaA... ....... ...*... .......", "down"],
  ["passes food in a dead end", "....... ....##. aaaA.*# a..###. ...#... ...####", "up"],
  ["keeps out of a cell that a rival's head may take", "...#... .aaA*Bb ....... ....... .......", "down"],
  ["cuts a rival off against a wall", "bbbbB.... .aaaaaA.. ......... ......... ......... .........", "up"],
])("a computer snake %s", (_, picture, move) => {
  expect(moveOf(board(picture))).toBe(move);
});

test("a stand-in steps around food", () => {
  const game = board("....... ....... .aaA*.. ....... ....... .......");
  expect(moveOf(game, STAND_IN_STYLE)).not.toBe("right");
  expect(tick(game)).toEqual({});
});

test.each([1, 2, 3])(
  "a long computer snake does not coil into itself with room to spare (seed %i)",
  (seed) => {
    const game = newGame("arena", {
      seed,

      width: 20,
      height: 20,
      lives: 1,
      roundMs: null,
    });
    const play = autoplay(game, seed);
    const [snake] = game.snakes;
    while (snake.body && snake.body.length < 100) play();
    expect(snake.body?.length).toBe(100);
  },
);

test.each([8, 9, 11])("with nothing to race for, an expert spends its %i fuel and no segment", (fuel) => {
  const game = newGame("frenzy", { people: 1, map: null, foodCount: 0, pickups: [] });
  const [snake] = game.snakes;
  const play = autoplay(game, 1, () => ({ ...LEVEL_STYLES.expert, work: 0 }));
  const { length } = snake.body;
  snake.fuel = fuel;
  for (let ticks = 0; ticks < 80; ticks++) play();
  expect([snake.fuel, snake.body.length, game.board.food.length]).toEqual([fuel % 2, length, 0]);
});
