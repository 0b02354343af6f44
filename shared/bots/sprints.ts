// What a computer snake races for, and when it boosts.
import { type Cell, distance } from "../rules/geometry.ts";
import { BOOST, canBoost, moveMsOf } from "../rules/pace.ts";
import { goldenPoints } from "../rules/pickups.ts";
import { nextCell } from "../rules/portals.ts";
import { POINTS_PER_FRUIT } from "../rules/scoring.ts";
import { areFoes, type Game, isAlive, isSeatless, type LiveSnake } from "../rules/state.ts";
import type { Style } from "./model/styles.ts";

/** The unit is one fruit. A chance to cut a foe off is worth `cutOff` times the snake's aggression. */
const WORTH = { magnet: 3, otherPickup: 1, cutOff: 0.5, perMove: -0.15 };
/** What gaining one move costs: two boosted moves take the time of one. */
const PRICE_PER_MOVE_GAINED = 2 / BOOST.moves;
/** A snake aims to arrive this many moves before a foe, so that it need not fear a head-on. */
const LEAD_MOVES = 2;
/** The fuel with which a boost goes on. Boosted moves come in pairs, so with 1 it costs a segment. The ladder is tuned to that waste. */
const FUEL_TO_GO_ON = { master: 2, other: 1 };
const CUT_OFF = { movesAhead: 3, rangeCells: 7 };

/** A cell worth racing for. Ordinary fruit is not: a race for one costs more than going for the next. */
interface Prize {
  cell: Cell;
  worth: number;
  /** The ordinary moves within which the snake must be there. */
  within: number;
}

function* prizesFor(game: Game, me: LiveSnake, style: Style): Generator<Prize> {
  const { board, settings, elapsedMs } = game;
  const foes = game.snakes.filter(isAlive).filter((snake) => snake !== me && areFoes(me, snake));
  for (const { cell, kind, untilMs } of isSeatless(me) ? [] : board.items) {
    const golden = goldenPoints(game, me) / POINTS_PER_FRUIT;
    const worth = kind === "golden" ? golden : kind === "magnet" ? WORTH.magnet : WORTH.otherPickup;
    const ahead = foes.map(({ body }) => distance(settings, body.head, cell) - LEAD_MOVES);
    yield { cell, worth, within: Math.min((untilMs - elapsedMs) / moveMsOf(game), ...ahead) };
  }
  // A hunter also races for the cell that a foe is about to cross.
  for (const { body, direction } of style.pursuit > 0 && settings.boost ? foes : []) {
    if (!direction || distance(settings, me.body.head, body.head) > CUT_OFF.rangeCells) continue;
    let cell = body.head;
    for (let moves = 0; moves < CUT_OFF.movesAhead && !board.hazardAt(cell); moves++)
      cell = nextCell(board.terrain, cell, direction);
    if (board.isPassable(cell))
      yield { cell, worth: WORTH.cutOff * style.aggression, within: CUT_OFF.movesAhead - 1 };
  }
}

export interface Sprint {
  /** A cell to make for, in place of the nearest food. */
  goal: Cell | undefined;
  boosts: boolean;
}

/** The best prize that the snake can win, if any. Without one, it boosts only on the free fuel from its meals. */
export function planSprint(game: Game, me: LiveSnake, style: Style): Sprint {
  const mayBoost = game.settings.boost && style.eagerness > 0 && canBoost(me.fuel, me.body.length);
  const toGoOn = style.isMaster ? FUEL_TO_GO_ON.master : FUEL_TO_GO_ON.other;
  let best: Sprint = { goal: undefined, boosts: mayBoost && me.fuel >= (me.boosting ? toGoOn : BOOST.moves) };
  let bestGain = 0;
  for (const { cell, worth, within } of prizesFor(game, me, style)) {
    const moves = distance(game.settings, me.body.head, cell);
    const toGain = Math.max(0, moves - within);
    const price = Math.max(0, toGain - me.fuel / 2) * PRICE_PER_MOVE_GAINED;
    if (toGain > 0 && (!mayBoost || toGain > moves / 2 || price > style.eagerness * worth)) continue;
    const gain = worth - price + WORTH.perMove * moves;
    if (gain > bestGain) [best, bestGain] = [{ goal: cell, boosts: toGain > 0 }, gain];
  }
  return best;
}
