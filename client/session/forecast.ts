import { modeOf } from "../../shared/games/index.ts";
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { Body } from "../../shared/rules/body.ts";
import { effectOf, expireEffects } from "../../shared/rules/effects.ts";
import { type Cell, type Direction, type Point, toCell, toPoint } from "../../shared/rules/geometry.ts";
import {
  blocks,
  cellFreedByMove,
  digest,
  makeMove,
  movesUntilFree,
  planMove,
} from "../../shared/rules/movement.ts";
import { graceOf, keepPace } from "../../shared/rules/pace.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Mover } from "../../shared/rules/state.ts";
import { hazardAt, type Terrain } from "../../shared/rules/terrain.ts";
import { type BoostSchedule, queueTurn, TurnSchedule, takeTurn } from "../../shared/rules/turns.ts";
import { type DrawnSnake, type Step, samePoint, slide, ticksSinceMove } from "./view.ts";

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
  /** The snake's body before its latest move, which it is drawn sliding from. */
  bodyBefore: Point[];
}

type Pose = Step & Pick<Mover, "direction" | "boosting">;

/** A forecast reaches this far past the latest snapshot. If no other arrives, the snake stops there. */
const HORIZON_MS = 1000;

/** Where one snake goes next if its turns arrive in time. It foresees no death: a blocked head stops. */
export class Forecast {
  readonly state: ServerState;
  readonly #turns: readonly AimedTurn[];
  readonly #boosts: BoostSchedule;
  readonly #schedule = new TurnSchedule();
  readonly #snake: Mover & Pick<SnakeSnapshot, "team" | "part">;
  readonly #round: Pick<Snapshot, "beat" | "elapsedMs" | "teams"> & { settings: Settings };
  /** The snake at each tick from the snapshot's on, worked out as far as anyone has asked. */
  readonly #poses: Pose[];
  readonly #eaten: Cell[] = [];

  constructor(state: ServerState, turns: readonly AimedTurn[], boosts: BoostSchedule) {
    const { settings, snapshot, snake, terrain } = state;
    this.state = state;
    this.#turns = [...turns];
    this.#boosts = boosts;
    const body = new Body(snake.body.map((point) => toCell(terrain, point)));
    this.#snake = { ...snake, body, turns: [], holdsBoost: false };
    const teams = snapshot.teams.map((tally) => ({ ...tally }));
    this.#round = { settings, teams, beat: snapshot.beat, elapsedMs: snapshot.elapsedMs };
    this.#poses = [snake];
    for (const turn of turns) this.#schedule.add(turn.direction, turn.tick);
  }

  /** A new forecast from the same state, with these further turns and the latest boosts. */
  with(...turns: AimedTurn[]): Forecast {
    return new Forecast(this.state, [...this.#turns, ...turns], this.#boosts);
  }

  /** The tick that the snake is drawn in at this server time, with how far along it is as the fraction. */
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

  /** The first tick after this one in which the snake takes a turn. */
  nextTurnAfter(tick: number): number {
    return tick + 1 + (tick + 1 < this.state.snapshot.startTick ? 0 : this.poseAt(tick).rest);
  }

  drawnAt(time: number): DrawnSnake {
    const { snapshot, snake, bodyBefore } = this.state;
    const moment = this.tickAt(time);
    const tick = Math.floor(moment);
    const pose = this.poseAt(tick);
    const movedAt = tick - ticksSinceMove(pose);
    const before = movedAt > snapshot.tick ? this.poseAt(movedAt - 1).body : bodyBefore;
    const heads = this.#poses.slice(1, tick - snapshot.tick + 1).flatMap(({ body }) => body.slice(0, 1));
    const way = [...snake.body.toReversed(), ...heads];
    return {
      snake: pose.boosting === snake.boosting ? snake : { ...snake, boosting: pose.boosting },
      points: slide(snapshot, before, pose, moment - tick),
      facing: this.poseAt(this.nextTurnAfter(tick)).direction,
      way: way.filter((cell, index) => !samePoint(cell, way[index - 1])),
    };
  }

  #advance(): void {
    const { snapshot, terrain } = this.state;
    const snake = this.#snake;
    const tick = snapshot.tick + this.#poses.length;
    const isCountdown = tick < snapshot.startTick;
    if (isCountdown || snake.rest === 0)
      this.#schedule.release(tick, (direction) => queueTurn(snake, direction));
    snake.holdsBoost = this.#boosts.isOnAt(tick);
    // In a countdown a snake turns on the spot.
    if (isCountdown) takeTurn(snake);
    else this.#move();
    const { direction, lastMove, stride, rest, boosting } = snake;
    const body = snake.body.cells().map((cell) => toPoint(terrain, cell));
    this.#poses.push({ direction, lastMove, stride, rest, boosting, body });
  }

  #move(): void {
    const { settings, snapshot, terrain } = this.state;
    const [snake, round] = [this.#snake, this.#round];
    round.elapsedMs += snapshot.tickMs;
    round.beat = (round.beat + 1) % snapshot.ticksPerMove;
    expireEffects(snake, round.elapsedMs);
    const move = planMove(terrain, snapshot.closedRings, snake);
    const hasShield = !!(effectOf(snake, "shield") ?? effectOf(snake, "spared"));
    // A snake that has waited past its grace is dead on the server, so no later key may seem to save it.
    const hasCrashed = !hasShield && snake.waited > graceOf(settings, snake.id);
    const hitsWall = hazardAt(terrain, snapshot.closedRings, move.to) !== null;
    const hitsBody = (!hasShield || snake.waited < graceOf(settings, snake.id)) && this.#isTaken(move.to);
    move.waits ||= move.to !== move.from && (hasCrashed || hitsWall || hitsBody);
    makeMove(settings, move);
    if (settings.boost && !move.waits) this.#eatAt(move.to);
    if (!move.waits) modeOf(settings)?.foresight?.afterMove(snapshot, round, snake);
    if (snapshot.ticksPerMove > 1) keepPace(round, move);
  }

  /** Eating is foreseen because it lets a short snake boost again, which changes where its turns happen. */
  #eatAt(cell: Cell): void {
    const { settings, snapshot, terrain } = this.state;
    if (this.#eaten.includes(cell) || !snapshot.food.some((point) => toCell(terrain, point) === cell)) return;
    this.#eaten.push(cell);
    digest(settings, this.#snake, false);
  }

  /** Whether the cell is sure to be taken in the coming tick, by a segment that cannot have moved on. */
  #isTaken(cell: Cell): boolean {
    const { settings, terrain, snapshot } = this.state;
    const own = this.#snake;
    const mode = modeOf(settings);
    if (
      blocks(mode, own, own) &&
      own.body.cells().includes(cell) &&
      cell !== cellFreedByMove(settings, own.body)
    )
      return true;
    const point = toPoint(terrain, cell);
    return snapshot.snakes.some((rival) => {
      const { id, body, boosting } = rival;
      const isSolid =
        id !== own.id && blocks(mode, rival, own) && !mode?.foresight?.passAt(snapshot, point, rival, own);
      const index = !isSolid ? -1 : body.findIndex((each) => samePoint(each, point));
      const moves = Math.ceil(this.#poses.length / (boosting ? 1 : snapshot.ticksPerMove));
      return index >= 0 && movesUntilFree(settings, body.length, index) > moves;
    });
  }
}
