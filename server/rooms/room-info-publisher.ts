import type { Cancel, Clock } from "../../shared/clock.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { LIMITS } from "../limits.ts";
import type { OpenRoom } from "./interfaces.ts";
import type { Client } from "./members/member.ts";

const GATHER_MS = 100;

/**
 * Tells everyone when the room's description has changed: only the fields that did, where a client can take that.
 * The bytes have a rate limit, because one small command can cause a large message for every member.
 */
export class RoomInfoPublisher {
  readonly #clock: Clock;
  readonly #room: OpenRoom;
  readonly #allowance = new TokenBucket(LIMITS.roomMessages);
  /** Each field of the last description, as `"name":value`. */
  #last = new Set<string>();
  /** The clients that have the last description. Any other has one from its welcome, which may be newer. */
  #upToDate = new WeakSet<Client>();
  #cancel: Cancel | null = null;
  #hasWaited = false;

  constructor(room: OpenRoom) {
    this.#clock = room.services.clock;
    this.#room = room;
  }

  now(): void {
    const fields = Object.entries(this.#room.describe()).map(
      ([name, value]) => `"${name}":${JSON.stringify(value)}`,
    );
    const changed = fields.filter((field) => !this.#last.has(field));
    if (changed.length === 0) return;
    const whole = `{"type":"room","room":{${fields.join()}}}`;
    const changes = `{"type":"room-changes","changes":{${changed.join()}}}`;
    const clients = this.#room.members.clients;
    let bytes: number = LIMITS.roomMessages.leastBytes;
    for (const client of clients) {
      const json = client.takesRoomChanges && this.#upToDate.has(client) ? changes : whole;
      client.send(json);
      bytes = Math.max(bytes, (client.takesRoomChanges ? changes : whole).length);
    }
    this.#allowance.charge(bytes);
    this.#last = new Set(fields);
    this.#upToDate = new WeakSet(clients);
    this.#room.events.emit("changed");
  }

  /**
   * Publishes now if the rate allows. Otherwise changes gather into one later message. In a crowd they always do, or
   * everyone who arrives together would be announced to everyone, one by one.
   */
  soon(): void {
    const mayPublish = this.#hasWaited || this.#room.members.clients.length <= LIMITS.roomMessages.crowd;
    this.#hasWaited = false;
    if (mayPublish && this.#allowance.take(this.#clock.now(), 0)) this.now();
    else
      this.#cancel ??= this.#clock.after(GATHER_MS, () =>
        this.#room.update(() => {
          this.#cancel = null;
          this.#hasWaited = true;
        }),
      );
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}
