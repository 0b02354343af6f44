import { expect, test } from "vitest";
import { RescueSearch } from "../../../../client/features/coach/rescue.ts";
import { BotDriver } from "../../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../../../shared/bots/model/styles.ts";
import { inYard } from "../../../../shared/games/nests/state.ts";
import { takeSnapshot } from "../../../../shared/protocol/scene.ts";
import { startRound } from "../../../../shared/rules/game.ts";
import { toPoint } from "../../../../shared/rules/geometry.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { restoreGame, saveGame } from "../../../../shared/rules/saved-game.ts";
import { step } from "../../../../shared/rules/step.ts";
import { newGame } from "../../../support/games.ts";
import { badgesOf } from "../../../support/recordings.ts";

/** Plays a careless crowd, and yields each death with the ticks of that life. */
function* crashesIn(preset, seed) {
  // On its own board, Turf's snakes keep out of each other's way.
  const keepsSize = PRESETS[preset].settings.growsWithPlayers && preset !== "turf";
  const size = keepsSize ? {} : { width: 20, height: 16, growsWithPlayers: false };
  const game = newGame(preset, { seed, people: 4, ...size, botLevel: "easy" });
  const { matchSettings: settings, ticksPerMove } = game;
  const driver = new BotDriver(game, seed);
  const history = [];
  // Each snake boosts in bursts of its own, whatever the computer thinks of that.
  const boostsAt = (tick, { slot }) => (tick + 13 * slot) % 50 < 15;
  for (let tick = 0; tick < 500 * ticksPerMove && !game.outcome?.matchWinners; tick++) {
    game.events = [];
    if (game.outcome) startRound(game);
    else {
      driver.steer(() => LEVEL_STYLES.easy, null);
      for (const snake of game.snakes) snake.holdsBoost = boostsAt(tick, snake);
      step(game);
    }
    const at = { tick, time: tick * game.tickMs, phase: "playing", startTick: 0 };
    const snapshot = structuredClone(
      takeSnapshot({ ...at, settings: game.settings, game, badges: badgesOf(game) }),
    );
    history.push({ snapshot, saved: structuredClone(saveGame(game)) });
    for (const death of game.events.filter(({ type }) => type === "death")) {
      const isDead = ({ snapshot }) => !snapshot.snakes.find(({ id }) => id === death.id)?.alive;
      const life = history.slice(history.slice(0, -1).findLastIndex(isDead) + 1).slice(-16 * ticksPerMove);
      const snapshots = life.map((each) => each.snapshot);
      yield { crash: { death, snapshots }, pit: { settings, terrain: game.board.terrain }, history };
    }
  }
}

const HUNTS = { turf: "trail", nests: "caught" };

test.each(["arena", "survival", "teams", "blockade", "frenzy", "horde", "turf", "nests"])(
  "in %s, a move that is said to save a snake does so in the real game, while rivals steer as they did",
  (preset) => {
    let [crashes, rescued] = [0, 0];
    const causes = new Set();
    for (const { crash, pit, history } of [1, 2, 3].flatMap((seed) => [...crashesIn(preset, seed)])) {
      crashes++;
      const rescue = new RescueSearch(crash, pit).latest();
      if (!rescue) continue;
      rescued++;
      const game = restoreGame(pit.settings, history[rescue.tick - 1].saved);
      const own = game.snakes.find(({ id }) => id === crash.death.id);
      const moves = [...rescue.moves];
      for (let tick = rescue.tick; tick <= crash.snapshots.at(-1).tick; tick++) {
        for (const snake of game.snakes) {
          const really = history[tick].saved.snakes.find(({ id }) => id === snake.id);
          const direction = snake === own && own.rest === 0 ? moves.shift() : really.direction;
          snake.turns = direction && snake.rest === 0 ? [direction] : [];
          snake.holdsBoost = really.holdsBoost;
        }
        game.events = [];
        step(game);
        expect(game.events.filter(({ type, id }) => type === "death" && id === own.id)).toEqual([]);
      }
      // Against a hunter, it is at home with no trail, or has left every rival's yard.
      if (crash.death.cause === "trail") expect(game.modeState.trailOf(own)).toEqual([]);
      if (crash.death.cause === "caught") {
        const rivals = game.modeState.nests.filter(({ team }) => team !== own.team);
        const body = own.body.cells().map((cell) => toPoint(game.settings, cell));
        expect(body.filter((point) => rivals.some((nest) => inYard(nest, point)))).toEqual([]);
      }
      causes.add(crash.death.cause);
      expect(rescue.moves.length - moves.length).toBe(rescue.movesEarlier + 1);
    }
    expect(rescued).toBeGreaterThan(Math.max(5, crashes / 2));
    if (preset in HUNTS) expect(causes).toContain(HUNTS[preset]);
  },
);
