// What a lesson can find wrong with a game. Bad luck is no mistake: a crash counts only if a better move was in sight.
import type { Position } from "../../../../shared/features/workshop/position.ts";
import { type Cell, distance, OPPOSITE, type Point, toCell } from "../../../../shared/rules/geometry.ts";
import { listOf, t } from "../../../words/t.ts";
import { spaceFrom } from "../sandbox/host.ts";
import { exitsOf, type Step, type Watched } from "../trial/watch.ts";

export interface Mistake {
  /** The tick to show. Without one, the game plays from its start. */
  tick?: number | undefined;
  describe(): string;
}

export type Judge = (game: Watched, steps: readonly Step[]) => Mistake | null;

/** A crash this early is worth watching from the start. */
const EARLY_TICKS = 15;

const isRoomy = (position: Position, cell: Cell): boolean =>
  spaceFrom(position, cell) >= position.game.you.body.length;

/** Whether a rival that would not lose a head-on could move to this cell too. */
function isContested({ game, surface }: Position, cell: Cell): boolean {
  const rivals = game.snakes.filter(
    ({ id, body }) => id !== game.you.id && body.length >= game.you.body.length,
  );
  return rivals.some(({ body }) => distance(surface, cell, toCell(surface, body[0] as Point)) === 1);
}

const safeExit = (position: Position) =>
  exitsOf(position).find(({ cell }) => isRoomy(position, cell) && !isContested(position, cell));

export const fails: Judge = ({ fault, tick }, steps) => {
  if (!fault) return null;
  const last = steps.at(-1);
  const hadNoWay = fault.kind === "no-answer" && last && exitsOf(last.position).length === 0;
  return {
    tick,
    describe: () =>
      hadNoWay
        ? t(
            "Nearly! No cell was free here, but a program must still answer. End your function with: {example}",
            {
              example: 'return "up"',
            },
          )
        : t("Your program has a mistake. The note under the code explains it."),
  };
};

export const crashes: Judge = ({ end, tick }, steps) => {
  const last = steps.at(-1);
  if (!last || !(end === "wall" || end === "self" || end === "body")) return null;
  const exits = exitsOf(last.position);
  // A cell that was free can still be fatal, when a rival eats and its tail stays.
  if (exits.some(({ direction }) => direction === last.answer.move)) return null;
  const ways = exits.map(({ direction }) => `"${direction}"`);
  const { lastMove } = last.position.game.you;
  const isReverse = lastMove && last.answer.move === OPPOSITE[lastMove];
  return {
    tick: tick > EARLY_TICKS ? tick : undefined,
    describe() {
      const values = { move: `"${last.answer.move}"`, free: listOf(ways, "disjunction") };
      if (isReverse)
        return t(
          "Your snake answered {move}, but a snake cannot turn back. It went straight on, and crashed.",
          values,
        );
      return end === "wall"
        ? t("Your snake went {move} and hit the wall. It could have gone {free}.", values)
        : t("Your snake went {move} and hit a snake’s body. It could have gone {free}.", values);
    },
  };
};

export const starves: Judge = ({ end, tick }) =>
  end === "hunger"
    ? { tick, describe: () => t("Your snake starved. It still has to go for the fruit.") }
    : null;

/** Blames the last move that could have kept a trapped snake out of its dead end. */
export const entersDeadEnd: Judge = ({ end }, steps) => {
  const step = end === "trapped" && [...steps].reverse().find(({ position }) => safeExit(position));
  if (!step) return null;
  const { position, answer } = step;
  const taken = exitsOf(position).find(({ direction }) => direction === answer.move);
  if (!taken || isRoomy(position, taken.cell)) return null;
  const values = {
    move: `"${answer.move}"`,
    space: spaceFrom(position, taken.cell),
    length: position.game.you.body.length,
    free: `"${safeExit(position)?.direction}"`,
  };
  return {
    tick: position.game.tick,
    describe: () =>
      t(
        "Here your snake went {move}, into a dead end. The space there was {space}, and its length was {length}. The way {free} had enough.",
        values,
      ),
  };
};

export const risksHeadOn: Judge = ({ end, tick }, steps) => {
  const last = steps.at(-1);
  const exit = end === "head-on" && last && safeExit(last.position);
  if (!exit) return null;
  const values = { free: `"${exit.direction}"` };
  return {
    tick,
    describe: () =>
      t("Your snake met the rival head-on, and was not the longer one. The way {free} was safe.", values),
  };
};

export const staysSilent: Judge = (_game, steps) => {
  for (const { position, answer } of steps) {
    const { tick } = position.game;
    const marked = answer.marks.map(({ cell }) => toCell(position.surface, cell));
    const exits = exitsOf(position);
    const missed = exits.find(({ cell }) => !marked.includes(cell));
    if (missed) {
      const values = { free: `"${missed.direction}"` };
      return { tick, describe: () => t("The way {free} was free here, but its cell has no mark.", values) };
    }
    if (exits.length > 0 && !answer.printed.includes(String(answer.move))) {
      const values = { move: `"${answer.move}"` };
      return { tick, describe: () => t("Your snake went {move} here, but did not print that word.", values) };
    }
  }
  return null;
};

export const eatsFewerThan =
  (wanted: number): Judge =>
  ({ fruit, tick, end }) => {
    if (fruit >= wanted) return null;
    const values = { fruit, wanted };
    return {
      tick: end ? tick : undefined,
      describe: () =>
        end
          ? t("Your snake died when it had eaten {fruit} of the {wanted} fruit.", values)
          : t("Your snake ran out of moves when it had eaten {fruit} of the {wanted} fruit.", values),
    };
  };

export const failsToWin: Judge = ({ result, tick }) =>
  result === "won" ? null : { tick, describe: () => t("The board shows a game that it did not win.") };
