import type { Cancel, Clock } from "../../shared/clock.ts";
import type { RoomInfo, ServerMessage } from "../../shared/protocol/server-messages.ts";
import { LIMITS } from "./limits.ts";
import { TokenBucket } from "./token-bucket.ts";

interface Subject {
  readonly clock: Clock;
  describe(): RoomInfo;
  update(change: () => void): void;
}

/** Publishes a room's description when it changes. One small message sends it whole to everyone, so there is a rate. */
export class Bulletin {
  readonly #room: Subject;
  readonly #publish: (json: string) => void;
  readonly #allowance = new TokenBucket(LIMITS.bulletins);
  #last = "";
  #cancel: Cancel | null = null;

  constructor(room: Subject, publish: (json: string) => void) {
    this.#room = room;
    this.#publish = publish;
  }

  now(): void {
    const json = JSON.stringify({ type: "room", room: this.#room.describe() } satisfies ServerMessage);
    if (json === this.#last) return;
    this.#last = json;
    this.#publish(json);
  }

  /** Beyond the rate, changes gather into one later bulletin. */
  soon(): void {
    const { clock } = this.#room;
    if (this.#allowance.take(clock.now())) this.now();
    else
      this.#cancel ??= clock.after(1000 / LIMITS.bulletins.perSecond, () =>
        this.#room.update(() => this.stop()),
      );
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}
