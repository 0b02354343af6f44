// Reaches every node of a cluster through the database, which is all that nodes share.

import { type Cancel, every } from "../../../shared/clock.ts";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import { oneAtATime } from "../../lib/async.ts";
import { newId } from "../../lib/secrets.ts";
import type { Moderator } from "./moderator.ts";
import type { NameKeeper } from "./name-keeper.ts";
import { MODERATION_LIMITS } from "./options.ts";

type Handlers = Moderator["orders"] & NameKeeper["orders"];
type Answer<Name extends keyof Handlers> = Awaited<ReturnType<Handlers[Name]>>;

const POLL_ANSWERS_MS = 100;

export class Orders {
  readonly #node: ClusterNode;
  readonly #handlers: Handlers;

  constructor(node: ClusterNode, handlers: Handlers) {
    this.#node = node;
    this.#handlers = handlers;
  }

  /** Follows the other nodes' orders until it is cancelled. A lone server asks its database nothing. */
  start(): Cancel {
    // The database's faults are logged where they are met, and the next poll tries again.
    const poll = oneAtATime(() => this.#follow().catch(() => {}));
    return every(
      this.#node.clock,
      MODERATION_LIMITS.pollOrdersMs,
      () => this.#node.lease.peers.length > 0 && poll(),
    );
  }

  /** Has every node carry out an order. It returns their answers but for `null`, and how many gave none in time. */
  async give<Name extends keyof Handlers>(
    name: Name,
    ...args: Parameters<Handlers[Name]>
  ): Promise<{ answers: NonNullable<Answer<Name>>[]; silentNodes: number }> {
    const node = this.#node;
    const own = await this.#carryOut(name, args);
    // A node that has only just started is not yet among the peers.
    await node.store.run(() => node.renew());
    const peers = node.lease.peers.length;
    const others = peers > 0 ? await this.#askPeers(JSON.stringify([name, args]), peers) : [];
    const answers = [own, ...others.map((json) => JSON.parse(json))].filter((answer) => answer !== null);
    return { answers, silentNodes: Math.max(0, peers - others.length) };
  }

  async #carryOut(name: keyof Handlers, args: unknown[]): Promise<unknown> {
    return (this.#handlers[name] as (...all: unknown[]) => unknown)(...args);
  }

  async #askPeers(body: string, peers: number): Promise<string[]> {
    const node = this.#node;
    const { clock } = node;
    const id = newId();
    await node.store.query("addOrder", { id, sender: node.lease.nodeId, body });
    let answers: string[] = [];
    for (
      const until = clock.now() + MODERATION_LIMITS.orderMs;
      answers.length < peers && clock.now() < until;
    ) {
      await new Promise<void>((resolve) => clock.after(POLL_ANSWERS_MS, resolve));
      answers = await node.store.query("readAnswers", id);
    }
    // One that a node may still be answering is left for the regular clearing up.
    if (answers.length >= peers) await node.store.query("deleteRow", "orders", id);
    return answers;
  }

  async #follow(): Promise<void> {
    const node = this.#node;
    const { nodeId } = node.lease;
    for (const order of await node.store.query("readOrders", nodeId)) {
      const [name, args] = JSON.parse(order.body);
      const body = JSON.stringify(await this.#carryOut(name, args));
      await node.store.query("addAnswer", { order_id: order.id, node: nodeId, body });
    }
  }
}
