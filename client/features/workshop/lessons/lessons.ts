// What each lesson says, and the games that check it. Text between backticks is code.
import type { BotLevel } from "../../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../../shared/rules/settings.ts";
import { msg } from "../../../../shared/words.ts";
import { TRIAL_GAMES } from "../trial/trial.ts";
import type { Series } from "../trial/watch.ts";
import type { LessonId } from "./code.ts";
import {
  crashes,
  eatsFewerThan,
  entersDeadEnd,
  failsToWin,
  type Judge,
  risksHeadOn,
  starves,
  staysSilent,
} from "./mistakes.ts";

export interface Lesson {
  title: string;
  text: string;
  goal: string;
  /** The first hint. The others are code. */
  hint: string;
  /** How its boards differ from a duel's. The games take them in turn. */
  boards?: Partial<Settings>[];
  rival?: BotLevel;
  until?: Series["until"];
  games: number;
  /** How many of the games must have no mistake, if not all. */
  needed?: number;
  /** The first to find a mistake explains the game. */
  judges: Judge[];
}

export const LESSONS: Record<LessonId, Lesson> = {
  wall: {
    title: msg("Mind the wall"),
    text: msg(
      'Before each step, the game calls your function `move`. It answers `"up"`, `"down"`, `"left"` or `"right"`. Your head is in column `x`, counted from 0 on the left. The board has `game.width` columns.',
    ),
    goal: msg("Turn down just before the wall, and last 12 moves on boards of three sizes."),
    hint: msg('The last column is `game.width - 1`. Use `if` to answer `"down"` when `x` is that column.'),
    boards: [
      { width: 13, height: 13, startLength: 5 },
      { width: 17, height: 9 },
      { width: 9, height: 17 },
    ],
    until: { moves: 12 },
    games: 3,
    judges: [crashes],
  },
  snakes: {
    title: msg("Look before you move"),
    text: msg(
      'Snakes are in the way too, even your own body. `game.ahead("up")` is the cell above your head. `game.free(cell)` tells you if a cell is free of walls and snakes.',
    ),
    goal: msg("Share the board with a rival, and never crash while there is a free cell next to you."),
    hint: msg("Try all four ways, one after another. Answer with the first one whose cell is free."),
    boards: [{ startLength: 9 }],
    rival: "easy",
    until: { moves: 40 },
    games: 10,
    judges: [crashes],
  },
  food: {
    title: msg("Find the fruit"),
    text: msg(
      "`game.food[0]` is the cell of a fruit, and `game.distance(a, b)` counts the steps between two cells. Give each free cell points: the nearer to the fruit, the more. Then take the best. The next lessons build on these points.",
    ),
    goal: msg("Eat 5 fruit within 70 moves, in 8 games out of 10."),
    hint: msg(
      "Write a function `score` that gives a cell minus its distance: -2 beats -5. In `move`, remember the way with the most points so far, and answer after the loop.",
    ),
    boards: [{ foodCount: 1 }],
    until: { moves: 70, fruit: 5 },
    games: 10,
    needed: 8,
    judges: [crashes, eatsFewerThan(5)],
  },
  marks: {
    title: msg("See what it thinks"),
    text: msg(
      "`game.mark(cell, points)` writes on a cell of the board, and `print(…)` writes under the board. Step through a game to see both, move by move. This is how you find out why a snake did something odd.",
    ),
    goal: msg("At every move, mark each free cell next to your head, and print the way that you go."),
    hint: msg(
      "Mark inside the loop, where a cell has just got its points. Print after the loop, before you answer.",
    ),
    until: { moves: 25 },
    games: 3,
    judges: [crashes, staysSilent],
  },
  nearest: {
    title: msg("The nearest fruit"),
    text: msg(
      "`game.food` is a list of all the fruit, from the top of the board down. So the first one may be far away, while another is right next to you.",
    ),
    goal: msg("Eat 10 fruit within 55 moves, in 8 games out of 10."),
    hint: msg("In `score`, loop over all the fruit, and keep the points of the nearest one."),
    boards: [{ width: 21, height: 15, foodCount: 15 }],
    until: { moves: 55, fruit: 10 },
    games: 10,
    needed: 8,
    judges: [crashes, eatsFewerThan(10)],
  },
  "dead-ends": {
    title: msg("Dead ends"),
    text: msg(
      "A free cell can still be a trap. `game.space(cell)` counts the free cells that you can reach from there. If that is less than your length, you may not get out again.",
    ),
    goal: msg("Keep a long snake fed, and never die in a dead end when another way had enough space."),
    hint: msg(
      "`game.you.body` is the list of your cells. In `score`, take 100 points off a cell whose space is less than the length of that list.",
    ),
    boards: [{ startLength: 14, hunger: 50 }],
    until: { moves: 100 },
    games: 10,
    judges: [crashes, starves, entersDeadEnd],
  },
  "head-ons": {
    title: msg("When heads meet"),
    text: msg(
      "When two heads move to the same cell, only a longer snake survives. `game.snakes` lists all the snakes, yours too. Each has an `id`, and a `body` that starts at its head.",
    ),
    goal: msg("Play 20 duels, and never lose a head-on that you could have safely dodged."),
    hint: msg(
      "The rival can reach any cell at distance 1 from its head. Take 50 points off such a cell, unless you are longer. Skip the snake whose `id` is `game.you.id`.",
    ),
    rival: "easy",
    until: { moves: 60 },
    games: 20,
    judges: [crashes, risksHeadOn],
  },
  medium: {
    title: msg("Beat the medium rival"),
    text: msg(
      "The medium rival is careful, so staying alive is not enough. Grow faster: go for fruit that you can reach first. Once you are longer, chase its head from anywhere on the board. And lean towards the middle, where it is hard to trap you, but let fruit count for more.",
    ),
    goal: msg("Win more than half of 100 duels."),
    hint: msg(
      "A fruit is worth 10 points more if the cell is nearer to it than the rival’s head is. When you are longer, take off 2 points for each step to that head. Always take off 0.75 for each step to the middle.",
    ),
    rival: "medium",
    games: TRIAL_GAMES,
    needed: TRIAL_GAMES / 2 + 1,
    judges: [failsToWin],
  },
};
