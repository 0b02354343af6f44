// A small game with state on the board's cells takes the horde's place in the list, and the core must carry it.
import { expect, test, vi } from "vitest";

const HORDE = "../../../shared/games/horde/index.ts";
const RULES = "../../../shared/games/horde/waves.ts";
const BOTS = "../../../shared/games/horde/bots.ts";
const CORNER = 0;

// Each snake scores the cells that its head was the first to visit. The round ends when one reaches the corner.
function visit(game, snake) {
  if (game.modeState.has(snake.body.head)) return;
  game.modeState = new Set([...game.modeState, snake.body.head]);
  snake.score++;
}
vi.doMock(RULES, () => ({
  hordeRules: {
    id: "explore",
    createState: () => new Set(),
    save: (visited) => [...visited],
    restore: (saved) => new Set(saved),
    hash: (visited) => visited,
    afterSpawn: visit,
    afterMoves(game, moves) {
      for (const { snake, death } of moves) if (!death) visit(game, snake);
    },
    ending: ({ modeState }) => (modeState.has(CORNER) ? "board-full" : null),
  },
}));
vi.doMock(BOTS, () => ({ hordeBots: { aimOf: () => CORNER } }));
vi.doMock(HORDE, async () => {
  const { list, uint } = await import("../../../shared/protocol/deltas/codecs.ts");
  const lists = new WeakMap();
  const horde = {
    setting: "waves",
    settings: { width: 20, height: 20 },
    keepsScore: true,
    layers: {
      visited: {
        of: ({ modeState }) => lists.get(modeState) ?? lists.set(modeState, [...modeState]).get(modeState),
        write: (writer, before = [], after) => list(uint).write(writer, after.slice(before.length)),
        read: (reader, before = []) => [...before, ...list(uint).read(reader)],
      },
    },
  };
  return { horde };
});

// Test files share their modules, so this one loads a core of its own, and then has it forgotten.
vi.resetModules();
const { BotDriver } = await import("../../../shared/bots/bot-driver.ts");
const { LEVEL_STYLES } = await import("../../../shared/bots/model/styles.ts");
const { applyDelta } = await import("../../../shared/protocol/deltas/decoder.ts");
const { DeltaEncoder } = await import("../../../shared/protocol/deltas/encoder.ts");
const { takeSnapshot } = await import("../../../shared/protocol/scene.ts");
const { hashGame } = await import("../../../shared/replay/hash.ts");
const { addSnake, createGame, startRound } = await import("../../../shared/rules/game.ts");
const { PRESETS } = await import("../../../shared/rules/presets.ts");
const { restoreGame, saveGame } = await import("../../../shared/rules/saved-game.ts");
const { step } = await import("../../../shared/rules/step.ts");
for (const file of [HORDE, RULES, BOTS]) vi.doUnmock(file);
vi.resetModules();

const { settings } = PRESETS.horde;

function explore(ticks, afterTick = () => {}) {
  const game = createGame(settings, 1);
  addSnake(game, { id: "a", bot: true, team: null });
  startRound(game);
  const driver = new BotDriver(game, 1);
  for (let tick = 1; tick <= ticks && !game.outcome; tick++) {
    game.events = [];
    driver.steer(() => LEVEL_STYLES.medium);
    step(game);
    afterTick(game, tick);
  }
  return game;
}

test("a game keeps the score, aims its computer snakes and ends the round", () => {
  const game = explore(30);
  expect(game.outcome.reason).toBe("board-full");
  expect(game.snakes[0].score).toBe(game.modeState.size);
});

test("a game's state is saved, restored and hashed", () => {
  const game = explore(8);
  const restored = restoreGame(settings, JSON.parse(JSON.stringify(saveGame(game))));
  expect(restored.modeState.size).toBe(9);
  expect(hashGame(restored)).toBe(hashGame(game));
  restored.modeState.add(CORNER);
  expect(hashGame(restored)).not.toBe(hashGame(game));
});

test("a game's layer comes, changes and goes in deltas just as in snapshots", () => {
  const badges = new Map([["a", { name: "A", colour: "red", pattern: "plain", bot: true, standIn: false }]]);
  const sceneOf = (game, tick) => {
    return { tick, time: 0, phase: game ? "playing" : "lobby", startTick: 0, settings, game, badges };
  };
  const encoder = new DeltaEncoder(sceneOf(null, 0));
  let seen = takeSnapshot(sceneOf(null, 0));
  function send(game, tick) {
    seen = applyDelta(seen, encoder.encode(sceneOf(game, tick)));
    expect(seen).toStrictEqual(takeSnapshot(sceneOf(game, tick)));
  }
  explore(8, send);
  expect(seen.visited).toHaveLength(9);
  send(null, 9);
  expect(seen).not.toHaveProperty("visited");
});
