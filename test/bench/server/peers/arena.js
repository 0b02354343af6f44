import { addSnake, createGame, startRound } from "../../../../dist/shared/rules/game.js";
import { DIRECTIONS } from "../../../../dist/shared/rules/geometry.js";
import { PRESETS } from "../../../../dist/shared/rules/presets.js";
import { step } from "../../../../dist/shared/rules/step.js";
import { maxLeadTicks, queueTurn, TurnSchedule } from "../../../../dist/shared/rules/turns.js";
import { PRESET, SETTINGS } from "../scenario.js";

/** As long as Snakepit's, so that the snakes are the same age when they are measured. */
const COUNTDOWN_TICKS = 24;

/** One room's game on the shared rules, with none of Snakepit's seats, replays, checkpoints or metrics. */
export class Arena {
  game = createGame({ ...PRESETS[PRESET].settings, ...SETTINGS }, Math.floor(Math.random() * 2 ** 32));
  tick = 0;
  #players = [];

  /** Returns the function that takes this player's turns. */
  join(name) {
    const snake = addSnake(this.game, { id: name, bot: false, team: null });
    const turns = new TurnSchedule();
    this.#players.push({ turns, enter: (direction) => snake.body !== null && queueTurn(snake, direction) });
    if (this.game.round === 0) startRound(this.game);
    return ({ direction, tick = this.tick + 1 }) => {
      if (!DIRECTIONS.includes(direction) || !Number.isInteger(tick)) return;
      turns.add(direction, tick, this.tick + 1 + maxLeadTicks(this.game.tickMs));
    };
  }

  advance() {
    this.tick++;
    this.game.events = [];
    for (const { turns, enter } of this.#players) turns.release(this.tick, enter);
    if (this.tick > COUNTDOWN_TICKS) step(this.game);
  }
}
