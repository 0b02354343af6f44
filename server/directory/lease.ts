import type { Clock } from "../../shared/clock.ts";
import { newId } from "../rooms/secrets.ts";
import type { Peer } from "../store/leases.ts";
import { STORE_LIMITS } from "../store/limits.ts";
import type { Ask } from "../store/queries.ts";
import type { Health } from "./health.ts";
import { afterInSteps } from "./patience.ts";

/** A longer gap between renewals means that this node or the database was away. */
const GAP_MS = STORE_LIMITS.leaseMs / 2;

/** This node's standing among the others. */
export class Lease {
  readonly nodeId = newId();
  peers: Peer[] = [];
  readonly #url: string | null;
  readonly #ask: Ask;
  readonly #clock: Clock;
  readonly #health: Health;
  #renewedAt = -Infinity;
  #failedAt = -Infinity;
  #steadySince = Infinity;

  constructor(url: string | null, ask: Ask, clock: Clock, health: Health) {
    this.#url = url;
    this.#ask = ask;
    this.#clock = clock;
    this.#health = health;
  }

  get isFresh(): boolean {
    return this.#clock.now() - this.#renewedAt < GAP_MS;
  }

  /** It has not heard from the database for a while, and has not just tried in vain: it may have been frozen. */
  get isInDoubt(): boolean {
    return !this.isFresh && this.#clock.now() - this.#failedAt >= GAP_MS;
  }

  /** After an outage every lease has run out, so the other nodes get a whole period to renew theirs. */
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
      const { owned, peers } = await this.#ask("renew", { id: this.nodeId, url: this.#url, players });
      if (!this.isFresh) this.#steadySince = this.#clock.now();
      this.#renewedAt = askedAt;
      this.peers = peers;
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

  /** A node with less to do than this one, if sockets can be sent to one. It is then counted a room fuller. */
  pickLighter(ownLoad: number): Peer | null {
    const loadOf = ({ rooms, players }: Peer): number => rooms + players;
    const [lightest] = this.peers
      .filter(({ url, silentMs }) => url !== null && url !== this.#url && silentMs < GAP_MS)
      .sort((a, b) => loadOf(a) - loadOf(b));
    if (!this.isFresh || !lightest || loadOf(lightest) >= ownLoad) return null;
    lightest.rooms++;
    return lightest;
  }
}
