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
import { TurnSchedule } from "../../shared/rules/turn-schedule.ts";
import { queueTurn, type Steering, takeTurn } from "../../shared/rules/turns.ts";
import { hazardAt } from "../../shared/rules/walls.ts";
import { type DrawnSnake, samePoint, slide } from "./view.ts";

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
