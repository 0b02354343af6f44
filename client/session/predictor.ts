import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { Body } from "../../shared/rules/body.ts";
import { type Cell, type Direction, type Point, toCell, toPoint } from "../../shared/rules/geometry.ts";
import { cellFreedByMove, makeMove, movesUntilFree, planMove } from "../../shared/rules/movement.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Mover } from "../../shared/rules/state.ts";
import { hazardAt, type Terrain } from "../../shared/rules/terrain.ts";
import {
  MAX_SCHEDULED_TURNS,
  queueTurn,
  TURN_QUEUE_SIZE,
  TurnSchedule,
  takeTurn,
} from "../../shared/rules/turns.ts";
import { blend, type DrawnSnake, gap, samePoint, slide } from "./view.ts";

/** A turn, stamped with the tick in which the snake should make it. */
export interface AimedTurn {
  direction: Direction;
  tick: number;
}

/** What the server last said, from which a forecast starts. */
export interface ServerState {
  settings: Settings;
  terrain: Terrain;
  snapshot: Snapshot;
  snake: SnakeSnapshot;
  /** The snake's body a tick earlier, which it is drawn sliding from. */
  bodyBefore: Point[];
}

interface Pose extends Pick<Mover, "direction" | "lastMove"> {
  body: Point[];
}

/** A forecast reaches this far past the latest snapshot. If no other arrives, the snake stops there. */
const HORIZON_MS = 1000;

/** Where one snake goes next if its turns arrive in time. It foresees neither food nor death: a blocked head stops. */
export class Forecast {
  readonly state: ServerState;
  readonly #turns: readonly AimedTurn[];
  readonly #schedule = new TurnSchedule();
  readonly #snake: Mover;
  /** The snake at each tick from the snapshot's on, worked out as far as anyone has asked. */
  readonly #poses: Pose[];

  constructor(state: ServerState, turns: readonly AimedTurn[]) {
    const { direction, lastMove, body, waited } = state.snake;
    this.state = state;
    this.#turns = [...turns];
    const cells = body.map((point) => toCell(state.terrain, point));
    this.#snake = { direction, lastMove, turns: [], waited, body: new Body(cells) };
    this.#poses = [{ direction, lastMove, body }];
    for (const turn of turns) this.#schedule.add(turn.direction, turn.tick);
  }

  with(turn: AimedTurn): Forecast {
    return new Forecast(this.state, [...this.#turns, turn]);
  }

  /** The tick whose cell the head is sliding into at this server time, with how far along it is as the fraction. */
  tickAt(time: number): number {
    const { tick, time: tickTime, tickMs } = this.state.snapshot;
    const horizon = Math.ceil(HORIZON_MS / tickMs) + 0.999;
    return tick + Math.max(0, Math.min(horizon, (time - tickTime) / tickMs));
  }

  poseAt(tick: number): Pose {
    const index = tick - this.state.snapshot.tick;
    while (this.#poses.length <= index) this.#advance();
    return this.#poses[index] as Pose;
  }

  drawnAt(time: number): DrawnSnake {
    const { snapshot, snake, bodyBefore } = this.state;
    const moment = this.tickAt(time);
    const tick = Math.floor(moment);
    const before = tick > snapshot.tick ? this.poseAt(tick - 1).body : bodyBefore;
    const points = slide(snapshot, before, this.poseAt(tick).body, moment - tick);
    return { snake, points, facing: this.poseAt(tick + 1).direction };
  }

  #advance(): void {
    const { settings, snapshot, terrain } = this.state;
    const snake = this.#snake;
    const ticksAhead = this.#poses.length;
    const tick = snapshot.tick + ticksAhead;
    this.#schedule.release(tick, (direction) => queueTurn(snake, direction));
    if (tick < snapshot.startTick) {
      // In a countdown a snake turns on the spot.
      takeTurn(snake);
    } else {
      const move = planMove(terrain, snake);
      // A snake that has waited past its grace is dead on the server, so no later key may seem to save it.
      const hasCrashed = snake.waited > settings.graceTicks;
      move.waits = move.to !== move.from && (hasCrashed || this.#isBlocked(move.to, ticksAhead));
      makeMove(settings, move);
    }
    const body = snake.body.cells().map((cell) => toPoint(terrain, cell));
    this.#poses.push({ direction: snake.direction, lastMove: snake.lastMove, body });
  }

  /** Whether the cell is sure to be taken then: by a wall, or by a segment that cannot have moved on. */
  #isBlocked(cell: Cell, ticksAhead: number): boolean {
    const { settings, terrain, snapshot, snake } = this.state;
    if (hazardAt(terrain, snapshot.closedRings, cell)) return true;
    const own = this.#snake.body;
    if (own.cells().includes(cell) && cell !== cellFreedByMove(settings, own)) return true;
    const point = toPoint(terrain, cell);
    return snapshot.snakes.some(({ id, body }) => {
      const index = id === snake.id ? -1 : body.findIndex((each) => samePoint(each, point));
      return index >= 0 && movesUntilFree(settings, body.length, index) > ticksAhead;
    });
  }
}

/** How long a wrong forecast takes to fade into the right one. */
const EASE_MS = 150;
/** A head that was predicted further off than this jumps to its place, rather than slide across the board. */
const MAX_EASED_CELLS = 8;
const MAX_FADING = 16;
/** A forecast that is replaced this soon, as in the burst of ticks after a stall, was never drawn and needs no fade. */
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
    this.#forecast = new Forecast(state, this.#turns);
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
    const tick = Math.max(present, this.#turns.at(-1)?.tick ?? 0) + 1;
    // Judge the key against the heading after all earlier turns. Late ones take a tick each, so they may pass their stamps.
    const settled = forecast.poseAt(Math.max(tick - 1, forecast.state.snapshot.tick + this.#turns.length));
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
        : blend(forecast.state.snapshot, forecast.drawnAt(time).points, newer, fraction);
    }, drawn.points);
    return { ...drawn, points };
  }
}
