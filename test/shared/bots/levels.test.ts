import { describe, expect, test } from "vitest";
import { adaptedLevel, adaptedStyle } from "../../../shared/bots/adaptive.ts";
import { styleOf } from "../../../shared/bots/characters.ts";
import { LEVEL_STYLES, TEMPERAMENTS } from "../../../shared/bots/model/styles.ts";
import { DIRECTIONS, distance, neighbour, ringOf } from "../../../shared/rules/geometry.ts";
import { MAPS } from "../../../shared/rules/maps.ts";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import { BOT_LEVELS } from "../../../shared/rules/setting-values.ts";
import { isSeatless } from "../../../shared/rules/state.ts";
import { tally } from "../../support/duels.ts";
import { autoplay, newGame } from "../../support/games.ts";
import { isQuick } from "../../support/quick.ts";

/** The search, with little enough work for a test. */
const cheap = (style) => ({ ...style, work: Math.min(style.work, 10_000) });

/** A free cell is no defence against a rival who meets the snake's head, catches it or touches its trail. */
const isOwnFault = ({ cause, by }) => cause && !(by && ["head-on", "caught", "trail"].includes(cause));

describe.each(BOT_LEVELS)("%s", (level) => {
  test.each(isQuick ? ["duel", "blockade"] : PRESET_IDS)(
    "plays %s on a map: it eats if that helps, and never crashes while a free cell is beside it",
    (preset) => {
      const map = preset === "duel" ? MAPS.Courtyard : MAPS.Gates;
      const game = newGame(preset, { map, people: Math.min(4, PRESETS[preset].settings.maxPlayers) });
      const play = autoplay(game, 1, () => cheap(LEVEL_STYLES[level]));
      const blunders = [];
      let meals = 0;
      for (let ticks = 0; ticks < 250; ticks++) {
        const hasWayOut = ({ body }) =>
          body && DIRECTIONS.some((side) => game.board.isPassable(neighbour(game.settings, body.head, side)));
        // Raiders are meant to be caught out.
        const free = game.snakes
          .filter((snake) => !isSeatless(snake) && hasWayOut(snake))
          .map(({ id }) => id);
        play();
        meals += game.events.filter(({ type }) => type === "eat").length;
        blunders.push(...game.events.filter((event) => isOwnFault(event) && free.includes(event.id)));
      }
      expect(blunders).toEqual([]);
      const knowsBetter = level === "expert" && preset === "survival";
      expect(meals >= 5).toBe(game.settings.foodCount > 0 && !knowsBetter);
    },
  );
});

test.skipIf(isQuick).each([
  ["medium", "easy"],
  ["hard", "medium"],
])("%s beats %s", (...levels) => {
  const { won, lost } = tally(
    levels.map((level) => ({ style: LEVEL_STYLES[level] })),
    40,
  );
  expect(won).toBeGreaterThan(2 * lost);
});

test("expert leaves fruit alone where length is no help, unlike hard", () => {
  const mealsOf = (level) => {
    const game = newGame("survival", { people: 4, wallsCloseAfterMs: null, foodCount: 12 });
    const style = { ...LEVEL_STYLES[level], work: 3000 };
    const play = autoplay(game, 1, (snake) => (snake === game.snakes[0] ? style : LEVEL_STYLES.medium));
    for (let ticks = 0; ticks < 100 && !game.outcome; ticks++) play();
    return game.snakes[0].score;
  };
  expect(mealsOf("expert")).toBeLessThan(mealsOf("hard") / 2);
});

test.skipIf(isQuick).each(["medium", "hard"])(
  "at %s, the forager eats most, the hunter stays nearest to rivals, and the wall-hugger to the walls",
  (level) => {
    const habits = TEMPERAMENTS.map(() => ({ score: 0, rivalGap: 0, wallGap: 0 }));
    for (const seed of [1, 2, 3]) {
      const game = newGame("arena", { seed, people: 5, roundMs: 80_000 });
      const play = autoplay(game, seed, (snake) => {
        const temperament = TEMPERAMENTS[game.snakes.indexOf(snake)];
        return temperament ? styleOf(level, temperament) : LEVEL_STYLES.medium;
      });
      for (; !game.outcome; play()) {
        const heads = game.snakes.map(({ body }) => body?.head);
        if (heads.includes(undefined)) continue;
        habits.forEach((habit, index) => {
          habit.rivalGap += Math.min(
            ...heads.toSpliced(index, 1).map((head) => distance(game.settings, head, heads[index])),
          );
          habit.wallGap += Math.min(4, ringOf(game.settings, heads[index]));
        });
      }
      for (const [index, habit] of habits.entries()) habit.score -= game.snakes[index].score;
    }
    const least = (figure) =>
      TEMPERAMENTS[habits.findIndex((habit) => habits.every((other) => other[figure] >= habit[figure]))];
    expect(["score", "rivalGap", "wallGap"].map(least)).toEqual(["forager", "hunter", "wall-hugger"]);
  },
);

test.each([
  ["arena", { score: 0 }, { score: 0 }, "medium"],
  ["arena", { score: 10 }, { score: 60 }, "easy"],
  ["arena", { score: 100 }, { score: 50 }, "hard"],
  ["arena", { score: 1000 }, { score: 950 }, "medium"],
  ["arena", { score: 1000 }, { score: 500 }, "expert"],
  ["survival", { wins: 1 }, { wins: 0, score: 500 }, "hard"],
  ["survival", { wins: 0 }, { wins: 2 }, "easy"],
])("in %s, against a person at %j, an adaptive snake at %j plays at %s", (preset, person, bot, level) => {
  const game = newGame(preset, { computers: 1 });
  Object.assign(game.snakes[0], person);
  expect(adaptedLevel(game, Object.assign(game.snakes[1], bot))).toBe(level);
});

test("adaptive snakes stop feeding once they have their share of the person's score, each a smaller one", () => {
  const game = newGame("arena", { computers: 3 });
  const [person, ...rivals] = game.snakes;
  person.score = 500;
  const hungryAt = (score) =>
    rivals.map((rival) => adaptedStyle(game, Object.assign(rival, { score }), "forager").appetite > 0);
  expect([370, 400, 450, 510].map(hungryAt)).toEqual([
    [true, true, true],
    [true, true, false],
    [true, false, false],
    [false, false, false],
  ]);
});
