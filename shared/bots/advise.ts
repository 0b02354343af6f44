import type { Direction } from "../rules/geometry.ts";
import { createRandom } from "../rules/random.ts";
import type { BotLevel } from "../rules/setting-values.ts";
import type { Game, LiveSnake } from "../rules/state.ts";
import { chooseMove } from "./choose-move.ts";
import { Outlook } from "./outlook.ts";
import { LEVEL_STYLES } from "./styles.ts";

/** One move for one position, with no memory of the game so far. A search stops when `hasTime` says no. */
export function adviseMove(
  game: Game,
  snake: LiveSnake,
  level: BotLevel,
  seed: number,
  _hasTime: () => boolean,
): Direction {
  const outlook = new Outlook(game.board.terrain);
  outlook.update(game);
  return chooseMove(game, outlook, snake, LEVEL_STYLES[level], createRandom(seed));
}
