import type { Direction, Point } from "../../shared/rules/geometry.ts";
import { MAX_SCHEDULED_TURNS } from "../../shared/rules/turn-schedule.ts";
import { queueTurn, TURN_QUEUE_SIZE } from "../../shared/rules/turns.ts";
import { type AimedTurn, type Facts, Forecast } from "./forecast.ts";
import { blend, type DrawnSnake, gap } from "./view.ts";

const EASE_MS = 150;
/** A head that is further off than this was somewhere else altogether, and easing would smear it across the board. */
const MAX_EASED_CELLS = 8;
const MAX_FADING = 16;
/** A stall ends in a burst of ticks. Fading through each of their forecasts would start slowly and end in a rush. */
const BURST_MS = 5;
/** A turn that is this late is never going to be acknowledged. */
const GIVE_UP_MS = 4000;

/** The player's own snake, run ahead of the server so that a turn lands where it was seen to be aimed. */
export class Predictor {
  /** Sent and not yet acknowledged, in order. */
  #turns: AimedTurn[] = [];
  #forecast: Forecast | null = null;
  /** Forecasts that proved wrong, oldest first. Each fades into the one after it. */
  #fading: { forecast: Forecast; since: number }[] = [];

  acknowledge(tick: number): void {
    this.#turns = this.#turns.filter((turn) => turn.tick > tick);
  }

  /** `facts` is `null` while the player has no snake to steer. `time` is the aim time, here and below. */
  update(facts: Facts | null, time: number): void {
    const old = this.#forecast;
    if (!facts) {
      this.#turns = [];
      this.#forecast = null;
      this.#fading = [];
      return;
    }
    const { snapshot } = facts;
    this.acknowledge(snapshot.tick - GIVE_UP_MS / snapshot.tickMs);
    this.#forecast = new Forecast(facts, this.#turns);
    if (!old) return;

    const [was, is] = [old, this.#forecast].map((forecast) => forecast.drawnAt(time).points) as [
      Point[],
      Point[],
    ];
    const headError = gap(snapshot, was[0] as Point, is[0] as Point);
    const tailError = gap(snapshot, was.at(-1) as Point, is.at(-1) as Point);
    this.#fading = this.#fading.filter(({ since }) => time - since < EASE_MS).slice(1 - MAX_FADING);
    const wasNeverShown = time - (this.#fading.at(-1)?.since ?? -Infinity) < BURST_MS;
    if (headError > MAX_EASED_CELLS || old.facts.snapshot.round !== snapshot.round) this.#fading = [];
    else if (headError + tailError > 0.01 && !wasNeverShown)
      this.#fading.push({ forecast: old, since: time });
  }

  /** The turn to send for a key pressed now, or `null` if the rules would drop it. */
  aim(direction: Direction, time: number): AimedTurn | null {
    const forecast = this.#forecast;
    if (!forecast || this.#turns.length >= MAX_SCHEDULED_TURNS) return null;
    const present = Math.floor(forecast.tickAt(time));
    const ahead = this.#turns.filter((turn) => turn.tick > present).length;
    const tick = Math.max(present, this.#turns.at(-1)?.tick ?? 0) + 1;
    // Late turns leave the schedule one a tick, so the last may land after its stamp.
    const settled = forecast.poseAt(Math.max(tick - 1, forecast.facts.snapshot.tick + this.#turns.length));
    if (ahead >= TURN_QUEUE_SIZE || !queueTurn({ ...settled, turns: [] }, direction)) return null;

    const turn = { direction, tick };
    this.#turns.push(turn);
    this.#forecast = forecast.with(turn);
    for (const fading of this.#fading) fading.forecast = fading.forecast.with(turn);
    return turn;
  }

  drawnAt(time: number): DrawnSnake | null {
    const drawn = this.#forecast?.drawnAt(time);
    if (!drawn) return null;
    const points = this.#fading.reduceRight((newer, { forecast, since }) => {
      const fraction = Math.max(0, time - since) / EASE_MS;
      return fraction >= 1
        ? newer
        : blend(forecast.facts.snapshot, forecast.drawnAt(time).points, newer, fraction);
    }, drawn.points);
    return { ...drawn, points };
  }
}
