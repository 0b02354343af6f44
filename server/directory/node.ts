import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import { LIMITS } from "../rooms/limits.ts";
import { Registry } from "../rooms/registry.ts";
import type { Room } from "../rooms/room.ts";
import type { Reopening } from "../rooms/saved.ts";
import type { RoomServices } from "../rooms/services.ts";
import type { Claim, Claimed, Licence } from "../store/leases.ts";
import { type Retention, STORE_LIMITS } from "../store/limits.ts";
import type { Ask } from "../store/queries.ts";
import { FIRST_EPOCH } from "../store/room-write.ts";
import { Health, type Log } from "./health.ts";
import { Lease } from "./lease.ts";
import { oneAtATime, within } from "./patience.ts";
import { Scribe } from "./scribe.ts";

export interface NodeParts {
  services: Omit<RoomServices, "keeper">;
  ask: Ask;
  log: Log;
  /** Where sockets reach this node, if it was told. */
  url: string | null;
  retention: Retention;
}

/** A claim's outcome: the room itself if it is this node's. */
export type Whereabouts = { status: "here"; room: Room } | Exclude<Claim, Claimed>;

function serverFull(): Refusal {
  return new Refusal(
    "server-full",
    "This server has as many rooms as it can hold. Try again in a few minutes.",
  );
}

/** This server as the database knows it: it holds a lease, and keeps its open rooms in step with what it owns. */
export class Node {
  readonly registry: Registry;
  readonly health: Health;
  readonly lease: Lease;
  readonly scribe: Scribe;
  readonly clock: Clock;
  readonly renew = oneAtATime(() => this.#renew());
  stopping = false;
  readonly #parts: NodeParts;
  readonly #claims = new Map<string, Promise<Whereabouts>>();
  #timers: Cancel[] = [];

  constructor(parts: NodeParts) {
    const { services, ask, log, url } = parts;
    const { clock } = services;
    this.#parts = parts;
    this.clock = clock;
    this.health = new Health(clock, log);
    this.lease = new Lease(url, ask, clock, this.health);
    this.scribe = new Scribe({
      clock,
      log,
      health: this.health,
      store: (writes) => ask("writeRooms", this.lease.nodeId, writes),
    });
    this.registry = new Registry({ ...services, keeper: this.scribe });
  }

  get players(): number {
    return this.registry.rooms.reduce((sum, { seats }) => sum + seats.players.length, 0);
  }

  async start(): Promise<void> {
    const { clock } = this;
    const prune = oneAtATime(() => this.#prune());
    await this.renew();
    this.#timers = [
      every(clock, STORE_LIMITS.renewEveryMs, this.renew),
      this.scribe.start(),
      every(clock, STORE_LIMITS.pruneEveryMs, prune),
      // A server that is only ever started for one game must clear up too.
      clock.after(STORE_LIMITS.firstPruneMs, prune),
    ];
  }

  /** Saves every room as it stands and frees it for the next server. */
  async stop(): Promise<void> {
    const { clock, scribe } = this;
    this.stopping = true;
    for (const cancel of this.#timers) cancel();
    this.registry.closeAll();
    const deadline = clock.now() + STORE_LIMITS.lastWriteMs;
    const handOver = async (): Promise<void> => {
      await scribe.flush();
      while (scribe.ledgers.size > 0 && clock.now() < deadline) {
        await new Promise<void>((resolve) => clock.after(STORE_LIMITS.writeEveryMs, resolve));
        await scribe.flush();
      }
      // After any renewal under way, which would bring the lease back.
      await this.renew();
      await this.#parts.ask("retire", [this.lease.nodeId]).catch(() => {});
    };
    await within(clock, STORE_LIMITS.lastWriteMs, handOver());
    if (scribe.ledgers.size === 0) return;
    const unsaved = { rooms: scribe.ledgers.size, matches: scribe.unsavedMatches };
    this.#parts.log.error(unsaved, "stopped with changes that the database did not take");
  }

  requireSpace(): void {
    if (this.stopping) throw new Refusal("unavailable", "The server is restarting. Try again in a moment.");
    if (!this.#hasSpace) throw serverFull();
  }

  openNew(saved: Reopening): Room {
    const room = this.registry.open(saved);
    this.scribe.keep(room, FIRST_EPOCH, true);
    return room;
  }

  /** An old link, a restart and a dead node's room all come this way. */
  claim(code: string): Promise<Whereabouts> {
    let claim = this.#claims.get(code);
    if (!claim) {
      claim = this.#claim(code).finally(() => this.#claims.delete(code));
      this.#claims.set(code, claim);
    }
    return claim;
  }

  /** Rooms that are opening count too, and those that have closed and wait to be saved. */
  get #hasSpace(): boolean {
    return this.scribe.ledgers.size + this.#claims.size < LIMITS.rooms;
  }

  async #claim(code: string): Promise<Whereabouts> {
    // It has just closed here, and the database must have its last write first.
    if (this.scribe.ledgers.has(code)) await this.scribe.flush();
    if (this.scribe.ledgers.has(code) || !this.lease.isFresh) return { status: "waiting" };
    const ask = (licence: Licence): Promise<Claim> =>
      this.#parts.ask("claim", code, this.lease.nodeId, licence);
    const hasSpace = this.#hasSpace;
    let claim = await ask(hasSpace ? "open" : "look");
    if (claim.status === "waiting" && !hasSpace) throw serverFull();
    // Judged after the answer: if that was held up by an outage, the owner's lease ran out for no fault of its own.
    if (claim.status === "waiting" && this.lease.mayTakeOver) claim = await ask("take over");
    if (claim.status !== "claimed") return claim;
    if (this.stopping) return { status: "waiting" };

    const room = this.#reopen(claim);
    this.scribe.keep(room, claim.epoch, false);
    if (claim.ageMs > STORE_LIMITS.staleCheckpointMs) room.forgetVisitors();
    return { status: "here", room };
  }

  #reopen(saved: Reopening): Room {
    try {
      return this.registry.open(saved);
    } catch (error) {
      this.#parts.log.error(
        { err: error },
        "a checkpoint could not be resumed, so its room opens in the lobby",
      );
      return this.registry.open({ ...saved, running: null });
    }
  }

  async #renew(): Promise<void> {
    if (this.stopping) return;
    const { ledgers } = this.scribe;
    // Taken first: the answer says nothing of a room that opened after the question.
    const held = new Map([...ledgers].filter(([, { isNew }]) => !isNew));
    const owned = await this.lease.renew(this.players);
    if (!owned) return;
    this.health.succeeded("reading");
    for (const [code, ledger] of held) if (owned.get(code) !== ledger.epoch) this.scribe.drop(ledger);
    for (const code of owned.keys()) if (!held.has(code) && !ledgers.has(code)) void this.#adopt(code);
  }

  /** A room that another node placed here. Unless it is opened, it never falls asleep. */
  async #adopt(code: string): Promise<void> {
    try {
      await this.claim(code);
    } catch (error) {
      if (!(error instanceof Refusal)) this.health.failed("reading", error);
    }
  }

  async #prune(): Promise<void> {
    const { ask, log, retention } = this.#parts;
    if (!this.lease.isFresh) return;
    await ask("prune", retention, Date.now()).catch((error) => {
      if (!this.stopping) log.error({ err: error }, "old matches and rooms could not be cleared away");
    });
  }
}
