import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Advice, Problem } from "../../shared/bots/model/problem.ts";
import type { Clock } from "../../shared/clock.ts";
import type { Log } from "../lib/system.ts";
import { openPool } from "../lib/system.ts";
import { systemClock } from "../lib/time.ts";
import { LIMITS } from "../limits.ts";
import type { Task } from "./worker.ts";

/** The rest of a tick is for the messages between threads, and for waiting behind other rooms. */
const SHARE_OF_TICK = 0.7;
/** What a slow core gets through, in the units of a style's work. */
const WORK_PER_MS = 30_000;
const IDLE_THREAD_MS = 60_000;
/** Searches yield to the thread that runs the rooms. */
const NICENESS = 10;
/** One failure may be due to its own position. This many in a row mean that the threads are broken. */
const FAILURES_IN_A_ROW = 3;
/** How long broken threads are left stopped. It doubles each time that they fail again. */
const PAUSE_MS = { first: 1000, most: 300_000 };

type Threads = Promise<Piscina<Task, Advice>>;

/** `least` is still enough to search one tick ahead. */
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
  readonly #clock: Clock;
  #threads: Threads | null = null;
  #waiting = 0;
  #failures = 0;
  #hasLoggedFailure = false;
  /** The latest pause, or 0 if a search has worked since. */
  #pauseMs = 0;
  #pausedUntil = -Infinity;

  constructor(workerFile: string, log: Log, clock: Clock = systemClock) {
    this.#workerFile = workerFile;
    this.#log = log;
    this.#clock = clock;
  }

  /** `answer` may be called late, with only some of the moves, or never. */
  think(problem: Problem, tickMs: number, answer: (advice: Advice) => void): void {
    if (this.#clock.now() < this.#pausedUntil) return;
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
    this.#pausedUntil = Infinity;
    await this.#stopThreads();
  }

  async #run(task: Task, answer: (advice: Advice) => void): Promise<void> {
    this.#threads ??= this.#startThreads();
    const threads = this.#threads;
    this.#waiting++;
    try {
      answer(await (await threads).run(task));
      this.effort.record(Date.now() < task.deadline);
      this.#succeeded();
    } catch (error) {
      // Stopping the threads fails the searches that were waiting for them, which is no news.
      if (threads === this.#threads) this.#failed(error);
    } finally {
      this.#waiting--;
    }
  }

  #succeeded(): void {
    if (this.#pauseMs > 0) this.#log.info({}, "searches are working again");
    this.#failures = 0;
    this.#pauseMs = 0;
  }

  /** The snakes of a failed search move without it. Only the first failure is logged, since it may recur every tick. */
  #failed(error: unknown): void {
    if (++this.#failures >= FAILURES_IN_A_ROW) this.#pause(error);
    else if (!this.#hasLoggedFailure) this.#log.error({ err: error }, "search failed");
    this.#hasLoggedFailure = true;
  }

  #pause(error: unknown): void {
    this.#pauseMs = Math.min(PAUSE_MS.most, this.#pauseMs * 2 || PAUSE_MS.first);
    this.#pausedUntil = this.#clock.now() + this.#pauseMs;
    this.#log.error(
      { err: error, retryInMs: this.#pauseMs },
      "searches are failing; hard and expert snakes play as medium ones until they work again",
    );
    void this.#stopThreads();
  }

  #startThreads(): Threads {
    const threads: Threads = openPool<Task, Advice>({
      filename: this.#workerFile,
      minThreads: 0,
      maxThreads: Math.max(1, Math.min(LIMITS.searchThreads, availableParallelism() - 1)),
      idleTimeout: IDLE_THREAD_MS,
      // Only Linux lowers a single thread. macOS would lower the whole server, and Windows refuses the number.
      niceIncrement: process.platform === "linux" ? NICENESS : 0,
    }).then((pool) => pool.on("error", (error) => threads === this.#threads && this.#pause(error)));
    return threads;
  }

  async #stopThreads(): Promise<void> {
    const threads = this.#threads;
    this.#threads = null;
    // Threads that never started have been reported already.
    await threads?.then((pool) => pool.destroy()).catch(() => {});
  }
}
