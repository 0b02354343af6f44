import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import type { EndedMatch } from "../rooms/results.ts";
import type { Room } from "../rooms/room.ts";
import type { Keeper } from "../rooms/services.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { RoomWrite } from "../store/room-write.ts";
import type { Health, Log } from "./health.ts";
import { Ledger } from "./ledger.ts";
import { oneAtATime } from "./patience.ts";

/** While writes fail, a few rooms are enough to find out when they stop failing. */
const ROOMS_PER_RETRY = 8;
const WRITES_PER_CHECKPOINT = STORE_LIMITS.checkpointEveryMs / STORE_LIMITS.writeEveryMs;

interface ScribeParts {
  clock: Clock;
  health: Health;
  log: Log;
  /** Returns the codes of the rooms that another node has taken. */
  store(writes: RoomWrite[]): Promise<string[]>;
}

/** Writes what has changed in this node's rooms, in batches. A room stays here until its last write is stored. */
export class Scribe implements Keeper {
  readonly ledgers = new Map<string, Ledger>();
  /** Resolves once what is due now has been stored, or has failed to be. */
  readonly flush = oneAtATime(() => this.#write());
  readonly #parts: ScribeParts;
  readonly #unsaved = { matches: 0, bytes: 0 };
  #kept = 0;
  #nextWriteAt = Infinity;

  constructor(parts: ScribeParts) {
    this.#parts = parts;
  }

  get unsavedMatches(): number {
    return this.#unsaved.matches;
  }

  /** Rooms and matches that wait to be stored. */
  get queued(): number {
    return this.#unsaved.matches + [...this.ledgers.values()].filter(({ changed }) => changed).length;
  }

  /** Writes at intervals until it is cancelled. */
  start(): Cancel {
    const { clock } = this.#parts;
    const { writeEveryMs } = STORE_LIMITS;
    this.#nextWriteAt = clock.now() + writeEveryMs;
    return every(clock, writeEveryMs, () => {
      this.#nextWriteAt = clock.now() + writeEveryMs;
      void this.flush();
    });
  }

  keep(room: Room, epoch: number, isNew: boolean): Ledger {
    const offsetMs = (this.#kept++ % WRITES_PER_CHECKPOINT) * STORE_LIMITS.writeEveryMs;
    const now = this.#parts.clock.now();
    const ledger = new Ledger(room, epoch, isNew, now - (now % STORE_LIMITS.checkpointEveryMs) + offsetMs);
    this.ledgers.set(room.code, ledger);
    return ledger;
  }

  changed(room: Room): void {
    const ledger = this.#ledgerOf(room);
    if (ledger) ledger.changed = true;
  }

  ticked(room: Room, nextTickAt: number): void {
    if (nextTickAt < this.#nextWriteAt) return;
    const lastWriteAt = nextTickAt - ((nextTickAt - this.#nextWriteAt) % STORE_LIMITS.writeEveryMs);
    this.#ledgerOf(room)?.prepareFor(lastWriteAt);
  }

  closed(room: Room): void {
    Object.assign(this.#ledgerOf(room) ?? {}, { changed: true, closed: true });
  }

  ended(room: Room, match: EndedMatch): void {
    const ledger = this.#ledgerOf(room);
    if (!ledger) return;
    if (
      this.#unsaved.matches >= STORE_LIMITS.unsavedMatches ||
      this.#unsaved.bytes >= STORE_LIMITS.unsavedBytes
    ) {
      this.#parts.log.error(
        { match: match.id },
        "a match will not be saved: too many are waiting for the database",
      );
      return;
    }
    this.#count([match], 1);
    ledger.ended.push({ ...match, endedAt: Date.now() });
    ledger.changed = true;
  }

  /** Stops serving a room without another write. Its players ask where it is, and find it. */
  drop(ledger: Ledger): void {
    if (this.#ledgerOf(ledger.room) !== ledger) return;
    this.ledgers.delete(ledger.room.code);
    this.#count(ledger.ended, -1);
    const matches = ledger.ended.map(({ id }) => id);
    if (!ledger.closed)
      this.#parts.log.info(
        { matches },
        "a room is no longer this node's, and its last changes here are void",
      );
    ledger.room.close(CLOSE_CODES.roomMoved, "room moved");
  }

  #ledgerOf(room: Room): Ledger | undefined {
    const ledger = this.ledgers.get(room.code);
    return ledger?.room === room ? ledger : undefined;
  }

  #count(matches: readonly EndedMatch[], sign: 1 | -1): void {
    this.#unsaved.matches += sign * matches.length;
    for (const { log, settings } of matches)
      this.#unsaved.bytes += sign * (log.length + (settings.map?.length ?? 0));
  }

  #drawDue(limit: number): ({ ledger: Ledger } & ReturnType<Ledger["draw"]>)[] {
    const now = this.#parts.clock.now();
    const due = [...this.ledgers.values()].filter((ledger) => ledger.isDue(now)).slice(0, limit);
    return due.flatMap((ledger) => {
      try {
        return { ledger, ...ledger.draw(now) };
      } catch (error) {
        this.#parts.log.error(
          { err: error },
          "a room could not be saved, and goes back to its last checkpoint",
        );
        this.drop(ledger);
        return [];
      }
    });
  }

  async #write(): Promise<void> {
    const { health, store } = this.#parts;
    const limit = health.isFailing("saving games") ? ROOMS_PER_RETRY : STORE_LIMITS.roomsPerWrite;
    const batch = this.#drawDue(limit);
    let lost: string[];
    try {
      lost = batch.length > 0 ? await store(batch.map(({ write }) => write)) : [];
    } catch (error) {
      for (const { ledger } of batch) ledger.changed = true;
      health.failed("saving games", error);
      return;
    }
    health.succeeded("saving games");

    for (const { ledger, write, confirm } of batch) {
      if (this.#ledgerOf(ledger.room) !== ledger) continue;
      const stored = !lost.includes(write.code);
      if (stored) {
        this.#count(write.ended, -1);
        confirm();
      }
      if (!stored || write.release) this.drop(ledger);
    }
    if (batch.length === limit) void this.flush();
  }
}
