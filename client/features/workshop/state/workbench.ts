// The workshop's state, which its panels share: the open program, what it plays against, and the bout on the board.
import { batch, computed, signal } from "@preact/signals";
import type { Fault, Language, Runner } from "../../../../shared/features/workshop/program.ts";
import { type Bout, opening, playBout, type Side } from "../../../../shared/features/workshop/referee.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import type { PresetId } from "../../../../shared/rules/presets.ts";
import type { BotLevel } from "../../../../shared/rules/setting-values.ts";
import { LEVEL_NAMES } from "../../../room/lobby/bot-words.ts";
import { t } from "../../../words/t.ts";
import type { Library, NamedProgram } from "../programs/library.ts";
import type { Headline } from "../viewer/verdict.tsx";

export type { NamedProgram };

export type GuideTab = "lessons" | "help" | "tests" | "trial";

export type Rival = BotLevel | NamedProgram;

/** The bout on the board. While it is still being played, `bout` is replaced by longer ones with the same `key`. */
export interface Shown {
  key: number;
  bout: Bout;
  /** Which of the bout's sides is the player's program. */
  side: number;
  /** The program as it was when it played. */
  program: NamedProgram;
  /** The tick to open at. */
  tick: number;
  isPaused: boolean;
}

/** Games that take the place of the chosen game and rival, as a lesson's do. */
export interface Exercise {
  describe(): string;
  /** What the board shows until it is run. */
  opening(): Replay;
  run(): Promise<void>;
  /** What to say of one of its bouts, in place of who won. */
  headlineOf(bout: Bout): Headline | undefined;
  leave(): void;
}

/** What the workbench needs of a `Sandbox`. */
export interface LoadingRunner extends Runner {
  prepare(): Promise<void>;
  close(): void;
}

/** A bout that is still being played is shown this often. */
const SHOW_EVERY_MS = 250;
/** A job that goes on for this long after it was stopped is stuck in its program, so its sandboxes are ended. */
const STOP_WITHIN_MS = 1500;

const randomSeed = (): number => Math.floor(Math.random() * 2 ** 31);

export class Workbench {
  readonly library: Library;
  /** The one in the editor. */
  readonly program = computed(() => this.library.open.value);
  readonly preset = signal<PresetId>("duel");
  readonly rival = signal<Rival>("easy");
  readonly exercise = signal<Exercise | null>(null);
  /** The tab that the guide shows. */
  readonly guide = signal<GuideTab>("lessons");
  readonly shown = signal<Shown | null>(null);
  /** The name of the job that has the sandboxes. */
  readonly job = signal<string | null>(null);
  /** Why the last job failed, when that was no fault of the program's. */
  readonly problem = signal<Error | undefined>(undefined);
  /** Whether the open program's language can run yet, or why it could not be loaded. */
  readonly loading = signal<"loading" | "ready" | Error>("loading");
  /** The last fault of the open program. The editor explains it and marks its line. */
  readonly fault = signal<Fault | null>(null);
  readonly language = computed(() => this.program.value.language);

  readonly #createRunner: (language: Language) => LoadingRunner;
  readonly #runners = new Map<string, LoadingRunner>();
  readonly #stopWatching: () => void;
  #stopper = new AbortController();
  #lastJob: Promise<unknown> = Promise.resolve();
  #showings = 0;
  #preparing: { language: Language } | null = null;

  constructor(library: Library, createRunner: (language: Language) => LoadingRunner) {
    this.library = library;
    this.#createRunner = createRunner;
    this.#stopWatching = computed(() => this.program.value.id).subscribe(() => {
      this.fault.value = null;
    });
  }

  edit(source: string): void {
    this.library.edit(source);
  }

  /** Picks the game and the rival, and clears the board of the last bout. */
  choose(preset: PresetId, rival = this.rival.peek()): void {
    if (this.job.peek() === "run") this.stop();
    batch(() => {
      this.preset.value = preset;
      this.rival.value = rival;
      this.shown.value = null;
    });
  }

  /** Loads the open program's language, so that a run need not wait. */
  async prepare(): Promise<void> {
    const language = this.language.peek();
    // A language that was left while it loaded would slow this one down for seconds.
    const left = this.#preparing?.language;
    if (left && left !== language && !this.job.peek()) this.runner(left).close();
    const preparing = { language };
    this.#preparing = preparing;
    this.loading.value = "loading";
    const state = await this.runner(language)
      .prepare()
      .then(
        () => "ready" as const,
        (error: Error) => error,
      );
    if (this.#preparing !== preparing) return;
    this.#preparing = null;
    if (language === this.language.peek()) this.loading.value = state;
  }

  /** The sandbox for the player's program, or for a rival program. Use it only inside `work`. */
  runner(language: Language, role: "own" | "rival" = "own"): LoadingRunner {
    const key = `${role} ${language}`;
    const runner = this.#runners.get(key) ?? this.#createRunner(language);
    this.#runners.set(key, runner);
    return runner;
  }

  /** The program, and then its rival. */
  sides(program: NamedProgram = this.program.peek(), rival = this.rival.peek()): [Side, Side] {
    const sideOf = ({ name, source, language }: NamedProgram, role: "own" | "rival"): Side => ({
      name,
      source,
      runner: this.runner(language, role),
    });
    return [
      sideOf(program, "own"),
      typeof rival === "string" ? { name: t(LEVEL_NAMES[rival]), level: rival } : sideOf(rival, "rival"),
    ];
  }

  /**
   * Gives `task` the sandboxes, once the job before it has been stopped. It must end soon after `stopped` is aborted.
   * The result is `undefined` if it was stopped, or if it threw, which sets `problem`.
   */
  work<T>(name: string, task: (stopped: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const stopped = this.#stopper.signal;
    this.job.value = name;
    this.problem.value = undefined;
    const job = this.#lastJob.then(() => (stopped.aborted ? undefined : this.#perform(task, stopped)));
    this.#lastJob = job;
    return job;
  }

  stop(): void {
    this.#stopper.abort();
    this.job.value = null;
  }

  /** Plays the exercise, or else a new round of the chosen game against the chosen rival. */
  run(): Promise<Bout | undefined> {
    this.library.keepVersion();
    const exercise = this.exercise.peek();
    if (exercise) return exercise.run().then(() => undefined);
    const sides = this.sides();
    return this.play(opening(this.preset.peek(), randomSeed(), sides), sides);
  }

  /** Plays on from an opening or a moment, and shows the bout from `tick` while it is being played. */
  play(from: Replay, sides: readonly Side[], { tick = 0, side = 0 } = {}): Promise<Bout | undefined> {
    const program = this.program.peek();
    return this.work("run", async (stopped) => {
      const showing = { key: ++this.#showings, side, program, tick, isPaused: false };
      this.fault.value = null;
      let shownAt: number | undefined;
      const bout = await playBout(from, sides, (_game, _tick, soFar) => {
        shownAt ??= performance.now();
        if (!stopped.aborted && performance.now() - shownAt >= SHOW_EVERY_MS) {
          this.#show({ ...showing, bout: soFar() });
          shownAt = performance.now();
        }
        return !stopped.aborted;
      });
      if (!stopped.aborted) this.#show({ ...showing, bout });
      // Half a bout would seem to be playing for ever. Another run replaces it by itself.
      else if (this.shown.peek()?.key === showing.key && this.job.peek() !== "run") this.shown.value = null;
      return bout;
    });
  }

  /** Puts a bout on the board: paused at `tick`, or else playing from its start. */
  show(bout: Bout, tick?: number, side = 0, program: NamedProgram = this.program.peek()): void {
    if (this.job.peek() === "run") this.stop();
    this.#show({ key: ++this.#showings, bout, side, program, tick: tick ?? 0, isPaused: tick !== undefined });
  }

  close(): void {
    this.#stopWatching();
    this.stop();
    this.#closeRunners();
  }

  #closeRunners(): void {
    for (const runner of this.#runners.values()) runner.close();
  }

  async #perform<T>(
    task: (stopped: AbortSignal) => Promise<T>,
    stopped: AbortSignal,
  ): Promise<T | undefined> {
    let cutOff: ReturnType<typeof setTimeout> | undefined;
    const onStop = (): void => {
      if (this.loading.peek() === "ready") cutOff = setTimeout(() => this.#closeRunners(), STOP_WITHIN_MS);
    };
    stopped.addEventListener("abort", onStop);
    try {
      // A sandbox that was ended has to load its language again.
      void this.prepare();
      const result = await task(stopped);
      return stopped.aborted ? undefined : result;
    } catch (error) {
      if (!stopped.aborted) this.problem.value = error as Error;
      return undefined;
    } finally {
      stopped.removeEventListener("abort", onStop);
      clearTimeout(cutOff);
      if (!stopped.aborted) this.job.value = null;
    }
  }

  #show(shown: Shown): void {
    const isOpen = shown.program.source === this.program.peek().source;
    batch(() => {
      this.shown.value = shown;
      this.fault.value = (isOpen && shown.bout.faults[shown.side]) || null;
    });
  }
}

export interface PanelProps {
  workbench: Workbench;
}
