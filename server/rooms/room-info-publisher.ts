import type { Cancel, Clock } from "../../shared/clock.ts";
import type { RoomInfo, ServerMessage } from "../../shared/protocol/server-messages.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { LIMITS } from "../limits.ts";

interface Source {
  describe(): RoomInfo;
  publish(json: string): void;
  /** Makes a change to the room, which ends in a call of `soon`. */
  update(change: () => void): void;
}

/**
 * Sends everyone the `room` message when it has changed. It has a rate limit, because one small command can cause
 * that whole message for every member.
 */
export class RoomInfoPublisher {
  readonly #clock: Clock;
  readonly #room: Source;
  readonly #allowance = new TokenBucket(LIMITS.roomMessages);
  #last = "";
  #cancel: Cancel | null = null;

  constructor(clock: Clock, room: Source) {
    this.#clock = clock;
    this.#room = room;
  }

  now(): void {
    const json = JSON.stringify({ type: "room", room: this.#room.describe() } satisfies ServerMessage);
    if (json === this.#last) return;
    this.#last = json;
    this.#room.publish(json);
  }

  /** Publishes now if the rate allows. Otherwise changes gather into one later message. */
  soon(): void {
    if (this.#allowance.take(this.#clock.now())) this.now();
    else
      this.#cancel ??= this.#clock.after(1000 / LIMITS.roomMessages.perSecond, () =>
        this.#room.update(() => this.stop()),
      );
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}
