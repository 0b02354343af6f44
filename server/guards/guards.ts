import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "../../shared/clock.ts";
import { readRoomCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { Quota } from "../lib/quota.ts";
import { hashSecret } from "../lib/secrets.ts";
import { TokenBucket } from "../lib/token-bucket.ts";
import { AddressBudget } from "../workload/workload.ts";
import { EDGE_LIMITS, type EdgeLimits } from "./limits.ts";

export interface GuardOptions {
  /** Sockets for each address; 0 lifts the limits on an address, but for guessing the admin password or a link code. */
  limitPerAddress?: number;
  roomPassword?: string;
  limits?: EdgeLimits;
}

type Rate = keyof EdgeLimits["rates"];

const TOO_MANY_REQUESTS = msg("Too many requests from your address. Try again in a minute.");
const TOO_MANY_PASSWORDS = msg("Too many wrong passwords from your address. Try again in a minute.");

const EXCESSES: Record<Rate, string> = {
  requests: TOO_MANY_REQUESTS,
  newRooms: msg("Too many new rooms from your address. Try again in a minute."),
  newTournaments: TOO_MANY_REQUESTS,
  wrongCodes: msg("Too many wrong room codes from your address. Try again in a minute."),
  wrongPasswords: TOO_MANY_PASSWORDS,
  wrongAdminPasswords: TOO_MANY_PASSWORDS,
  wrongLinkCodes: msg("Too many wrong codes from your address. Try again in a minute."),
  playerChanges: TOO_MANY_REQUESTS,
  workshopSaves: TOO_MANY_REQUESTS,
  reports: msg("Too many reports from your address. Try again in a minute."),
  claims: msg("Too many requests from your address. Try again in a minute."),
  progressChanges: msg("Too many changes to progress from your address. Try again in a minute."),
  scrapes: "Too many requests for metrics from your address. Try again in a minute.",
};

/** The same on every node and after a restart, yet too short to give the address away: 1 in 65,536 of all addresses has it. */
const payerOf = (address: string): string => hash("sha256", address).slice(0, 4);

/** Limits what one address may do. A check that fails throws a `Refusal`. Addresses come from `addressOf`. */
export class Guards {
  readonly limits: EdgeLimits;
  /** `Infinity` when the per-address limits are lifted. */
  readonly socketsPerAddress: number;
  readonly #clock: Clock;
  readonly #roomPassword: string | undefined;
  readonly #buckets: LRUCache<string, TokenBucket>;
  readonly #askedCodes: LRUCache<string, true>;
  readonly #budgets: LRUCache<string, AddressBudget>;
  readonly #socketQuota: Quota;
  #sockets = 0;

  constructor(clock: Clock, { limitPerAddress, roomPassword, limits = EDGE_LIMITS }: GuardOptions = {}) {
    this.limits = limits;
    this.socketsPerAddress = (limitPerAddress ?? limits.socketsPerAddress) || Infinity;
    this.#clock = clock;
    this.#roomPassword = roomPassword;
    this.#buckets = new LRUCache({ max: limits.rememberedRates });
    this.#askedCodes = new LRUCache({ max: limits.rememberedCodes });
    this.#budgets = new LRUCache({ max: limits.sockets });
    this.#socketQuota = new Quota(this.socketsPerAddress);
  }

  get sockets(): number {
    return this.#sockets;
  }

  get passwordRequired(): boolean {
    return this.#roomPassword !== undefined;
  }

  spend(address: string, rate: Rate, cost = 1): void {
    if (this.#bucket(address, rate)?.take(this.#clock.now(), cost) === false)
      throw new Refusal("too-fast", EXCESSES[rate]);
  }

  chargeForAnswer(address: string, bytes: number): void {
    this.#bucket(address, "requests")?.charge(Math.floor(bytes / this.limits.answerBytesPerRequest));
  }

  admitRoom(address: string, password: string | undefined): void {
    if (this.#roomPassword !== undefined) {
      if (!password)
        throw new Refusal("wrong-password", msg("This server asks for a password to create a room."));
      if (!this.#isRight(address, "wrongPasswords", password, this.#roomPassword))
        throw new Refusal("wrong-password", msg("That is not the password for creating rooms."));
    }
    this.spend(address, "newRooms");
  }

  admitAdmin(address: string, password: string | undefined, adminPassword: string): void {
    if (!password || !this.#isRight(address, "wrongAdminPasswords", password, adminPassword))
      throw new Refusal("wrong-password", "That is not the admin password.");
  }

  /**
   * Runs a look-up that shows whether a room exists, and limits guessing. A new code is charged first and refunded
   * if it was right, so that a guesser who has run out learns nothing. A code that the address has tried before is
   * free, so that one guesser cannot keep classmates from getting back into their game.
   */
  async lookUp<T>(address: string, typedCode: string, find: () => T | Promise<T>): Promise<T> {
    const key = `${address} ${readRoomCode(typedCode)}`;
    if (this.#askedCodes.get(key)) return find();
    return this.guess(address, "wrongCodes", () => {
      this.#askedCodes.set(key, true);
      return find();
    });
  }

  /** Only a guess that finds nothing counts against the rate. */
  async guess<T>(address: string, rate: Rate, find: () => T | Promise<T>): Promise<T> {
    this.spend(address, rate);
    const found = await find();
    if (found) this.#refund(address, rate);
    return found;
  }

  /** `null` when the per-address limits are lifted. */
  budgetOf(address: string): AddressBudget | null {
    if (this.socketsPerAddress === Infinity) return null;
    const budget = this.#budgets.get(address) ?? new AddressBudget(this.#scale, payerOf(address));
    this.#budgets.set(address, budget);
    return budget;
  }

  admitSocket(address: string): void {
    if (this.#sockets >= this.limits.sockets)
      throw new Refusal(
        "server-full",
        msg("This server has as many players as it can hold. Try again later."),
      );
    if (!this.#socketQuota.take(address))
      throw new Refusal("too-many-sockets", msg("Your address is at its limit of open sockets: {count}."), {
        count: this.socketsPerAddress,
      });
    this.#sockets++;
  }

  releaseSocket(address: string): void {
    this.#socketQuota.release(address);
    this.#sockets--;
  }

  get #scale(): number {
    return Math.max(1, this.socketsPerAddress / this.limits.socketsPerAddress);
  }

  /** A guess is charged first and refunded if it was right, so that a guesser who has run out learns nothing. */
  #isRight(address: string, rate: Rate, guess: string, password: string): boolean {
    this.spend(address, rate);
    const isRight = hashSecret(guess.normalize()) === hashSecret(password.normalize());
    if (isRight) this.#refund(address, rate);
    return isRight;
  }

  #refund(address: string, rate: Rate): void {
    this.#bucket(address, rate)?.take(this.#clock.now(), -1);
  }

  #bucket(address: string, rate: Rate): TokenBucket | null {
    const scale = rate === "wrongAdminPasswords" || rate === "wrongLinkCodes" ? 1 : this.#scale;
    if (scale === Infinity) return null;
    const key = `${address} ${rate}`;
    let bucket = this.#buckets.get(key);
    if (!bucket) {
      bucket = new TokenBucket(this.limits.rates[rate], scale);
      this.#buckets.set(key, bucket);
    }
    return bucket;
  }
}
