import { LIMITS } from "../../limits.ts";
import type { Think } from "./autopilot.ts";
import type { Match } from "./match.ts";

/** The ordinary pace holds this long, so that the last player sees their crash. */
const LINGER_MS = 300;
/** Nobody knows how long a round has left, so the pace keeps doubling. A long round then takes little more than a short one. */
const DOUBLING_MS = 30;

/** Whether people wait for the round to end, and no player, person or program, has anything left to steer in it. */
export function isDeadTime({ phase, roster: { playerSnakes } }: Match): boolean {
  return (
    phase === "playing" &&
    playerSnakes.every(({ snake }) => !snake || snake.lives === 0) &&
    playerSnakes.some(({ player }) => !player.bot)
  );
}

/**
 * Plays out the rest of one round by bringing its ticks forward. They are the same ticks as at the ordinary pace,
 * each logged and sent, and none comes later than it would have.
 */
export class FastForward {
  readonly #beganAt: number;
  #ticks = 0;
  /** When the next tick would come at the ordinary pace. */
  #ordinaryAt = 0;
  /** The search for the next tick, until it has answered. */
  #search: object | null = null;

  constructor(beganAt: number) {
    this.#beganAt = beganAt;
  }

  /** Computer snakes can survive for ever under some settings, so the ordinary pace comes back in the end. */
  get isSpent(): boolean {
    return this.#ticks >= LIMITS.fastForward.ticks;
  }

  /** The time from a tick to the next. `tookMs` is how long after it was due the tick's work was done. */
  pace(dueAt: number, tookMs: number, tickMs: number): number {
    const { shortestTickMs, threadShare } = LIMITS.fastForward;
    this.#ticks++;
    this.#ordinaryAt = dueAt + tickMs;
    this.#search = null;
    const speed = 2 ** ((dueAt - this.#beganAt - LINGER_MS) / DOUBLING_MS);
    return Math.min(tickMs, Math.ceil(Math.max(tickMs / speed, shortestTickMs, tookMs / threadShare)));
  }

  /** Lets a search have its ordinary time, and notes when it answers. */
  watch(think: Think): Think {
    return (problem, tickMs, answer) => {
      this.#search = problem;
      think(problem, tickMs, (advice) => {
        answer(advice);
        if (this.#search === problem) this.#search = null;
      });
    };
  }

  /** How long to put off a tick that is due early. Without its search's answer, the snakes would move differently. */
  delayAt(dueAt: number): number {
    return this.#search ? Math.min(LIMITS.fastForward.shortestTickMs, this.#ordinaryAt - dueAt) : 0;
  }
}
