// Plays one game of a series, and notes how it went for the player's program.
import type { Position } from "../../../../shared/features/workshop/position.ts";
import type { Answer, Fault, Runner } from "../../../../shared/features/workshop/program.ts";
import {
  type Bout,
  boutSettings,
  idOfSide,
  opening,
  playBout,
  type Result,
  type Side,
} from "../../../../shared/features/workshop/referee.ts";
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Point,
  toCell,
} from "../../../../shared/rules/geometry.ts";
import { nextCell } from "../../../../shared/rules/portals.ts";
import type { PresetId } from "../../../../shared/rules/presets.ts";
import type { Settings } from "../../../../shared/rules/settings.ts";
import type { DeathEvent, Game } from "../../../../shared/rules/state.ts";

export interface Series {
  preset: PresetId;
  settings?: Settings;
  /** The player's program, and then its rival if it has one. */
  sides: readonly Side[];
  /** A game is cut short once the program has made this many moves, or eaten this much fruit. */
  until?: { moves: number; fruit?: number };
}

export interface Step {
  position: Position;
  answer: Answer;
}

/** `trapped` is a crash with no free cell to go to, and `score` a loss by a snake that was not out. */
export type LossCause = DeathEvent["cause"] | "trapped" | "score" | "fault";

export interface Watched {
  bout: Bout;
  /** Which of the bout's sides is the player's program. */
  side: number;
  result: Result;
  fault: Fault | null;
  /** What put the snake out, if anything did. */
  end: Exclude<LossCause, "score"> | null;
  /** The tick of its last answer. */
  tick: number;
  score: number;
  fruit: number;
}

/** The free cells that the snake can move to. */
export function exitsOf({ game, surface, free }: Position): { direction: Direction; cell: Cell }[] {
  const head = toCell(surface, game.you.body[0] as Point);
  return DIRECTIONS.map((direction) => ({ direction, cell: nextCell(surface, head, direction) })).filter(
    ({ cell }) => free[cell] === "1",
  );
}

/** A game's number, from 0, fixes its luck. Two rivals play each seed twice, once from each side, and keep their looks. */
export async function watchGame(
  { preset, settings = boutSettings(preset), sides, until }: Series,
  number: number,
  stopped: AbortSignal,
  onStep?: (step: Step) => void,
): Promise<Watched> {
  const side = number % sides.length;
  const seed = 1 + Math.floor(number / sides.length);
  const id = idOfSide(side);
  const [own, ...rivals] = sides.map((each, look): Side => ({ ...each, look })) as [
    Side & { runner: Runner },
    ...Side[],
  ];
  const seen = { moves: 0, fruit: 0, tick: 0, isTrapped: false };
  let game: Game | undefined;
  let crash: Watched["end"] = null;

  const runner: Runner = {
    start: (source, luck) => own.runner.start(source, luck),
    async move(position) {
      const answer = await own.runner.move(position);
      seen.moves++;
      seen.tick = position.game.tick;
      seen.isTrapped = exitsOf(position).length === 0;
      onStep?.({ position, answer });
      return answer;
    },
  };
  // A bout may end before or after a tick, so the same events can come twice.
  let noted: Game["events"] | undefined;
  function noteEvents(): void {
    if (game?.events === noted) return;
    noted = game?.events;
    for (const event of noted ?? []) {
      if (event.id !== id) continue;
      if (event.type === "eat") seen.fruit++;
      if (event.type === "death")
        crash = seen.isTrapped && event.cause !== "hunger" ? "trapped" : event.cause;
    }
  }

  const seated = side === 0 ? [{ ...own, runner }, ...rivals] : [...rivals, { ...own, runner }];
  const bout = await playBout(opening(preset, seed, seated, settings), seated, (now) => {
    game = now;
    noteEvents();
    const isDone = until && (seen.moves >= until.moves || seen.fruit >= (until.fruit ?? Infinity));
    return !isDone && !stopped.aborted;
  });
  noteEvents();

  const snake = game?.snakes.find((each) => each.id === id);
  const fault = bout.faults[side] ?? null;
  const end = fault ? "fault" : snake?.lives === 0 ? crash : null;
  const { tick, fruit } = seen;
  return {
    bout,
    side,
    result: bout.results[side] as Result,
    fault,
    end,
    tick,
    fruit,
    score: snake?.score ?? 0,
  };
}
