import { PROBE_EVERY_MS } from "../../../../shared/protocol/constants.ts";
import { SETTINGS } from "../scenario.js";
import type { Join, Send, View } from "./dialect.ts";
import { RoomLog } from "./room-log.ts";
import { Steering } from "./steering.ts";

/** Keys fall anywhere in this much of a tick, so they neither arrive in a bunch nor miss their tick. */
const KEY_SPREAD_MS = 0.7 * SETTINGS.tickMs;
const PROBE_IDS = 128;

/** The players of one room, each on a socket of its own. The last to join decodes the ticks for them all. */
export class Party {
  log = new RoomLog();
  readonly #players: { send: Send; steering: Steering }[] = [];
  #view: View = { tick: 0 };

  readonly #stamps: boolean;

  constructor(stamps: boolean) {
    this.#stamps = stamps;
  }

  get size(): number {
    return this.#players.length;
  }

  async seat(join: Join, size: number): Promise<void> {
    for (let seat = 1; seat <= size; seat++) {
      const name = `Player ${seat}`;
      const send = await join(name, seat === size ? (view) => this.#see(view) : undefined);
      this.#players.push({ send, steering: new Steering(name) });
      if (this.#stamps) setTimeout(() => this.#probe(send, 0), Math.random() * PROBE_EVERY_MS);
    }
  }

  #probe(send: Send, id: number): void {
    send({ type: "probe", id, tick: this.#view.tick });
    setTimeout(() => this.#probe(send, (id + 1) % PROBE_IDS), PROBE_EVERY_MS);
  }

  #see(view: View): void {
    this.log.record(this.#view, view, performance.now());
    this.#view = view;
    for (const { send, steering } of this.#players) {
      const direction = steering.nextTurn(view);
      if (!direction) continue;
      const stamp = this.#stamps && { tick: view.tick + 1 };
      setTimeout(send, Math.ceil(Math.random() * KEY_SPREAD_MS), { type: "turn", direction, ...stamp });
    }
  }
}
