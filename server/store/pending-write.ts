import type { FeatureRecord, StorableRoom } from "../rooms/interfaces.ts";
import type { CheckpointMark } from "../rooms/match/checkpoint.ts";
import { STORE_LIMITS } from "./limits.ts";
import { type EndedMatch, type RoomWrite, roomRow, type Verdict } from "./room-write.ts";

/** What one room has that the database lacks. Changes merge, so a long outage costs no more memory than a short one. */
export class PendingWrite {
  readonly room: StorableRoom;
  readonly epoch: number;
  #ended: EndedMatch[] = [];
  #records: FeatureRecord[] = [];
  #isNew: boolean;
  #changed = true;
  #closed = false;
  #savedAt = -Infinity;
  #checkpointDueAt: number;
  #stored: CheckpointMark | null = null;
  #retryAt = -Infinity;
  #takenAt = -Infinity;
  /** The resumed match, for as long as earlier nodes' deaths count against it. */
  #suspect: { matchId: string; deaths: number; playedMs: number } | null = null;

  constructor(room: StorableRoom, epoch: number, isNew: boolean, firstCheckpointAt: number) {
    this.room = room;
    this.epoch = epoch;
    this.#isNew = isNew;
    this.#checkpointDueAt = firstCheckpointAt;
  }

  /** Whether the room has yet to be stored for the first time. */
  get isNew(): boolean {
    return this.#isNew;
  }

  get changed(): boolean {
    return this.#changed;
  }

  get closed(): boolean {
    return this.#closed;
  }

  get ended(): readonly EndedMatch[] {
    return this.#ended;
  }

  /** Whether a match or a record waits to be stored. */
  get hasResults(): boolean {
    return this.#ended.length + this.#records.length > 0;
  }

  /** Whom the room's rows count against: its host's address, or the room itself where that is not known. */
  get payer(): string {
    return this.room.meter.payer?.id ?? this.room.code;
  }

  suspect(matchId: string, deaths: number): void {
    this.#suspect = { matchId, deaths, playedMs: 0 };
  }

  /** Makes the next write hold the whole room. */
  markChanged(): void {
    this.#changed = true;
  }

  markClosed(): void {
    this.#changed = true;
    this.#closed = true;
  }

  addEnded(match: EndedMatch): void {
    this.#changed = true;
    this.#ended.push(match);
  }

  removeEnded(match: EndedMatch): void {
    this.#ended = this.#ended.filter((other) => other !== match);
  }

  addRecord(record: FeatureRecord): void {
    this.#changed = true;
    const alike = this.#records.filter(({ feature }) => feature === record.feature);
    const dropped = alike.length < STORE_LIMITS.unsavedRecords ? null : alike[0];
    this.#records = [...this.#records.filter((other) => other !== dropped), record];
  }

  /** After a write that failed by its own data. Only the room's last write comes sooner. */
  retryAt(time: number): void {
    this.#changed = true;
    this.#retryAt = time;
  }

  isDue(now: number): boolean {
    if (now < this.#retryAt && !this.#closed) return false;
    this.#changed ||= now - this.#savedAt >= STORE_LIMITS.refreshRoomMs;
    return this.#changed || (now >= this.#checkpointDueAt && this.room.ticking);
  }

  /** Whether the next write holds only changes that later ones may replace, and the last was a short while ago. */
  canWait(now: number): boolean {
    const isUrgent = this.#isNew || this.#closed || this.hasResults;
    return this.#changed && !isUrgent && now - this.#takenAt < STORE_LIMITS.longestSaveWaitMs;
  }

  /** The write for the room as it is now, and what to call once that is stored. If it fails, call `markChanged`. */
  take(now: number): { write: RoomWrite; confirm(verdicts: Record<string, Verdict>): void } {
    const { room, epoch, isNew, changed, closed } = this;
    const ended = [...this.#ended];
    const records = this.#records;
    const saved = changed ? room.save() : null;
    const lastMatch = saved?.info.lastMatch;
    // The row goes into the database together with that match, and this may be the room's last write.
    if (lastMatch && ended.some(({ id }) => id === lastMatch.id))
      saved.info.lastMatch = { ...lastMatch, saved: true };
    const checkpoint = room.checkpoint(this.#stored, closed);
    const write: RoomWrite = {
      code: room.code,
      epoch,
      isNew,
      release: closed,
      payer: this.payer,
      row: saved ? roomRow(saved) : undefined,
      checkpoint: checkpoint && {
        state: checkpoint.state && JSON.stringify(checkpoint.state),
        logStart: checkpoint.logStart,
        log: checkpoint.log,
        deaths: this.#deathsAgainst(checkpoint.mark.matchId, now),
      },
      ended,
      records,
    };
    this.#changed = false;
    this.#takenAt = now;
    // The next is due a whole number of periods later, which keeps the rooms spread over the period.
    const { checkpointEveryMs } = STORE_LIMITS;
    this.#checkpointDueAt +=
      checkpointEveryMs * Math.floor((now - this.#checkpointDueAt) / checkpointEveryMs + 1);

    const confirm = (verdicts: Record<string, Verdict>): void => {
      this.#isNew = false;
      this.#records = this.#records.filter((record) => !records.includes(record));
      this.#stored = checkpoint?.mark ?? null;
      if (changed) this.#savedAt = now;
      this.#ended = this.#ended.filter((match) => !ended.includes(match));
      for (const { id } of ended)
        room.markSaved(id, verdicts[id]?.bests ?? {}, verdicts[id]?.isRepeat ?? false);
    };
    return { write, confirm };
  }

  #deathsAgainst(matchId: string, now: number): number {
    const suspect = this.#suspect;
    if (suspect?.matchId !== matchId) return 0;
    if (this.room.ticking) suspect.playedMs += Math.min(now - this.#takenAt, STORE_LIMITS.checkpointEveryMs);
    return suspect.playedMs < STORE_LIMITS.forgiveDeathMs ? suspect.deaths : 0;
  }
}
