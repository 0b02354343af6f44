// Tries moments again with the open program: the one on the board, and those that are kept as tests.
import { signal } from "@preact/signals";
import type { KeptTest } from "../../../../shared/features/workshop/kept.ts";
import { type Attempt, type Moment, tryMoment } from "../../../../shared/features/workshop/moment.ts";
import type { Bout } from "../../../../shared/features/workshop/referee.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { t } from "../../../words/t.ts";
import type { Workbench } from "../state/workbench.ts";
import { readMoment } from "./moment-text.ts";

export interface Retry extends Attempt {
  moment: Moment;
}

export class Retries {
  readonly #workbench: Workbench;
  readonly #shown = new WeakMap<Bout, Retry>();
  /** The last run of the tests, with each one's outcome by its id. */
  readonly #lastRun = signal({ source: "", outcomes: new Map<string, Attempt | Refusal>() });

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
  }

  /** What a bout on the board was a retry of, if it was one. */
  retryOf(bout: Bout): Retry | undefined {
    return this.#shown.get(bout);
  }

  /** `undefined` unless the test has run with the program as it is now. */
  outcomeOf({ id }: KeptTest): Attempt | Refusal | undefined {
    const { source, outcomes } = this.#lastRun.value;
    return source === this.#workbench.program.value.source ? outcomes.get(id) : undefined;
  }

  countPasses(tests: readonly KeptTest[]): number | null {
    const outcomes = tests.map((test) => this.outcomeOf(test));
    if (outcomes.length === 0 || outcomes.includes(undefined)) return null;
    return outcomes.filter((outcome) => !(outcome instanceof Refusal) && outcome?.passed).length;
  }

  /** A test's moment, or why it cannot be read. */
  momentOf(test: KeptTest): Moment | Refusal {
    try {
      return readMoment(test.moment, { own: this.#workbench.program.peek().name, rival: t("Rival") });
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  /** Plays the moment, and puts it on the board. */
  async show(moment: Moment): Promise<void> {
    const workbench = this.#workbench;
    const program = workbench.program.peek();
    workbench.library.keepVersion();
    const attempt = await workbench.work("retry", (stopped) =>
      tryMoment(moment, program.source, workbench.runner(program.language), stopped),
    );
    if (!attempt) return;
    this.#shown.set(attempt.bout, { ...attempt, moment });
    workbench.show(attempt.bout, moment.tick, moment.side, program);
  }

  async runTests(tests: readonly KeptTest[]): Promise<void> {
    const { source, language } = this.#workbench.program.peek();
    await this.#workbench.work("tests", async (stopped) => {
      const outcomes = new Map<string, Attempt | Refusal>();
      for (const test of tests) {
        this.#lastRun.value = { source, outcomes };
        const moment = this.momentOf(test);
        const outcome =
          moment instanceof Refusal
            ? moment
            : await tryMoment(moment, source, this.#workbench.runner(language), stopped);
        if (stopped.aborted) return;
        outcomes.set(test.id, outcome);
      }
      this.#lastRun.value = { source, outcomes };
    });
  }
}

const known = new WeakMap<Workbench, Retries>();

/** The board and the list of tests share one. */
export function retriesOf(workbench: Workbench): Retries {
  const retries = known.get(workbench) ?? new Retries(workbench);
  known.set(workbench, retries);
  return retries;
}
