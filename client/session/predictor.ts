import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { Body } from "../../shared/rules/body.ts";
import {
  type Cell,
  type Direction,
  neighbour,
  type Point,
  toCell,
  toPoint,
} from "../../shared/rules/geometry.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import { hazardAt } from "../../shared/rules/terrain.ts";
import {
  MAX_SCHEDULED_TURNS,
  queueTurn,
  type Steering,
  TURN_QUEUE_SIZE,
  TurnSchedule,
  takeTurn,
} from "../../shared/rules/turns.ts";
import { blend, type DrawnSnake, gap, samePoint, slide } from "./view.ts";

export interface AimedTurn {
  direction: Direction;
  tick: number;
}

/** What the server last said, from which a forecast starts. */
export interface Facts {
  settings: Settings;
  terrain: Terrain;
  snapshot: Snapshot;
  snake: SnakeSnapshot;
  bodyBefore: Point[];
}

interface Pose extends Pick<Steering, "direction" | "lastMove"> {
  body: Point[];
}

/** Without word from the server for this long, the snake stops rather than run on into fiction. */
const HORIZON_MS = 1000;

/** Where one snake goes next if its turns arrive in time. It foresees neither food nor death: a blocked head stops. */
export class Forecast {
  readonly facts: Facts;
  readonly #turns: readonly AimedTurn[];
  readonly #schedule = new TurnSchedule();
  readonly #steering: Steering;
  readonly #body: Body;
  /** From the snapshot's tick on, worked out as far as anyone has asked. */
  readonly #poses: Pose[];
  #waited: number;

  constructor(facts: Facts, turns: readonly AimedTurn[]) {
    const { direction, lastMove, body, waited } = facts.snake;
    this.facts = facts;
    this.#turns = [...turns];
    this.#steering = { direction, lastMove, turns: [] };
    this.#body = new Body(body.map((point) => toCell(facts.terrain, point)));
    this.#poses = [{ direction, lastMove, body }];
    this.#waited = waited;
    for (const turn of turns) this.#schedule.add(turn.direction, turn.tick);
  }

  with(turn: AimedTurn): Forecast {
    return new Forecast(this.facts, [...this.#turns, turn]);
  }

  /** The tick whose cell the head is sliding into at this server time, with how far along it is as the fraction. */
  tickAt(time: number): number {
    const { tick, time: tickTime, tickMs } = this.facts.snapshot;
    const horizon = Math.ceil(HORIZON_MS / tickMs) + 0.999;
    return tick + Math.max(0, Math.min(horizon, (time - tickTime) / tickMs));
  }

  poseAt(tick: number): Pose {
    const index = tick - this.facts.snapshot.tick;
    while (this.#poses.length <= index) this.#advance();
    return this.#poses[index] as Pose;
  }

  drawnAt(time: number): DrawnSnake {
    const { snapshot, snake, bodyBefore } = this.facts;
    const moment = this.tickAt(time);
    const tick = Math.floor(moment);
    const before = tick > snapshot.tick ? this.poseAt(tick - 1).body : bodyBefore;
    const points = slide(snapshot, before, this.poseAt(tick).body, moment - tick);
    return { snake, points, facing: this.poseAt(tick + 1).direction };
  }

  #advance(): void {
    const { snapshot, terrain } = this.facts;
    const steering = this.#steering;
    const ticksAhead = this.#poses.length;
    const tick = snapshot.tick + ticksAhead;
    this.#schedule.release(tick, (direction) => queueTurn(steering, direction));
    takeTurn(steering);
    if (steering.direction && tick >= snapshot.startTick) this.#move(steering.direction, ticksAhead);
    const body = this.#body.cells().map((cell) => toPoint(terrain, cell));
    this.#poses.push({ direction: steering.direction, lastMove: steering.lastMove, body });
  }

  #move(direction: Direction, ticksAhead: number): void {
    const { settings, terrain } = this.facts;
    const to = neighbour(terrain, this.#body.head, direction);
    // Once its grace is spent, no later key should seem to save it.
    if (this.#waited > settings.graceTicks || this.#isBlocked(to, ticksAhead)) {
      this.#waited++;
      return;
    }
    this.#waited = 0;
    this.#steering.lastMove = direction;
    if (settings.trails) this.#body.extend(to);
    else this.#body.slide(to);
  }

  /** By a wall, or by a segment that cannot have moved on by then. */
  #isBlocked(cell: Cell, ticksAhead: number): boolean {
    const { settings, terrain, snapshot, snake } = this.facts;
    if (hazardAt(terrain, snapshot.closedRings, cell)) return true;
    const stays = (index: number, length: number, moves: number): boolean =>
      index >= 0 && (settings.trails || index < length - moves);
    if (stays(this.#body.cells().indexOf(cell), this.#body.length, 1)) return true;
    const point = toPoint(terrain, cell);
    return snapshot.snakes.some(
      ({ id, body }) =>
        id !== snake.id &&
        stays(
          body.findIndex((each) => samePoint(each, point)),
          body.length,
          ticksAhead,
        ),
    );
  }
}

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
