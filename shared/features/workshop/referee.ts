// Plays one round between programs and computer snakes, by the real rules and as fast as they answer.
import { BotDriver } from "../../bots/bot-driver.ts";
import { LEVEL_STYLES, type Style } from "../../bots/model/styles.ts";
import { solve } from "../../bots/solve.ts";
import { modeBotsOf } from "../../games/engine.ts";
import { COLOURS, PATTERNS } from "../../protocol/constants.ts";
import type { Badge } from "../../protocol/snapshot.ts";
import { Cursor } from "../../replay/cursor.ts";
import type { Replay } from "../../replay/file-format.ts";
import { Recorder } from "../../replay/recorder.ts";
import { createGame } from "../../rules/game.ts";
import { PRESETS, type PresetId } from "../../rules/presets.ts";
import type { BotLevel } from "../../rules/setting-values.ts";
import type { Settings } from "../../rules/settings.ts";
import { areFoes, type Game, isAlive, isSeatless, type Snake } from "../../rules/state.ts";
import { queueTurn } from "../../rules/turns.ts";
import { positionOf } from "./position.ts";
import type { Answer, Fault, Runner } from "./program.ts";

/** A game that has no time limit of its own ends after about this many moves, and the best score wins it. */
const MAX_MOVES = 1000;

export type Side = {
  name: string;
  /** The number of its colour and pattern, if that is not its place among the sides. */
  look?: number;
} & ({ source: string; runner: Runner } | { level: BotLevel });

/** A side's snake. The order of the sides decides where each starts. */
export const idOfSide = (index: number): string => String.fromCharCode(97 + index);

/** One round that was played out. */
export interface Bout {
  replay: Replay;
  /** For each side, what it answered to the position at each tick of the replay. At 0 is what starting it gave. */
  answers: Map<number, Answer>[];
  /** For each side. Any fault ends the round there, and its program loses. */
  faults: (Fault | null)[];
  results: Result[];
  /** It is still being played, so its results mean nothing. The finished bout has the same `answers`. */
  isPartial?: true;
}

export type Result = "won" | "lost" | "drawn";

export function boutSettings(preset: PresetId): Settings {
  const { settings } = PRESETS[preset];
  const roundMs = settings.roundMs ?? MAX_MOVES * settings.tickMs;
  return { ...settings, roundMs, roundsToWin: 1, waitForKey: false };
}

function badgesOf(sides: readonly Side[]): Map<string, Badge> {
  return new Map(
    sides.map(({ name, look }, index) => {
      const colour = COLOURS[(look ?? index) % COLOURS.length] as Badge["colour"];
      const pattern = PATTERNS[(look ?? index) % PATTERNS.length] as Badge["pattern"];
      return [idOfSide(index), { name, colour, pattern, bot: true, standIn: false }];
    }),
  );
}

/** The first position of a round, as a replay of one tick. */
export function opening(
  preset: PresetId,
  seed: number,
  sides: readonly Side[],
  settings = boutSettings(preset),
): Replay {
  const recorder = new Recorder(createGame(settings, seed), seed);
  sides.forEach((side, index) => {
    const team = settings.teams && index % settings.teams;
    recorder.addSnake({ id: idOfSide(index), bot: "level" in side, team });
  });
  recorder.setBadges(badgesOf(sides));
  recorder.startRound();
  return { preset, settings, seed, endedAt: 0, log: recorder.bytesFrom(0) };
}

/** The replay up to this tick, from which a round can be played on. */
export function momentOf(replay: Replay, tick: number): Replay {
  const cursor = new Cursor(replay);
  while (cursor.tick < tick && !cursor.atEnd) cursor.advance();
  return { ...replay, log: replay.log.slice(0, cursor.bookmark().offset) };
}

/** How a snake plays that the game's own rules brought in; `null` for any other. */
export function seatlessStyle(game: Game, snake: Snake): Style | null {
  return (isSeatless(snake) && modeBotsOf(game.settings)?.styleOf?.(game, snake)) || null;
}

function resultsOf({ outcome, mode }: Game, snakes: Snake[], faults: Bout["faults"]): Result[] {
  const failed = snakes.filter((_, index) => faults[index]);
  const decide = (winners: Snake[], otherwise: Result): Result[] =>
    snakes.map((snake) => (winners.includes(snake) ? "won" : winners.length > 0 ? "lost" : otherwise));
  if (failed.length > 0) {
    const winners = snakes.filter((snake) =>
      failed.every((other) => other !== snake && areFoes(snake, other)),
    );
    return decide(winners, failed.length > 1 && !mode?.isCooperative ? "drawn" : "lost");
  }
  if (!outcome) return snakes.map(({ lives }) => (lives === 0 ? "lost" : "drawn"));
  // Friends win together, by holding out to the end.
  if (mode?.isCooperative) return snakes.map(() => (outcome.reason === "all-out" ? "lost" : "won"));
  const winners = snakes.filter(({ id }) => outcome.winners.includes(id));
  return decide(winners, "drawn");
}

/**
 * Plays on from an `opening` or a moment, with the same number of sides. It stops early once every program is out, and
 * when `goesOn`, which is asked before each tick, says no. It rejects only if a runner does. `steerOthers` takes the
 * computer's place, for every snake that has no program.
 */
export async function playBout(
  from: Replay,
  sides: readonly Side[],
  goesOn: (game: Game, tick: number, soFar: () => Bout) => boolean = () => true,
  steerOthers?: (game: Game, tick: number) => void,
): Promise<Bout> {
  const cursor = new Cursor(from);
  while (!cursor.atEnd) cursor.advance();
  const { game, badges } = cursor;
  const recorder = Recorder.resume(game, from.seed, from.log);
  const driver = new BotDriver(game, from.seed);
  const snakes = sides.map((_, index) => game.snakes.find(({ id }) => id === idOfSide(index)) as Snake);
  const styleOf = (snake: Snake): Style | null => {
    const side = sides[snakes.indexOf(snake)];
    return side && "level" in side ? LEVEL_STYLES[side.level] : seatlessStyle(game, snake);
  };
  steerOthers ??= () => {
    const problem = driver.problem(styleOf);
    driver.steer(styleOf, problem && solve(problem));
  };

  const answers: Bout["answers"] = sides.map(() => new Map());
  const faults: Bout["faults"] = sides.map(() => null);
  const programs = sides.flatMap((side, index) =>
    "runner" in side ? [{ ...side, index, snake: snakes[index] as Snake }] : [],
  );
  async function ask(
    tick: number,
    question: (program: (typeof programs)[number]) => Promise<Answer> | null,
  ): Promise<void> {
    await Promise.all(
      programs.map(async (program) => {
        const answer = await question(program);
        if (!answer) return;
        answers[program.index]?.set(tick, answer);
        faults[program.index] = answer.fault;
      }),
    );
  }

  await ask(0, ({ runner, source, index }) => runner.start(source, from.seed + index));
  const isOver = (): boolean =>
    !!game.outcome || faults.some(Boolean) || programs.every(({ snake }) => snake.lives === 0);
  const bout = (): Bout => {
    const replay = { ...from, log: recorder.bytesFrom(0) };
    return { replay, answers, faults: [...faults], results: resultsOf(game, snakes, faults) };
  };
  const soFar = (): Bout => ({ ...bout(), isPartial: true });
  for (let { tick } = cursor; !isOver() && goesOn(game, tick, soFar); tick++) {
    await ask(tick, ({ runner, snake }) =>
      isAlive(snake) && snake.rest === 0 ? runner.move(positionOf(game, snake, tick, badges)) : null,
    );
    if (faults.some(Boolean)) break;
    // Only now, so that no side can see another's move.
    for (const { index, snake } of programs) {
      const move = answers[index]?.get(tick)?.move;
      if (move) queueTurn(snake, move);
    }
    steerOthers(game, tick);
    game.events = [];
    recorder.step();
  }
  return bout();
}
