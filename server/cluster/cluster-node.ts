import { type Cancel, type Clock, every } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { oneAtATime, withTimeout } from "../lib/async.ts";
import { LIMITS } from "../limits.ts";
import type { RoomServices } from "../rooms/interfaces.ts";
import { Registry } from "../rooms/registry.ts";
import type { Room } from "../rooms/room.ts";
import type { StoredRoom } from "../rooms/saved.ts";
import { abandonedMatch } from "../store/abandoned-match.ts";
import { BoundedStore } from "../store/bounded-store.ts";
import { damagedRecord } from "../store/damage.ts";
import { DatabaseHealth } from "../store/database-health.ts";
import type { Claim, Claimed, ClaimScope } from "../store/leases.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { StoreClient } from "../store/queries.ts";
import { FIRST_EPOCH } from "../store/room-write.ts";
import { RoomWriter } from "../store/room-writer.ts";
import type { AddressBudget } from "../workload/workload.ts";
import { Lease } from "./lease.ts";

interface ClusterNodeParts {
  services: RoomServices;
  store: StoreClient;
  /** Where sockets reach this node, if it was told. */
  url: string | null;
}

/** A claim's outcome: the room itself if it is this node's. */
export type RoomLocation = { status: "here"; room: Room } | Exclude<Claim, Claimed>;

function serverFull(): Refusal {
  return new Refusal(
    "server-full",
    msg("This server has as many rooms as it can hold. Try again in a few minutes."),
  );
}

/** This server as the database knows it: it holds a lease, and keeps its open rooms in step with what it owns. */
export class ClusterNode {
  readonly registry: Registry;
  readonly health: DatabaseHealth;
  readonly lease: Lease;
  readonly writer: RoomWriter;
  readonly store: BoundedStore;
  readonly clock: Clock;
  readonly renew = oneAtATime(() => this.#renew());
  #stopping = false;
  readonly #parts: ClusterNodeParts;
  readonly #claims = new Map<string, Promise<RoomLocation>>();
  #timers: Cancel[] = [];

  constructor(parts: ClusterNodeParts) {
    const { services, store, url } = parts;
    const { clock, log, workload } = services;
    this.#parts = parts;
    this.clock = clock;
    this.health = new DatabaseHealth(clock, log);
    this.lease = new Lease(url, store, clock, this.health);
    this.writer = new RoomWriter({
      clock,
      log,
      workload,
      store,
      health: this.health,
      nodeId: this.lease.nodeId,
    });
    this.store = new BoundedStore({ clock, store, health: this.health, writer: this.writer });
    this.registry = new Registry(services);
  }

  /** Why this node should get no new players just now, each as a sentence. */
  get problems(): string[] {
    return this.#stopping ? ["The server is stopping."] : this.health.problems;
  }

  async start(): Promise<void> {
    await this.renew();
    this.#timers = [every(this.clock, STORE_LIMITS.renewEveryMs, this.renew), this.writer.start()];
  }

  /** Saves every room as it stands and frees it for the next server. */
  async stop(): Promise<void> {
    const { clock, writer } = this;
    this.#stopping = true;
    this.store.close();
    for (const cancel of this.#timers) cancel();
    this.registry.closeAll();
    const deadline = clock.now() + STORE_LIMITS.lastWriteMs;
    const handOver = async (): Promise<void> => {
      await writer.flush();
      while (writer.pending.size > 0 && clock.now() < deadline) {
        await new Promise<void>((resolve) => clock.after(STORE_LIMITS.writeEveryMs, resolve));
        await writer.flush();
      }
      // After any renewal under way, which would bring the lease back.
      await this.renew();
      await this.#parts.store.query("retire", [this.lease.nodeId]).catch(() => {});
    };
    await withTimeout(clock, STORE_LIMITS.lastWriteMs, handOver());
    if (writer.pending.size === 0) return;
    const unsaved = { rooms: writer.pending.size, matches: writer.unsavedMatches };
    this.#parts.services.log.error(unsaved, "stopped with changes that the database did not take");
  }

  requireSpace(): void {
    if (this.#stopping)
      throw new Refusal("unavailable", msg("The server is restarting. Try again in a moment."));
    if (!this.#hasSpace) throw serverFull();
  }

  openNew(saved: StoredRoom, maker: AddressBudget | null): Room {
    const room = this.registry.open(saved);
    room.meter.payer = maker;
    this.writer.keep(room, FIRST_EPOCH, true);
    return room;
  }

  /**
   * Opens a stored room here, at the asker's cost, unless another node has it. An old link, a restart and a failover
   * all come this way.
   */
  claim(code: string, asker: AddressBudget | null = null): Promise<RoomLocation> {
    let claim = this.#claims.get(code);
    if (!claim) {
      claim = this.#claim(code, asker).finally(() => this.#claims.delete(code));
      this.#claims.set(code, claim);
    }
    return claim;
  }

  /** Rooms that are opening count too, as do closed ones that wait to be saved. */
  get #hasSpace(): boolean {
    return this.writer.pending.size + this.#claims.size < LIMITS.rooms;
  }

  async #claim(code: string, asker: AddressBudget | null): Promise<RoomLocation> {
    const { workload } = this.#parts.services;
    // It has just closed here, and the database must have its last write first.
    if (this.writer.pending.has(code)) await this.writer.flush();
    if (this.writer.pending.has(code) || !this.lease.isFresh) return { status: "waiting" };
    const ask = (scope: ClaimScope): Promise<Claim> =>
      workload.withDeposit(asker, () => this.#parts.store.query("claim", code, this.lease.nodeId, scope));
    const hasSpace = this.#hasSpace;
    const mayOpen = hasSpace && workload.hasStorageCredit(asker);
    let claim = await ask(mayOpen ? "open" : "look");
    if (claim.status === "waiting" && !hasSpace) throw serverFull();
    // Judged only now: if an outage held up that answer, it also kept the owner from renewing its lease.
    if (claim.status === "waiting" && mayOpen && this.lease.mayTakeOver) claim = await ask("take over");
    if (claim.status !== "claimed") return claim;
    const found = await this.#open(claim, asker);
    if (found.status === "here") await this.#catchUp(found.room);
    return found;
  }

  /** Tells a room what became of its players while it was stored. Being open already, it misses nothing that comes later. */
  async #catchUp(room: Room): Promise<void> {
    const { people, members } = room;
    if (people.identities.length === 0) return;
    try {
      room.follow(await this.#parts.store.query("changesAmong", people.identities, members.tokenHolders));
    } catch (error) {
      // It would take a withdrawn device for its player.
      room.close(CLOSE_CODES.roomMoved, "room closed");
      throw error;
    }
  }

  /** If the match cannot be resumed, the room opens in the lobby. If it cannot open even so, it is left as it is. */
  async #open(claim: Claimed, asker: AddressBudget | null): Promise<RoomLocation> {
    const { store, services } = this.#parts;
    const { code } = claim.room.info;
    if (this.#stopping) return { status: "waiting" };
    try {
      const room = services.workload.chargeReopening(asker, () => this.#reopen(claim));
      room.meter.payer = asker;
      if (claim.ageMs > STORE_LIMITS.staleCheckpointMs) room.freeSeats();
      return { status: "here", room };
    } catch (err) {
      if (claim.running) {
        services.log.error(
          { err, room: code },
          "a checkpoint could not be resumed, so its room opens in the lobby",
        );
        await store.query("setAsideMatch", code);
        return this.#open({ ...claim, running: null }, asker);
      }
      services.log.error({ err, room: code }, "a damaged room cannot be opened, and is kept");
      await store.query("disown", code, claim.epoch);
      throw damagedRecord();
    }
  }

  #reopen({ room: saved, running, epoch, deaths }: Claimed): Room {
    const isGivenUp = running && deaths >= STORE_LIMITS.deathsPerMatch;
    if (isGivenUp)
      this.#parts.services.log.error(
        { match: running.state.id, deaths },
        "a match is given up: servers keep dying while it runs",
      );
    const abandoned = isGivenUp && abandonedMatch(saved.info, running);
    const room = this.registry.open({ room: saved, running: isGivenUp ? null : running });
    const pending = this.writer.keep(room, epoch, false);
    if (abandoned) this.writer.addEnded(pending, abandoned);
    else if (running) pending.suspect(running.state.id, deaths);
    return room;
  }

  async #renew(): Promise<void> {
    if (this.#stopping) return;
    const { pending } = this.writer;
    // Taken first: the answer says nothing of a room that opened after the question.
    const held = new Map([...pending].filter(([, { isNew }]) => !isNew));
    const owned = await this.lease.renew(this.registry.players);
    if (!owned) return;
    this.health.succeeded("reading");
    for (const [code, write] of held) if (owned.get(code) !== write.epoch) this.writer.drop(write);
    for (const code of owned.keys()) if (!held.has(code) && !pending.has(code)) void this.#adopt(code);
  }

  /** Opens a room that another node has placed here. Otherwise, if nobody came, this node would own it for ever. */
  async #adopt(code: string): Promise<void> {
    try {
      await this.claim(code);
    } catch (error) {
      if (!(error instanceof Refusal)) this.health.failed("reading", error);
    }
  }
}
