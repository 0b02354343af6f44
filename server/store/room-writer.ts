import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { oneAtATime, withTimeout } from "../lib/async.ts";
import type { Log } from "../lib/system.ts";
import type { StorableRoom } from "../rooms/interfaces.ts";
import { nextCut } from "../workload/fair-share.ts";
import type { Workload } from "../workload/workload.ts";
import { isDamage } from "./damage.ts";
import type { DatabaseHealth } from "./database-health.ts";
import { STORE_LIMITS } from "./limits.ts";
import { PendingWrite } from "./pending-write.ts";
import type { StoreClient } from "./queries.ts";
import { type EndedMatch, endedMatch, type RoomWrite, type Verdict } from "./room-write.ts";

/** While writes fail, a few rooms are enough to find out when they stop failing. */
const ROOMS_PER_RETRY = 8;
const RETRY_ROOM_MS = 10_000;
const WRITES_PER_CHECKPOINT = STORE_LIMITS.checkpointEveryMs / STORE_LIMITS.writeEveryMs;

type Taken = { pending: PendingWrite } & ReturnType<PendingWrite["take"]>;

const bytesOfMatch = ({ log, settings }: EndedMatch): number => log.length + (settings.map?.length ?? 0);

function bytesOfWrite({ row, checkpoint, ended }: RoomWrite): number {
  const parts = [row?.state, checkpoint?.state, checkpoint?.log].map((part) => part?.length ?? 0);
  return [...parts, ...ended.map(bytesOfMatch)].reduce((sum, bytes) => sum + bytes);
}

interface RoomWriterParts {
  clock: Clock;
  health: DatabaseHealth;
  log: Log;
  workload: Workload;
  store: StoreClient;
  nodeId: string;
}

/** Listens to this node's rooms and stores their changes in batches. It keeps a room until its last write is stored. */
export class RoomWriter {
  /** Resolves once what is due now has been stored, or has failed to be. */
  readonly flush = oneAtATime(() => this.#write());
  readonly #pending = new Map<string, PendingWrite>();
  readonly #parts: RoomWriterParts;
  /** Oldest first. */
  readonly #unsaved = new Map<EndedMatch, PendingWrite>();
  #kept = 0;

  constructor(parts: RoomWriterParts) {
    this.#parts = parts;
  }

  /** By room code: the open rooms, and the closed ones that wait for their last write. */
  get pending(): ReadonlyMap<string, PendingWrite> {
    return this.#pending;
  }

  get unsavedMatches(): number {
    return this.#unsaved.size;
  }

  /** How many rooms and matches wait to be stored. */
  get queued(): number {
    return this.#unsaved.size + [...this.#pending.values()].filter(({ changed }) => changed).length;
  }

  /** Writes at intervals until it is cancelled. */
  start(): Cancel {
    return every(this.#parts.clock, STORE_LIMITS.writeEveryMs, this.flush);
  }

  /** Waits a little for what is due to be stored, unless writes are known to fail. */
  async settle(): Promise<void> {
    const { clock, health } = this.#parts;
    if (!health.isFailing("saving games"))
      await withTimeout(clock, STORE_LIMITS.waitForWriteMs, this.flush());
  }

  keep(room: StorableRoom, epoch: number, isNew: boolean): PendingWrite {
    const offsetMs = (this.#kept++ % WRITES_PER_CHECKPOINT) * STORE_LIMITS.writeEveryMs;
    const now = this.#parts.clock.now();
    const firstCheckpointAt = now - (now % STORE_LIMITS.checkpointEveryMs) + offsetMs;
    const pending = new PendingWrite(room, epoch, isNew, firstCheckpointAt);
    this.#pending.set(room.code, pending);
    room.events.on("changed", () => pending.markChanged());
    room.events.on("closed", () => pending.markClosed());
    room.events.on("matchEnded", (result) =>
      this.addEnded(pending, endedMatch(room.code, result, Date.now())),
    );
    room.events.on("recorded", (record) => pending.addRecord(record));
    return pending;
  }

  addEnded(pending: PendingWrite, ended: EndedMatch): void {
    const match = { ...ended, payer: pending.payer };
    pending.addEnded(match);
    this.#unsaved.set(match, pending);
    this.#trim(STORE_LIMITS.unsavedMatches, () => 1);
    this.#trim(STORE_LIMITS.unsavedBytes, bytesOfMatch);
  }

  /** Stops serving a room without another write. Its players then ask where it is, and find it. */
  drop(pending: PendingWrite): void {
    if (!this.#isKept(pending)) return;
    this.#pending.delete(pending.room.code);
    for (const match of pending.ended) this.#unsaved.delete(match);
    const matches = pending.ended.map(({ id }) => id);
    if (!pending.closed)
      this.#parts.log.info({ matches }, "a room will open again from its last save, on this node or another");
    pending.room.close(CLOSE_CODES.roomMoved, "room moved");
  }

  #isKept(pending: PendingWrite): boolean {
    return this.#pending.get(pending.room.code) === pending;
  }

  /** While too much waits, the heaviest payer loses its latest match. */
  #trim(most: number, weigh: (match: EndedMatch) => number): void {
    const matches = [...this.#unsaved.keys()];
    const held = new Map<string | undefined, number>();
    for (const match of matches) held.set(match.payer, (held.get(match.payer) ?? 0) + weigh(match));
    const excess = [...held.values()].reduce((sum, weight) => sum + weight, -most);
    if (excess <= 0) return;
    const { payer } = nextCut(held, excess, most);
    const lost = matches.findLast((match) => payer === null || match.payer === payer) as EndedMatch;
    this.#unsaved.get(lost)?.removeEnded(lost);
    this.#unsaved.delete(lost);
    this.#parts.log.error(
      { match: lost.id },
      "a match will not be saved: too many are waiting for the database",
    );
    this.#trim(most, weigh);
  }

  #takeDue(limit: number): Taken[] {
    const { clock, workload, health } = this.#parts;
    const now = clock.now();
    const batch: Taken[] = [];
    for (const pending of this.#pending.values()) {
      if (batch.length === limit) break;
      if (!pending.isDue(now)) continue;
      const { meter } = pending.room;
      if (pending.canWait(now) && !workload.hasStorageCredit(meter.payer)) continue;
      try {
        const { write, confirm } = pending.take(now);
        batch.push({ pending, write, confirm });
        // A room does not pay again for what the database has failed to take.
        if (!health.isFailing("saving games"))
          workload.chargeSave(meter, bytesOfWrite(write), write.row !== undefined);
      } catch (error) {
        this.#parts.log.error(
          { err: error },
          "a room could not be saved, and goes back to its last checkpoint",
        );
        this.drop(pending);
      }
    }
    return batch;
  }

  /** The matches are stored already, so if this fails, their players only miss hearing their places. */
  async #judge(matches: readonly EndedMatch[]): Promise<Record<string, Verdict>> {
    const ranked = matches.filter(({ records }) => records.length > 0);
    return ranked.length > 0 ? this.#parts.store.query("judgeMatches", ranked).catch(() => ({})) : {};
  }

  async #write(): Promise<void> {
    const { health } = this.#parts;
    const limit = health.isFailing("saving games") ? ROOMS_PER_RETRY : STORE_LIMITS.roomsPerWrite;
    const batch = this.#takeDue(limit);
    await this.#store(batch);
    if (batch.length === limit && !health.isFailing("saving games")) void this.flush();
  }

  /** Halves a batch that failed by its own data until the room at fault is alone, so that the others are stored. */
  async #isolate(batch: Taken[]): Promise<void> {
    if (batch.length > 1) {
      await this.#store(batch.slice(0, batch.length >> 1));
      return this.#store(batch.slice(batch.length >> 1));
    }
    const [{ pending, write }] = batch as [Taken];
    const details = { room: write.code, matches: write.ended.map(({ id }) => id) };
    const outcome = write.release ? "goes back to its last save" : "will be tried again";
    this.#parts.log.error(details, `the database turns down one room's changes, so that room ${outcome}`);
    if (write.release) this.drop(pending);
    else pending.retryAt(this.#parts.clock.now() + RETRY_ROOM_MS);
  }

  async #store(batch: Taken[]): Promise<void> {
    const { health, store, nodeId } = this.#parts;
    const writes = batch.map(({ write }) => write);
    let lost: string[];
    try {
      lost = batch.length > 0 ? await store.query("writeRooms", nodeId, writes) : [];
    } catch (error) {
      if (isDamage(error)) return this.#isolate(batch);
      for (const { pending } of batch) pending.markChanged();
      health.failed("saving games", error);
      return;
    }
    health.succeeded("saving games");
    const verdicts = await this.#judge(writes.flatMap(({ ended }) => ended));

    for (const { pending, write, confirm } of batch) {
      if (!this.#isKept(pending)) continue;
      const stored = !lost.includes(write.code);
      if (stored) {
        for (const match of write.ended) this.#unsaved.delete(match);
        confirm(verdicts);
      }
      if (!stored || write.release) this.drop(pending);
    }
  }
}
