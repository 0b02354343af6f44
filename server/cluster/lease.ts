import type { Clock } from "../../shared/clock.ts";
import { afterInSteps } from "../lib/async.ts";
import { newId } from "../lib/secrets.ts";
import type { DatabaseHealth } from "../store/database-health.ts";
import type { Peer } from "../store/leases.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { StoreClient } from "../store/queries.ts";

/** A longer gap between renewals means that this node or the database was away. */
const GAP_MS = STORE_LIMITS.leaseMs / 2;

/** This node's lease, which it must keep renewing to keep its rooms, and what each renewal says of the other nodes. */
export class Lease {
  readonly nodeId = newId();
  #peers: Peer[] = [];
  readonly #url: string | null;
  readonly #store: StoreClient;
  readonly #clock: Clock;
  readonly #health: DatabaseHealth;
  #renewedAt = -Infinity;
  #failedAt = -Infinity;
  #steadySince = Infinity;

  constructor(url: string | null, store: StoreClient, clock: Clock, health: DatabaseHealth) {
    this.#url = url;
    this.#store = store;
    this.#clock = clock;
    this.#health = health;
  }

  get peers(): readonly Peer[] {
    return this.#peers;
  }

  get isFresh(): boolean {
    return this.#clock.now() - this.#renewedAt < GAP_MS;
  }

  /** Whether the lease is stale without a renewal having failed, as when this process has been frozen. */
  get isInDoubt(): boolean {
    return !this.isFresh && this.#clock.now() - this.#failedAt >= GAP_MS;
  }

  /** Whether to take a silent node's rooms. After an outage every lease has run out, so the others first get time to renew. */
  get mayTakeOver(): boolean {
    return this.isFresh && this.#clock.now() - this.#steadySince >= STORE_LIMITS.leaseMs;
  }

  /** Returns the epochs of the rooms that the database says are this node's, or `null` if it did not say. */
  async renew(players: number): Promise<Map<string, number> | null> {
    const askedAt = this.#clock.now();
    const cancel = afterInSteps(this.#clock, GAP_MS, () =>
      this.#health.failed("renewing the lease", "it does not answer"),
    );
    try {
      const { owned, peers } = await this.#store.query("renew", { id: this.nodeId, url: this.#url, players });
      if (!this.isFresh) this.#steadySince = this.#clock.now();
      this.#renewedAt = askedAt;
      this.#peers = peers;
      this.#health.succeeded("renewing the lease");
      return owned;
    } catch (error) {
      this.#failedAt = askedAt;
      this.#health.failed("renewing the lease", error);
      return null;
    } finally {
      cancel();
    }
  }

  /** The reachable node with the least to do, if that is less than `ownLoad`. It then counts as having one more room. */
  pickLighter(ownLoad: number): Peer | null {
    const loadOf = ({ rooms, players }: Peer): number => rooms + players;
    const [lightest] = this.#peers
      .filter(({ url, silentMs }) => url !== null && url !== this.#url && silentMs < GAP_MS)
      .sort((a, b) => loadOf(a) - loadOf(b));
    if (!this.isFresh || !lightest || loadOf(lightest) >= ownLoad) return null;
    lightest.rooms++;
    return lightest;
  }
}
