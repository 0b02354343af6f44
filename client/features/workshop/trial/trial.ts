// A trial is 100 games, always with the same luck, so that two versions of a program can be compared game by game.
import { signal } from "@preact/signals";
import { dequal } from "dequal";
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import type { Result } from "../../../../shared/features/workshop/referee.ts";
import type { PresetId } from "../../../../shared/rules/presets.ts";
import type { NamedProgram, Rival, Workbench } from "../state/workbench.ts";
import { type LossCause, type Watched, watchGame } from "./watch.ts";

export const TRIAL_GAMES = 100;
const MAX_KEPT_TRIALS = 10;

/** All that is kept of a game. To be shown, it is played again. */
export type Summary = Pick<Watched, "result" | "fault" | "end" | "score"> & { rivalFailed: boolean };

export interface Trial {
  program: NamedProgram;
  preset: PresetId;
  rival: Rival;
  games: Summary[];
}

export const countOf = (games: readonly Summary[], wanted: Result): number =>
  games.filter(({ result }) => result === wanted).length;

/** The numbers of the lost games, with the commonest cause first. */
export function lossesOf(games: readonly Summary[]): [LossCause, number[]][] {
  const losses = new Map<LossCause, number[]>();
  games.forEach(({ result, end }, number) => {
    const cause = end ?? "score";
    if (result === "lost") losses.set(cause, [...(losses.get(cause) ?? []), number]);
  });
  return [...losses].sort(([, a], [, b]) => b.length - a.length);
}

const RANKS: Record<Result, number> = { lost: 0, drawn: 1, won: 2 };

/** How many games went better than in an earlier trial, and how many worse. */
export function changesOf(now: Trial, before: Trial): { better: number; worse: number } {
  const gains = now.games.map(
    ({ result }, number) => RANKS[result] - RANKS[(before.games[number] as Summary).result],
  );
  return { better: gains.filter((gain) => gain > 0).length, worse: gains.filter((gain) => gain < 0).length };
}

/** The sandbox must be loaded anew after such a fault, so a hundred of them would take many minutes. */
const breaksSandbox = (fault: Fault | null): boolean => fault?.kind === "hung" || fault?.kind === "crashed";

export class Trials {
  /** The trial under way, or else the last one. It has fewer than 100 games if it was cut short. */
  readonly latest = signal<Trial | null>(null);
  /** The fault that cut it short, if one did. */
  readonly breakdown = signal<{ fault: Fault; isOwn: boolean } | null>(null);
  readonly #workbench: Workbench;
  /** Latest first. */
  #finished: Trial[] = [];

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  /** Plays the open program against the chosen rival. */
  async play(): Promise<void> {
    const workbench = this.#workbench;
    const [program, preset, rival] = [
      workbench.program.peek(),
      workbench.preset.peek(),
      workbench.rival.peek(),
    ];
    workbench.library.keepVersion();
    const series = { preset, sides: workbench.sides(program, rival) };
    let trial: Trial = { program, preset, rival, games: [] };
    this.latest.value = trial;
    this.breakdown.value = null;
    await workbench.work("trial", async (stopped) => {
      let hasShownFault = false;
      while (trial.games.length < TRIAL_GAMES) {
        const { bout, side, result, fault, end, score, tick } = await watchGame(
          series,
          trial.games.length,
          stopped,
        );
        if (stopped.aborted) return;
        if (fault && !hasShownFault) workbench.show(bout, tick, side, program);
        hasShownFault ||= !!fault;
        const broken = bout.faults.find(breaksSandbox);
        if (broken) {
          this.breakdown.value = { fault: broken, isOwn: broken === fault };
          return;
        }
        const rivalFailed = !fault && bout.faults.some(Boolean);
        trial = { ...trial, games: [...trial.games, { result, fault, end, score, rivalFailed }] };
        this.latest.value = trial;
      }
      this.#finished = [trial, ...this.#finished].slice(0, MAX_KEPT_TRIALS);
    });
  }

  /** The latest trial of other code in the same game, against the same rival. */
  before({ program, preset, rival }: Trial): Trial | undefined {
    return this.#finished.find(
      (other) =>
        other.preset === preset && dequal(other.rival, rival) && other.program.source !== program.source,
    );
  }

  /** Puts one of a trial's games on the board, at the program's last move. */
  async open({ program, preset, rival }: Trial, number: number): Promise<void> {
    const workbench = this.#workbench;
    const series = { preset, sides: workbench.sides(program, rival) };
    const game = await workbench.work("trial-game", (stopped) => watchGame(series, number, stopped));
    if (game) workbench.show(game.bout, game.tick, game.side, program);
  }
}
