import { expect, test } from "vitest";
import { RescueSearch } from "../../../client/room/crash/rescue.ts";
import { takeSnapshot } from "../../../shared/protocol/snapshot.ts";
import { restoreGame, saveGame } from "../../../shared/rules/saved-game.ts";
import { step } from "../../../shared/rules/step.ts";
import { autoplay, newGame } from "../../support/games.ts";
import { badgesOf } from "../../support/recordings.ts";

/** Plays a careless crowd, and yields each death with the ticks of that life. */
function* crashesIn(preset, seed) {
  const game = newGame(preset, { seed, people: 4, width: 20, height: 16, botLevel: "easy" });
  const { settings } = game;
  const play = autoplay(game, seed);
  const history = [];
  for (let tick = 0; tick < 500 && !game.outcome?.matchWinners; tick++) {
    play();
    const at = { tick, time: tick * game.tickMs, phase: "playing", startTick: 0 };
    const snapshot = structuredClone(takeSnapshot({ ...at, settings, game, badges: badgesOf(game) }));
    history.push({ snapshot, saved: structuredClone(saveGame(game)) });
    for (const death of game.events.filter(({ type }) => type === "death")) {
      const isDead = ({ snapshot }) => !snapshot.snakes.find(({ id }) => id === death.id).alive;
      const life = history.slice(history.slice(0, -1).findLastIndex(isDead) + 1).slice(-16);
      const snapshots = life.map((each) => each.snapshot);
      yield { crash: { death, snapshots }, pit: { settings, terrain: game.board.terrain }, history };
    }
  }
}

test.each(["arena", "survival", "teams", "blockade"])(
  "in %s, a move that is said to save a snake does so in the real game, while rivals steer as they did",
  (preset) => {
    let [crashes, rescued] = [0, 0];
    for (const { crash, pit, history } of [1, 2, 3].flatMap((seed) => [...crashesIn(preset, seed)])) {
      crashes++;
      const rescue = new RescueSearch(crash, pit).latest();
      if (!rescue) continue;
      rescued++;
      const game = restoreGame(pit.settings, history[rescue.tick - 1].saved);
      const own = game.snakes.find(({ id }) => id === crash.death.id);
      for (const [index, move] of rescue.moves.slice(0, rescue.movesEarlier + 1).entries()) {
        const really = history[rescue.tick + index].snapshot.snakes;
        for (const snake of game.snakes) {
          const direction = snake === own ? move : really.find(({ id }) => id === snake.id).direction;
          snake.turns = direction ? [direction] : [];
        }
        game.events = [];
        step(game);
        expect(game.events.filter(({ type, id }) => type === "death" && id === own.id)).toEqual([]);
      }
    }
    expect(rescued).toBeGreaterThan(Math.max(5, crashes / 2));
  },
);
