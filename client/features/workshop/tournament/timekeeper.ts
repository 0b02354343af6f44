// Only a clock can catch a program that is stuck, and a clock also runs while the computer is asleep or starved. So
// a game that the clock ended is played again, and the fault stands only when it proves to be the program's.
import { type Answer, faultyAnswer, type Runner } from "../../../../shared/features/workshop/program.ts";
import type { Bout } from "../../../../shared/features/workshop/referee.ts";
import type { LoadingRunner } from "../state/workbench.ts";

/** What a program may take over a whole game. One that only counts its way to a move takes far less. */
const ALLOWANCE = { baseMs: 10_000, perMoveMs: 250 };
/** A sandbox gives up after 5 s, so a call that took this long shows that the page itself stood still. */
const STALLED_MS = 7500;
/** A program that hangs at another move each time is believed after this many. */
const MAX_TRIES = 4;

/** How long a program has thought, and how often. */
export interface Thinking {
  spentMs: number;
  calls: number;
}

/** A program holds up a tournament once it has thought for this long, and this many times as slowly as the others. */
const HOLD_UP = { spentMs: 20_000, times: 5 };

/** The entry that holds up the rest, if one does. A slow computer slows them all alike. */
export function slowcoachOf(thinking: ReadonlyMap<number, Thinking>): number | undefined {
  const paces = [...thinking]
    .map(([entry, { spentMs, calls }]) => ({ entry, spentMs, moveMs: spentMs / calls }))
    .sort((a, b) => b.moveMs - a.moveMs);
  const usualMs = paces[Math.floor(paces.length / 2)]?.moveMs ?? 0;
  return paces.find(({ spentMs, moveMs }) => spentMs >= HOLD_UP.spentMs && moveMs >= HOLD_UP.times * usualMs)
    ?.entry;
}

/** Holds a runner to its allowance, for one game. */
class TimedRunner implements Runner, Thinking {
  sawStall = false;
  spentMs = 0;
  calls = 0;
  readonly #runner: Runner;
  readonly #stopped: AbortSignal;

  constructor(runner: Runner, stopped: AbortSignal) {
    this.#runner = runner;
    this.#stopped = stopped;
  }

  start: Runner["start"] = (source, seed) => this.#time(() => this.#runner.start(source, seed));
  move: Runner["move"] = (position) => this.#time(() => this.#runner.move(position));

  async #time(call: () => Promise<Answer>): Promise<Answer> {
    this.#stopped.throwIfAborted();
    const startedAt = Date.now();
    const answer = await call();
    const tookMs = Date.now() - startedAt;
    if (tookMs >= STALLED_MS) this.sawStall = true;
    else this.spentMs += tookMs;
    const allowedMs = ALLOWANCE.baseMs + ++this.calls * ALLOWANCE.perMoveMs;
    return this.spentMs > allowedMs ? faultyAnswer({ kind: "hung" }) : answer;
  }
}

/** Which sides hung and at which move, or "" if none did. */
const hangsIn = ({ faults, answers }: Bout): string =>
  faults.flatMap((fault, side) => (fault?.kind === "hung" ? `${side}@${answers[side]?.size}` : [])).join();

/**
 * Repeats `play` until its result is the programs' own. Games are seeded, so one that is really stuck is stuck at the
 * same move again. It rejects once `stopped` is aborted.
 */
export async function playFairly<Played extends { bout: Bout | null }>(
  runners: readonly LoadingRunner[],
  play: (timed: Runner[]) => Promise<Played>,
  stopped: AbortSignal,
): Promise<Played & { thinking: Thinking[] }> {
  const hangs: string[] = [];
  for (;;) {
    await Promise.all(runners.map((runner) => runner.prepare()));
    const timed = runners.map((runner) => new TimedRunner(runner, stopped));
    const played = { ...(await play(timed)), thinking: timed };
    const hang = played.bout && hangsIn(played.bout);
    if (!hang) return played;
    if (timed.some(({ sawStall }) => sawStall)) continue;
    if (hangs.includes(hang) || hangs.push(hang) === MAX_TRIES) return played;
  }
}
