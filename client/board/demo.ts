import { BotDriver } from "../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../shared/bots/model/styles.ts";
import { COLOURS, PATTERNS } from "../../shared/protocol/constants.ts";
import { takeSnapshot } from "../../shared/protocol/scene.ts";
import type { Badge } from "../../shared/protocol/snapshot.ts";
import { addSnake, createGame, startRound } from "../../shared/rules/game.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { step } from "../../shared/rules/step.ts";
import type { View } from "../session/view.ts";
import { Timeline } from "../session/view.ts";
import type { Picture } from "./picture.ts";

/** A game between computer snakes, played in the page. Returns its picture at any later time. */
export function createDemo(
  settings: Settings,
  snakes: number,
  seed: number,
  ticksPlayed: number,
): (now: number) => Picture {
  const game = createGame(settings, seed);
  const driver = new BotDriver(game, seed);
  const timeline = new Timeline();
  const badges = new Map<string, Badge>();
  COLOURS.slice(0, snakes).forEach((colour, index) => {
    badges.set(colour, {
      name: "",
      colour,
      pattern: PATTERNS[(index + 1) % PATTERNS.length] ?? "plain",
      bot: true,
      standIn: false,
    });
    addSnake(game, { id: colour, bot: true, team: settings.teams && index % settings.teams });
  });
  startRound(game);

  const play = (): void => {
    game.events = [];
    driver.steer(() => LEVEL_STYLES.medium);
    step(game);
  };
  const record = (tick: number, time: number): void =>
    timeline.add(takeSnapshot({ tick, time, phase: "playing", startTick: 0, settings, game, badges }));
  for (let tick = 0; tick < ticksPlayed && !game.outcome; tick++) play();

  return (now) => {
    const { latest } = timeline;
    if (!latest) record(0, now);
    else if (now >= latest.time + latest.tickMs) {
      play();
      // After the tab was hidden, the game goes on from now rather than catching up.
      record(latest.tick + 1, Math.max(latest.time + latest.tickMs, now - latest.tickMs));
    }
    const view = timeline.at(now) as View;
    return { view, settings, terrain: game.board.terrain, own: new Map(), emoji: new Map(), backdrop: true };
  };
}
