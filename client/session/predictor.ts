import type { Direction, Point } from "../../shared/rules/geometry.ts";
import {
  BoostSchedule,
  MAX_SCHEDULED_TURNS,
  queueTurn,
  type Steering,
  TURN_QUEUE_SIZE,
} from "../../shared/rules/turns.ts";
import { type AimedTurn, Forecast, type ServerState } from "./forecast.ts";
import { headingOf } from "./sent-turns.ts";
import { blend, type DrawnSnake, gap, MAX_EASED_CELLS } from "./view.ts";

/** How long a wrong forecast takes to fade into the right one. */
const EASE_MS = 150;
const MAX_FADING = 16;
/** Ticks come in a burst after a stall. A forecast that is replaced this soon was never drawn, and needs no fade. */
const BURST_MS = 5;
/** A turn that is this late is never going to be acknowledged. */
const GIVE_UP_MS = 4000;

/** The player's own snake, run ahead of the server so that a turn lands where it was seen to be aimed. */
export class Predictor {
  /** Sent and not yet acknowledged, in order. */
  #turns: AimedTurn[] = [];
  /** The server does not acknowledge these, so the forecast takes them as sent. */
  readonly #boosts = new BoostSchedule();
  #forecast: Forecast | null = null;
  /** Forecasts that proved wrong, oldest first. Each fades into the one after it. */
  #fading: { forecast: Forecast; since: number }[] = [];

  acknowledge(tick: number): void {
    this.#turns = this.#turns.filter((turn) => turn.tick > tick);
  }

  /** `state` is `null` while the player has no snake to steer. Every `time` in this class is `ClockSync.aimTime`. */
  update(state: ServerState | null, time: number): void {
    const old = this.#forecast;
    if (!state) {
      this.#turns = [];
      this.#forecast = null;
      this.#fading = [];
      return;
    }
    const { snapshot } = state;
    this.acknowledge(snapshot.tick - GIVE_UP_MS / snapshot.tickMs);
    this.#forecast = new Forecast(state, this.#turns, this.#boosts);
    if (!old) return;

    const [was, is] = [old, this.#forecast].map((forecast) => forecast.drawnAt(time).points) as [
      Point[],
      Point[],
    ];
    const headError = gap(snapshot, was[0] as Point, is[0] as Point);
    const tailError = gap(snapshot, was.at(-1) as Point, is.at(-1) as Point);
    this.#fading = this.#fading.filter(({ since }) => time - since < EASE_MS).slice(1 - MAX_FADING);
    const wasNeverShown = time - (this.#fading.at(-1)?.since ?? -Infinity) < BURST_MS;
    if (headError > MAX_EASED_CELLS || old.state.snapshot.round !== snapshot.round) this.#fading = [];
    else if (headError + tailError > 0.01 && !wasNeverShown)
      this.#fading.push({ forecast: old, since: time });
  }

  /** The turn to send for a key pressed now, or `null` if the rules would drop it. */
  aim(direction: Direction, time: number): AimedTurn | null {
    const forecast = this.#forecast;
    if (!forecast || this.#turns.length >= MAX_SCHEDULED_TURNS) return null;
    const present = Math.floor(forecast.tickAt(time));
    const ahead = this.#turns.filter((turn) => turn.tick > present).length;
    const { tick, settled } = this.#nextTurn(forecast, present);
    if (ahead >= TURN_QUEUE_SIZE || !queueTurn({ ...settled, turns: [] }, direction)) return null;

    const turn = { direction, tick };
    this.#turns.push(turn);
    this.#forecast = forecast.with(turn);
    for (const fading of this.#fading) fading.forecast = fading.forecast.with(turn);
    return turn;
  }

  /** Where the snake will point once it has made every turn so far. */
  heading(time: number): Direction | null {
    const forecast = this.#forecast;
    return forecast && headingOf(this.#nextTurn(forecast, Math.floor(forecast.tickAt(time))).settled);
  }

  /** The tick for a further turn, and the snake that it is judged against: the one that has made all earlier turns. */
  #nextTurn(forecast: Forecast, present: number): { tick: number; settled: Omit<Steering, "turns"> } {
    const tick = forecast.nextTurnAfter(Math.max(present, this.#turns.at(-1)?.tick ?? 0));
    // Each turn takes a move, so late ones end after their stamps.
    const allMadeBy = this.#turns.reduce(
      (last) => forecast.nextTurnAfter(last),
      forecast.state.snapshot.tick,
    );
    return { tick, settled: forecast.poseAt(Math.max(tick - 1, allMadeBy)) };
  }

  /** The stamp for a press or release of the boost now. There is none while the player has no snake to steer. */
  aimBoost(on: boolean, time: number): number | undefined {
    const forecast = this.#forecast;
    // Not before the last turn, since a change of pace would move the cell that it was aimed at.
    const tick = forecast
      ? Math.max(Math.floor(forecast.tickAt(time)) + 1, this.#turns.at(-1)?.tick ?? 0)
      : undefined;
    if (tick === undefined) this.#boosts.clear();
    this.#boosts.add(on, tick ?? 0);
    this.#forecast = forecast?.with() ?? null;
    return tick;
  }

  drawnAt(time: number): DrawnSnake | null {
    const drawn = this.#forecast?.drawnAt(time);
    if (!drawn) return null;
    const points = this.#fading.reduceRight((newer, { forecast, since }) => {
      const fraction = Math.max(0, time - since) / EASE_MS;
      return fraction >= 1
        ? newer
        : blend(forecast.state.snapshot, forecast.drawnAt(time).points, newer, fraction);
    }, drawn.points);
    return { ...drawn, points };
  }
}
