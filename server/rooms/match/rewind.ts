// Takes a solo match back to the last tick that its player saw before a cut.
import { LIMITS } from "../../limits.ts";
import type { CheckpointMark, SavedMatch } from "./checkpoint.ts";
import type { Match } from "./match.ts";
import type { Player } from "./spec.ts";

/** A player, and what is known of their link. */
interface LinkedPlayer extends Player {
  readonly receivedTick: number | undefined;
  readonly client: { askReceipt(): void } | null;
}

/** A tick to go back to: a saved state, and how much of the log to play on it. */
interface Moment {
  tick: number;
  state: SavedMatch;
  mark: CheckpointMark;
  /** How long the match had been ticking. Unlike the clock, this stands still in a pause. */
  atMs: number;
  elapsedMs: number;
  /** Whether the game went on in this tick, as it does not in a countdown. */
  wasPlayed: boolean;
}

/**
 * Keeps a match's latest ticks, from the last that its only player is known to have received. A client can lie about
 * what it saw, so these are all that it can undo.
 */
export class Rewind {
  readonly #match: Match;
  #player: LinkedPlayer | null = null;
  #moments: Moment[] = [];

  constructor(match: Match) {
    this.#match = match;
  }

  /** Whether the match must not end yet, because its player may not have seen the deciding move. */
  get holdsEnd(): boolean {
    if (!this.#match.isDecided) return this.#player !== null;
    return this.#unconfirmedSince(0).some(({ wasPlayed }, index) => wasPlayed && index > 0);
  }

  /** Call after each tick has been sent. `alone` is the room's only player, if it has just one. */
  record(alone: LinkedPlayer | null, tickMs: number): void {
    const match = this.#match;
    const { tick, game } = match;
    const isSolo = alone?.receivedTick !== undefined && !alone.bot && match.roster.company === "alone";
    const player = isSolo && match.phase !== "results" ? alone : null;
    if (player !== this.#player) this.#moments = [];
    this.#player = player;
    if (!player) return;

    const last = this.#moments.at(-1);
    const { state, mark } = match.checkpoint(last?.mark ?? null, false);
    const { elapsedMs } = game;
    const atMs = (last?.atMs ?? 0) + tickMs;
    const wasPlayed = elapsedMs > (last?.elapsedMs ?? elapsedMs);
    this.#moments.push({ tick, state: state ?? (last as Moment).state, mark, atMs, elapsedMs, wasPlayed });
    while (atMs - (this.#moments[0] as Moment).atMs > LIMITS.rewindMs) this.#moments.shift();

    // What is most worth undoing is confirmed at once, by a ping that a page cannot leave unanswered.
    const crashed = game.events.some(({ type, id }) => type === "death" && id === player.id);
    if (crashed || (wasPlayed && game.outcome)) player.client?.askReceipt();
  }

  /** The match as it was at `seen`, or as near to that as it may go; `null` if this member has missed no play. */
  backTo(member: LinkedPlayer, seen: number): Match | null {
    const [moment, ...missed] = member === this.#player ? this.#unconfirmedSince(seen) : [];
    // One tick is on its way even over a good link.
    if (!moment || missed.length < 2 || !missed.some(({ wasPlayed }) => wasPlayed)) return null;
    return this.#match.takenBack(moment.state, moment.mark.logLength);
  }

  #unconfirmedSince(seen: number): Moment[] {
    const earliest = Math.max(seen, this.#player?.receivedTick ?? Infinity);
    return this.#moments.filter(({ tick }) => tick >= earliest);
  }
}
