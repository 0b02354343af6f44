// What happened to one side of a bout, and what could have been done about it.
import { type Moment, momentAround, snakeOfSide } from "../../../../shared/features/workshop/moment.ts";
import type { Position } from "../../../../shared/features/workshop/position.ts";
import type { Answer, Fault } from "../../../../shared/features/workshop/program.ts";
import { type Bout, idOfSide, type Result } from "../../../../shared/features/workshop/referee.ts";
import { positionAt } from "../../../../shared/features/workshop/rerun.ts";
import { findRescue, type Rescue } from "../../../../shared/features/workshop/rescue.ts";
import type { Snapshot } from "../../../../shared/protocol/snapshot.ts";
import { type Death, Playback } from "../../../../shared/replay/playback.ts";
import { hasRivals } from "../../../../shared/rules/outcome.ts";

/** A replay is enough. */
export type ViewedBout = Pick<Bout, "replay"> & Partial<Bout>;

/** The search gives way to the page this often. */
const SLICE_MS = 12;
/** An answer stays on show for this many ticks without a new one, as while a snake rests, or when it has just died. */
const ANSWER_LASTS_TICKS = 3;

export class Inquest {
  readonly bout: ViewedBout;
  readonly side: number;
  readonly answers: ReadonlyMap<number, Answer>;
  readonly fault: Fault | null;
  readonly lastTick: number;
  readonly ending: Snapshot;
  /** `null` without a rival, or if the round was cut short. */
  readonly result: Result | null;
  readonly #playback: Playback;
  readonly #deaths: Death[];
  readonly #rescues = new Map<Death, Promise<Rescue | null>>();
  #isClosed = false;

  constructor(bout: ViewedBout, side: number) {
    this.bout = bout;
    this.side = side;
    this.answers = bout.answers?.[side] ?? new Map();
    this.fault = bout.faults?.[side] ?? null;
    this.#playback = new Playback(bout.replay);
    this.#playback.survey();
    this.lastTick = this.#playback.lastTick;
    this.#deaths = this.#playback.deaths.filter(({ event }) => event.id === idOfSide(side));
    this.ending = this.#playback.snapshotAt(this.lastTick);
    this.result = this.#findResult();
  }

  snapshotAt(tick: number): Snapshot {
    return this.#playback.snapshotAt(tick);
  }

  positionAt(tick: number): Position | null {
    return positionAt(this.#playback.cursorAt(tick), this.side);
  }

  /** The tick whose question is on show at this one, if any is. */
  askedTickAt(tick: number): number | null {
    for (let asked = tick; asked > Math.max(0, tick - ANSWER_LASTS_TICKS); asked--)
      if (this.answers.has(asked)) return asked;
    return null;
  }

  /** The death that ends the life at this tick, or else the last one before it, unless a fault is still to come. */
  deathAround(tick: number): Death | null {
    const before = this.#deaths.findLast((death) => death.tick <= tick) ?? null;
    if (!snakeOfSide(this.#playback.cursorAt(tick).game, this.side).body || before?.tick === tick)
      return before;
    return this.#deaths.find((death) => death.tick > tick) ?? (this.fault ? null : before);
  }

  rescueFrom(death: Death): Promise<Rescue | null> {
    const rescue = this.#rescues.get(death) ?? this.#search(death);
    this.#rescues.set(death, rescue);
    return rescue;
  }

  /** The moment that starts at this tick, or earlier if by then it was too late. */
  async momentAt(tick: number): Promise<Moment> {
    const { replay } = this.bout;
    const death = this.deathAround(tick);
    if (death) {
      const latest = (await this.rescueFrom(death))?.tick ?? death.tick - 1;
      return momentAround(replay, this.side, Math.min(tick, latest), death.tick);
    }
    const start = Math.min(tick, this.ending.outcome ? this.lastTick - 1 : this.lastTick);
    return momentAround(replay, this.side, start, this.fault ? this.lastTick : start);
  }

  /** Ends any search. */
  close(): void {
    this.#isClosed = true;
  }

  #findResult(): Result | null {
    const { game } = this.#playback.cursorAt(this.lastTick);
    const { results, faults, isPartial } = this.bout;
    const isOut = snakeOfSide(game, this.side).lives === 0;
    if (isPartial || !hasRivals(game) || !(game.outcome || isOut || faults?.some(Boolean))) return null;
    if (results || !game.outcome) return results?.[this.side] ?? null;
    const { winners } = game.outcome;
    return winners.includes(idOfSide(this.side)) ? "won" : winners.length > 0 ? "lost" : "drawn";
  }

  async #search({ tick }: Death): Promise<Rescue | null> {
    const search = findRescue(this.bout.replay, this.side, tick);
    while (!this.#isClosed) {
      await new Promise((resolve) => setTimeout(resolve));
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const { done, value } = search.next();
        if (done) return value;
      }
    }
    return null;
  }
}
