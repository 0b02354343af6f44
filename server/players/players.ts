import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { type Cancel, every } from "../../shared/clock.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import { oneAtATime } from "../lib/async.ts";
import { hashSecret } from "../lib/secrets.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { type Identity, newPlayerKey, PLAYER_LIMITS, type PlayerChange, type Proof } from "./identity.ts";
import { Sightings } from "./sightings.ts";

/** Says whose a secret is, and tells this node whenever that changes, here or on another. */
export class Players {
  readonly events = new EventEmitter<{ changed: [change: PlayerChange] }>();
  /** Tells the listeners of every change that they have not heard. If it fails, it is tried again shortly. */
  readonly catchUp = oneAtATime(() => this.#catchUp());
  readonly sightings: Sightings;
  readonly #recover = oneAtATime(() => this.#tryToRecover());
  readonly #wrongCodes = new TokenBucket(PLAYER_LIMITS.wrongCodes);
  readonly #node: ClusterNode;
  /** Each device's player as last read. */
  readonly #remembered = new LRUCache<string, string>({ max: PLAYER_LIMITS.remembered });
  /** The passing key of each device that came to play while the database could not say whose it is. */
  readonly #guests = new Map<string, string>();
  #heard = new Set<string>();
  #lastHeard: string | null = null;
  #isBehind = false;
  #wasCutOff = false;
  #timers: Cancel[] = [];

  constructor(node: ClusterNode) {
    this.#node = node;
    this.sightings = new Sightings(node);
  }

  /** A lone server makes every change itself, and so does not poll. */
  async start(): Promise<void> {
    const { clock, lease } = this.#node;
    await this.catchUp();
    const poll = (): void => {
      if (this.#isBehind || lease.peers.length > 0) void this.catchUp();
      if (!lease.isFresh) this.#wasCutOff = true;
      else if (this.#wasCutOff || this.#guests.size > 0) void this.#recover();
    };
    this.#timers = [every(clock, PLAYER_LIMITS.pollChangesMs, poll), this.sightings.start()];
  }

  stop(): void {
    for (const cancel of this.#timers) cancel();
  }

  /** While the database is away, a device is who it last was. One that this node has not met is refused, never guessed. */
  async identify(secret: string): Promise<Identity> {
    const device = hashSecret(secret);
    const last = this.#remembered.get(device);
    if (last !== undefined && !this.#node.lease.isFresh) return { player: last, device };
    const heardBefore = this.#lastHeard;
    const ask = (): Promise<string> => this.#node.store.query("resolveDevice", device, Date.now());
    try {
      const answer = await ask();
      // A change that was told meanwhile may be newer than that answer.
      const player = this.#lastHeard === heardBefore ? answer : await ask();
      this.#remembered.set(device, player);
      return { player, device };
    } catch (error) {
      const player = this.#remembered.get(device);
      if (player === undefined) throw error;
      return { player, device };
    }
  }

  /**
   * Like `identify`, for making or entering a room, which goes on without the database. A device that this node has
   * not met then plays as a guest, who is joined to its player when the database is back.
   */
  async identifyToPlay(secret: string): Promise<Identity> {
    const device = hashSecret(secret);
    try {
      if (this.#node.lease.isFresh || !this.#guests.has(device)) return await this.identify(secret);
    } catch (error) {
      if (!this.#guests.has(device) && this.#guests.size >= PLAYER_LIMITS.guests) throw error;
    }
    // Its hash will not do as the key: it may be that of a player who has withdrawn this device.
    const player = this.#guests.get(device) ?? newPlayerKey();
    this.#guests.set(device, player);
    return { player, device };
  }

  /**
   * Tries a link code within the allowance that all addresses share. Once guessers have used that up, a code works only
   * at the address that asked for it. So they gain nothing, and someone with both devices at hand is not shut out.
   */
  async guessCode<T>(code: string, payer: string | undefined, use: (proof: Proof) => Promise<T>): Promise<T> {
    const { clock } = this.#node;
    const isAllowed = this.#wrongCodes.take(clock.now());
    const found = await use(isAllowed ? { code } : { code, onlyFrom: payer ?? "" });
    if (found && isAllowed) this.#wrongCodes.take(clock.now(), -1);
    if (found || isAllowed) return found;
    throw new Refusal(
      "too-fast",
      msg(
        "Too many wrong codes have been tried here. Put both devices on one network, or try again in a minute.",
      ),
    );
  }

  /** Joins two players by their keys, and returns the key of the one that they now are. */
  async join(from: string, to: string): Promise<string> {
    await this.sightings.flush();
    return this.change(() => this.#node.store.queryAfterMatches("joinPlayers", from, to, Date.now()));
  }

  /** Runs a query that uses `changePlayers`. This node has heard of the change by the time that it returns. */
  async change<T>(query: () => Promise<T>): Promise<T> {
    try {
      return await query();
    } finally {
      // A query that was given up on may still have been carried out.
      await this.catchUp();
    }
  }

  async #catchUp(): Promise<void> {
    const recent = await this.#node.store.query("recentChanges").catch(() => null);
    this.#isBehind = recent === null;
    if (!recent) return;
    const unheard = recent.filter(({ id }) => !this.#heard.has(id));
    this.#heard = new Set(recent.map(({ id }) => id));
    for (const { id, changes } of unheard) {
      this.#lastHeard = id;
      for (const change of JSON.parse(changes)) this.#tell(change);
    }
  }

  async #tryToRecover(): Promise<void> {
    const { store } = this.#node;
    const wasCutOff = this.#wasCutOff;
    this.#wasCutOff = false;
    try {
      await this.sightings.flush();
      for (const [device, guest] of [...this.#guests]) {
        await this.change(() => store.queryAfterMatches("joinGuest", guest, device, Date.now()));
        this.#guests.delete(device);
      }
      if (wasCutOff) await this.#reviewRooms();
    } catch (error) {
      // The next poll tries again.
      this.#wasCutOff ||= wasCutOff;
      if (!(error instanceof Refusal)) this.#node.health.failed("reading", error);
    }
  }

  /** Changes are kept only for a while, so a node that was cut off asks afresh about everyone in its rooms. */
  async #reviewRooms(): Promise<void> {
    const { registry, store } = this.#node;
    for (const room of [...registry.rooms]) {
      const holders = room.members.tokenHolders.filter(({ device }) => !this.#guests.has(device));
      const changes = await store.query("changesAmong", room.people.identities, holders);
      if (registry.find(room.code) === room) room.follow(changes);
    }
    this.#remembered.clear();
  }

  #tell(change: PlayerChange): void {
    if (change.type === "withdrawn") this.#remembered.delete(change.device);
    else {
      const [gone, heir] = change.type === "joined" ? [change.from, change.to] : [change.player, change.heir];
      // Setting `undefined` forgets the device.
      for (const [device, player] of [...this.#remembered])
        if (player === gone) this.#remembered.set(device, heir);
    }
    this.events.emit("changed", change);
  }
}
