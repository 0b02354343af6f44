import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { oneAtATime } from "../lib/async.ts";
import type { Log } from "../lib/log.ts";
import type { StorableRoom } from "../rooms/interfaces.ts";
import type { MatchResult } from "../rooms/match/spec.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import {
  type Bests,
  type EndedMatch,
  endedMatch,
  type RankedMatch,
  type RoomWrite,
} from "../store/room-write.ts";
import type { DatabaseHealth } from "./database-health.ts";
import { PendingWrite } from "./pending-write.ts";

/** While writes fail, a few rooms are enough to find out when they stop failing. */
const ROOMS_PER_RETRY = 8;
const WRITES_PER_CHECKPOINT = STORE_LIMITS.checkpointEveryMs / STORE_LIMITS.writeEveryMs;

interface RoomWriterParts {
  clock: Clock;
  health: DatabaseHealth;
  log: Log;
  /** Returns the codes of the rooms that another node has taken. */
  store(writes: RoomWrite[]): Promise<string[]>;
  readBests(matches: RankedMatch[]): Promise<Bests>;
}

/** Listens to this node's rooms and stores their changes in batches. It keeps a room until its last write is stored. */
export class RoomWriter {
  /** Resolves once what is due now has been stored, or has failed to be. */
  readonly flush = oneAtATime(() => this.#write());
  readonly #pending = new Map<string, PendingWrite>();
  readonly #parts: RoomWriterParts;
  readonly #unsaved = { matches: 0, bytes: 0 };
  #kept = 0;

  constructor(parts: RoomWriterParts) {
    this.#parts = parts;
  }

  /** By room code: the open rooms, and the closed ones that wait for their last write. */
  get pending(): ReadonlyMap<string, PendingWrite> {
    return this.#pending;
  }

  get unsavedMatches(): number {
    return this.#unsaved.matches;
  }

  /** How many rooms and matches wait to be stored. */
  get queued(): number {
    return this.#unsaved.matches + [...this.#pending.values()].filter(({ changed }) => changed).length;
  }

  /** Writes at intervals until it is cancelled. */
  start(): Cancel {
    return every(this.#parts.clock, STORE_LIMITS.writeEveryMs, this.flush);
  }

  keep(room: StorableRoom, epoch: number, isNew: boolean): void {
    const offsetMs = (this.#kept++ % WRITES_PER_CHECKPOINT) * STORE_LIMITS.writeEveryMs;
    const now = this.#parts.clock.now();
    const pending = new PendingWrite(
      room,
      epoch,
      isNew,
      now - (now % STORE_LIMITS.checkpointEveryMs) + offsetMs,
    );
    this.#pending.set(room.code, pending);
    room.events.on("changed", () => pending.markChanged());
    room.events.on("closed", () => pending.markClosed());
    room.events.on("matchEnded", (result) => this.#addEnded(pending, result));
    room.events.on("cupEnded", (record) => pending.addCup(record));
  }

  /** Stops serving a room without another write. Its players then ask where it is, and find it. */
  drop(pending: PendingWrite): void {
    if (!this.#isKept(pending)) return;
    this.#pending.delete(pending.room.code);
    this.#count(pending.ended, -1);
    const matches = pending.ended.map(({ id }) => id);
    if (!pending.closed)
      this.#parts.log.info(
        { matches },
        "a room is no longer this node's, and its last changes here are void",
      );
    pending.room.close(CLOSE_CODES.roomMoved, "room moved");
  }

  #isKept(pending: PendingWrite): boolean {
    return this.#pending.get(pending.room.code) === pending;
  }

  #addEnded(pending: PendingWrite, result: MatchResult): void {
    const { matches, bytes } = this.#unsaved;
    if (matches >= STORE_LIMITS.unsavedMatches || bytes >= STORE_LIMITS.unsavedBytes) {
      this.#parts.log.error(
        { match: result.id },
        "a match will not be saved: too many are waiting for the database",
      );
      return;
    }
    const match = endedMatch(pending.room.code, result, Date.now());
    this.#count([match], 1);
    pending.addEnded(match);
  }

  #count(matches: readonly EndedMatch[], sign: 1 | -1): void {
    this.#unsaved.matches += sign * matches.length;
    for (const { log, settings } of matches)
      this.#unsaved.bytes += sign * (log.length + (settings.map?.length ?? 0));
  }

  #takeDue(limit: number): ({ pending: PendingWrite } & ReturnType<PendingWrite["take"]>)[] {
    const now = this.#parts.clock.now();
    const due = [...this.#pending.values()].filter((pending) => pending.isDue(now)).slice(0, limit);
    return due.flatMap((pending) => {
      try {
        return { pending, ...pending.take(now) };
      } catch (error) {
        this.#parts.log.error(
          { err: error },
          "a room could not be saved, and goes back to its last checkpoint",
        );
        this.drop(pending);
        return [];
      }
    });
  }

  /** The matches are stored already, so if this fails, their players only miss hearing their places. */
  async #readBests(matches: readonly EndedMatch[]): Promise<Bests> {
    const ranked = matches
      .filter(({ board, records }) => board && records.length > 0)
      .map(({ id, board, settings, company, records }) => ({ id, board, settings, company, records }));
    return ranked.length > 0 ? this.#parts.readBests(ranked).catch(() => ({})) : {};
  }

  async #write(): Promise<void> {
    const { health, store } = this.#parts;
    const limit = health.isFailing("saving games") ? ROOMS_PER_RETRY : STORE_LIMITS.roomsPerWrite;
    const batch = this.#takeDue(limit);
    let lost: string[];
    try {
      lost = batch.length > 0 ? await store(batch.map(({ write }) => write)) : [];
    } catch (error) {
      for (const { pending } of batch) pending.markChanged();
      health.failed("saving games", error);
      return;
    }
    health.succeeded("saving games");
    const bests = await this.#readBests(batch.flatMap(({ write }) => write.ended));

    for (const { pending, write, confirm } of batch) {
      if (!this.#isKept(pending)) continue;
      const stored = !lost.includes(write.code);
      if (stored) {
        this.#count(write.ended, -1);
        confirm(bests);
      }
      if (!stored || write.release) this.drop(pending);
    }
    if (batch.length === limit) void this.flush();
  }
}
