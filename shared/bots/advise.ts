import type { Direction } from "../rules/geometry.ts";
import { createRandom } from "../rules/random.ts";
import type { BotLevel } from "../rules/setting-values.ts";
import type { Game, LiveSnake } from "../rules/state.ts";
import { BotDriver } from "./bot-driver.ts";
import { chooseMove } from "./choose-move.ts";
import { Occupancy } from "./model/occupancy.ts";
import { LEVEL_STYLES } from "./model/styles.ts";
import { solve } from "./solve.ts";

/**
 * One move for one position, with no memory of the game so far. `expert` thinks until `hasTime` says no.
 * `damage` is the health that entering each cell costs.
 */
export function adviseMove(
  game: Game,
  snake: LiveSnake,
  level: BotLevel,
  seed: number,
  hasTime: () => boolean,
  damage?: Int8Array,
): Direction {
  const style = LEVEL_STYLES[level];
  const problem = new BotDriver(game, seed).problem((each) => (each === snake ? style : null));
  const searched =
    problem &&
    solve({ ...problem, damage }, { hasTime, effort: level === "expert" ? Infinity : 1 }).get(snake.id);
  if (searched) return searched;
  const occupancy = new Occupancy(game.board.terrain);
  occupancy.update(game);
  occupancy.damage = damage;
  return chooseMove(game, occupancy, snake, style, createRandom(seed));
}
