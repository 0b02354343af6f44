import { expect, test } from "vitest";
import { LEVEL_STYLES, STAND_IN_STYLE } from "../../../../shared/bots/model/styles.ts";
import { jobOf } from "../../../../shared/games/nests/bots/jobs.ts";
import { Outlook } from "../../../../shared/games/nests/bots/outlook.ts";
import { traitsOf } from "../../../../shared/games/nests/bots/traits.ts";
import { Body } from "../../../../shared/rules/body.ts";
import { removeFromBoard } from "../../../../shared/rules/collisions.ts";
import { toCell } from "../../../../shared/rules/geometry.ts";
import { FRENZY_MAP } from "../../../../shared/rules/maps.ts";
import { autoplay, newGame } from "../../../support/games.ts";

/**
 * A 41×15 board with nests round [7, 7] and [33, 7]. Each snake is its head's x and y, and its load, and faces right.
 * The first and the third are in team 0.
 */
function field(snakes, banks = [0, 0]) {
  const game = newGame("nests", { people: snakes.length, width: 41, height: 15, growsWithPlayers: false });
  for (const snake of game.snakes) removeFromBoard(game.board, snake);
  for (const [index, [x, y, load = 0]] of snakes.entries()) {
    const cells = Array.from({ length: 3 + load }, (_, back) =>
      toCell(game.settings, [x - Math.min(back, 2), y]),
    );
    Object.assign(game.snakes[index], { body: new Body(cells), direction: "right", lastMove: "right" });
    game.board.occupyAll(cells, game.snakes[index].slot);
  }
  for (const [team, score] of banks.entries()) game.teams[team].score = score;
  return game;
}

const firstJob = (game, style = LEVEL_STYLES.hard) =>
  jobOf(new Outlook(game, game.snakes[0]), traitsOf(style)).name;

test.each([
  [
    "gathers with a light load",
    "gather",
    [
      [20, 7, 2],
      [30, 1],
    ],
    [0, 0],
  ],
  [
    "banks a full load",
    "bank",
    [
      [20, 7, 14],
      [30, 1],
    ],
    [0, 0],
  ],
  [
    "raids a rich nest whose team is away",
    "raid",
    [
      [26, 7],
      [20, 1],
    ],
    [0, 30],
  ],
  [
    "leaves a guarded nest alone",
    "gather",
    [
      [20, 7],
      [33, 6],
    ],
    [0, 30],
  ],
  [
    "leaves a raid to a team-mate who is nearer",
    "gather",
    [
      [26, 7],
      [20, 1],
      [28, 7],
    ],
    [0, 30],
  ],
  [
    "flees from a nest as its defender nears",
    "flee",
    [
      [33, 7, 6],
      [27, 7],
    ],
    [0, 30],
  ],
  [
    "goes for an intruder",
    "defend",
    [
      [14, 7],
      [7, 7],
      [25, 1],
    ],
    [30, 0],
  ],
  [
    "leaves an intruder to a person who is nearer",
    "gather",
    [
      [14, 7],
      [7, 7],
      [7, 3],
    ],
    [30, 0],
  ],
])("a computer snake %s", (_, job, snakes, banks) => {
  expect(firstJob(field(snakes, banks))).toBe(job);
});

test("a stand-in does not raid", () => {
  expect(
    firstJob(
      field(
        [
          [26, 7],
          [20, 1],
        ],
        [0, 30],
      ),
      STAND_IN_STYLE,
    ),
  ).toBe("gather");
});

test("a small load gets home before the end", () => {
  const game = field([
    [24, 7, 2],
    [30, 1],
  ]);
  game.elapsedMs = game.settings.roundMs - 2600;
  const play = autoplay(game, 1, () => LEVEL_STYLES.expert);
  while (!game.outcome) play();
  expect(game.teams[0].score).toBeGreaterThanOrEqual(2);
});

test.each([
  ["walls and portals", { map: FRENZY_MAP, people: 2 }],
  ["wrapping edges", { edges: "wrap", people: 2 }],
  ["four teams", { teams: 4, people: 4 }],
])("with %s, every snake banks", (_, overrides) => {
  const game = newGame("nests", { roundMs: 25_000, ...overrides });
  const play = autoplay(game, 1, () => LEVEL_STYLES.hard);
  const bankers = new Set();
  while (!game.outcome) {
    play();
    for (const { type, id } of game.events) if (type === "bank") bankers.add(id);
  }
  expect(bankers.size).toBe(overrides.people);
});
