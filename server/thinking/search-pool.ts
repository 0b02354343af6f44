import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Advice, Problem } from "../../shared/bots/model/problem.ts";
import type { Log } from "../lib/log.ts";
import { LIMITS } from "../limits.ts";
import type { Task } from "./worker.ts";

/** The rest of a tick is for the messages between threads, and for waiting behind other rooms. */
const SHARE_OF_TICK = 0.7;
/** What a slow core gets through, in the units of a style's work. */
const WORK_PER_MS = 30_000;
const IDLE_THREAD_MS = 60_000;
/** Where the system supports it, searches yield to the thread that runs the rooms. */
const NICENESS = 10;

/** The least is enough to search one tick ahead. */
const EFFORT = { cut: 0.8, recovery: 1.01, least: 0.002 };

/** How hard searches try, as a share of their level's work. It falls fast when answers are late, and rises slowly. */
export class Effort {
  share = 1;

  record(onTime: boolean): void {
    this.share = Math.max(EFFORT.least, Math.min(1, this.share * (onTime ? EFFORT.recovery : EFFORT.cut)));
  }
}

/** Runs searches in worker threads, which start on first use. No tick ever waits for one. */
export class SearchPool {
  readonly effort = new Effort();
  readonly #workerFile: string;
  readonly #log: Log;
  #pool: Promise<Piscina<Task, Advice>> | null = null;
  #waiting = 0;
  #quiet = false;

  constructor(workerFile: string, log: Log) {
    this.#workerFile = workerFile;
    this.#log = log;
  }

  /** `answer` may be called late, with only some of the moves, or never. */
  think(problem: Problem, tickMs: number, answer: (advice: Advice) => void): void {
    if (this.#waiting >= LIMITS.waitingSearches) {
      this.effort.record(false);
      return;
    }
    const withinMs = tickMs * SHARE_OF_TICK;
    const work = problem.snakes.reduce((sum, { style }) => sum + (style?.work ?? 0), 0);
    const effort = this.effort.share * Math.min(1, (withinMs * WORK_PER_MS) / work);
    void this.#run({ problem, effort, deadline: Date.now() + withinMs }, answer);
  }

  async close(): Promise<void> {
    this.#quiet = true;
    await (await this.#pool)?.destroy();
  }

  async #run(task: Task, answer: (advice: Advice) => void): Promise<void> {
    this.#waiting++;
    try {
      answer(await (await this.#start()).run(task));
      this.effort.record(Date.now() < task.deadline);
    } catch (error) {
      this.#report(error);
    } finally {
      this.#waiting--;
    }
  }

  /** Logs only the first failure, since it would recur every tick. The snakes still move, without a search. */
  #report(error: unknown): void {
    if (!this.#quiet) this.#log.error({ err: error }, "search failed");
    this.#quiet = true;
  }

  #start(): Promise<Piscina<Task, Advice>> {
    this.#pool ??= import("piscina").then(({ Piscina }) =>
      new Piscina({
        filename: this.#workerFile,
        minThreads: 0,
        maxThreads: Math.max(1, Math.min(LIMITS.searchThreads, availableParallelism() - 1)),
        idleTimeout: IDLE_THREAD_MS,
        niceIncrement: NICENESS,
      }).on("error", (error) => this.#report(error)),
    );
    return this.#pool;
  }
}
