import { isTicking, type Phase } from "../../../shared/protocol/constants.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { Game, Snake } from "../../../shared/rules/state.ts";
import { BoostSchedule, maxLeadTicks, queueTurn, TurnSchedule } from "../../../shared/rules/turns.ts";
import { Ring } from "../../lib/ring.ts";
import { LIMITS } from "../../limits.ts";
import type { PlayerSnake, Roster } from "./roster.ts";

/** What a player has aimed at later ticks. */
interface Schedules {
  readonly turns: TurnSchedule;
  readonly boosts: BoostSchedule;
}

interface SteeredMatch {
  readonly game: Game;
  readonly roster: Roster;
  readonly phase: Phase;
  readonly tick: number;
  readonly startTick: number;
}

/** Holds the players' turns and boosts until the ticks that they are aimed at. */
export class Steering {
  /** The latest turns, joins and leaves, to explain a fault. */
  readonly inputs = new Ring<[tick: number, id: string, input: string]>(LIMITS.loggedInputsPerMatch);
  readonly #match: SteeredMatch;
  readonly #schedules = new Map<string, Schedules>();

  constructor(match: SteeredMatch) {
    this.#match = match;
  }

  /** `stamp` is the tick that the turn is aimed at. Without one, it is for the next. */
  turn(playerId: string, direction: Direction, stamp: number | undefined): void {
    const { phase, tick, game, roster } = this.#match;
    if (!isTicking(phase)) return;
    const { turns } = this.#schedulesOf(playerId);
    if (stamp !== undefined || !turns.isEmpty) {
      turns.add(direction, stamp ?? tick + 1, this.#furthestTick);
      return;
    }
    const snake = game.snakes.find(({ id }) => id === playerId);
    // A program answers every snapshot. Where a move takes several ticks, its latest answer replaces the last.
    if (snake && snake.stride > 1 && roster.badges.get(playerId)?.bot) snake.turns = [];
    this.#queue(snake, direction, tick + 1);
  }

  /** A press or release of the boost is stamped like a turn. */
  boost(playerId: string, on: boolean, stamp = this.#match.tick + 1): void {
    if (isTicking(this.#match.phase))
      this.#schedulesOf(playerId).boosts.add(on, Math.min(stamp, this.#furthestTick));
  }

  /** The stamp of a player's last handled turn, which their client needs for its prediction. */
  lastStampOf(playerId: string): number | null {
    return this.#schedules.get(playerId)?.turns.lastStamp ?? null;
  }

  /** Hands a snake what its player aimed at this tick. A turn waits until the snake moves, since no snapshot shows a queue. */
  release({ player, snake }: PlayerSnake): void {
    const { tick, startTick } = this.#match;
    const { turns, boosts } = this.#schedulesOf(player.id);
    const rests = !!snake?.body && snake.rest > 0 && tick >= startTick;
    if (!turns.isEmpty && !rests) turns.release(tick, (direction) => this.#queue(snake, direction, tick));
    if (snake) snake.holdsBoost = boosts.isOnAt(tick);
  }

  /** Drops what a player has aimed ahead. */
  letGo(playerId: string): void {
    const { turns, boosts } = this.#schedulesOf(playerId);
    turns.clear();
    boosts.clear();
  }

  /** Also drops the player's last stamp, which means nothing to a new socket. */
  forget(playerId: string): void {
    this.#schedules.delete(playerId);
  }

  forgetStrangers(): void {
    this.#match.roster.dropStrangersFrom(this.#schedules);
  }

  get #furthestTick(): number {
    return this.#match.tick + 1 + maxLeadTicks(this.#match.game.tickMs);
  }

  #schedulesOf(playerId: string): Schedules {
    let schedules = this.#schedules.get(playerId);
    if (!schedules) {
      schedules = { turns: new TurnSchedule(), boosts: new BoostSchedule() };
      this.#schedules.set(playerId, schedules);
    }
    return schedules;
  }

  /** Puts a turn in the snake's own queue. Returns whether the rules took it. */
  #queue(snake: Snake | undefined, direction: Direction, tick: number): boolean {
    if (!snake?.body || this.#match.game.outcome || !queueTurn(snake, direction)) return false;
    this.inputs.add(tick, snake.id, direction);
    return true;
  }
}
