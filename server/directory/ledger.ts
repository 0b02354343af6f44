import type { Match } from "../rooms/match.ts";
import type { EndedMatch } from "../rooms/results.ts";
import type { Room } from "../rooms/room.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import { type Dated, type RoomWrite, roomRow } from "../store/room-write.ts";

/** What one room has that the database lacks. Changes merge, so a long outage costs no more memory than a short one. */
export class Ledger {
  readonly room: Room;
  readonly epoch: number;
  readonly ended: Dated<EndedMatch>[] = [];
  isNew: boolean;
  changed = true;
  closed = false;
  #savedAt = -Infinity;
  #checkpointDueAt: number;
  /** How much of which match's log is stored. */
  #logged = { matchId: "", length: 0 };
  #prepared: { tick: number; state: string } | null = null;

  constructor(room: Room, epoch: number, isNew: boolean, firstCheckpointAt: number) {
    this.room = room;
    this.epoch = epoch;
    this.isNew = isNew;
    this.#checkpointDueAt = firstCheckpointAt;
  }

  isDue(now: number): boolean {
    this.changed ||= now - this.#savedAt >= STORE_LIMITS.refreshRoomMs;
    return this.changed || (now >= this.#checkpointDueAt && this.room.ticking);
  }

  /**
   * Call after the room's last tick before a write. Its match is in the cache then, and a write that had to
   * serialise every match at once would hold up the ticks.
   */
  prepareFor(writeAt: number): void {
    const { match, feed } = this.room;
    if (match && writeAt >= this.#checkpointDueAt)
      this.#prepared = { tick: feed.scene.tick, state: this.#stateOf(match) };
  }

  /** The room as it is now, and what to call once that is stored. If it is not, set `changed` again. */
  draw(now: number): { write: RoomWrite; confirm(): void } {
    const { room, epoch, isNew, changed, closed } = this;
    const match = room.inMatch ? room.match : null;
    const logStart = match?.id === this.#logged.matchId ? this.#logged.length : 0;
    const logged = { matchId: match?.id ?? "", length: match?.recorder.length ?? 0 };
    const ended = [...this.ended];
    const storesLast = (): boolean => ended.some(({ id }) => id === room.lastMatch?.id);
    const saved = changed ? room.save() : null;
    // True if this is stored at all, and it may be the room's last write.
    if (saved?.info.lastMatch && storesLast())
      saved.info.lastMatch = { ...saved.info.lastMatch, saved: true };
    const prepared = !changed && this.#prepared?.tick === room.feed.scene.tick ? this.#prepared : null;
    this.#prepared = null;
    const write: RoomWrite = {
      code: room.code,
      epoch,
      isNew,
      release: closed,
      row: saved ? roomRow(saved) : undefined,
      checkpoint: match && {
        state: prepared?.state ?? this.#stateOf(match),
        logStart,
        log: match.recorder.bytesFrom(logStart),
      },
      ended,
    };
    this.changed = false;
    // In whole periods, which keeps the rooms spread over them.
    const { checkpointEveryMs } = STORE_LIMITS;
    this.#checkpointDueAt +=
      checkpointEveryMs * Math.floor((now - this.#checkpointDueAt) / checkpointEveryMs + 1);

    const confirm = (): void => {
      this.isNew = false;
      this.#logged = logged;
      if (changed) this.#savedAt = now;
      this.ended.splice(0, ended.length);
      if (storesLast())
        room.update(() => Object.assign(room, { lastMatch: { ...room.lastMatch, saved: true } }));
    };
    return { write, confirm };
  }

  #stateOf(match: Match): string {
    return JSON.stringify(match.save(this.room.feed.scene.tick, this.room.seats.players));
  }
}
