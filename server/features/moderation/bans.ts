import type { Ban } from "../../../shared/features/moderation/admin.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import type { StoreClient } from "../../store/queries.ts";
import type { Tables } from "../../store/tables.ts";
import { MODERATION_LIMITS } from "./options.ts";

/** In place of the hash of an address that is a proxy's. */
export const PROXY_ADDRESS = "proxy";

/** Someone as moderation knows them: by their key as a player, and the hash of their address. */
export interface Person {
  name: string;
  player: string;
  address: string;
}

const PLAYER_BANNED = [
  msg("You are banned from this server for 1 minute more."),
  msg("You are banned from this server for {count} minutes more."),
  msg("You are banned from this server for {count} hours more."),
  msg("You are banned from this server for {count} days more."),
] as const;

const NETWORK_BANNED = [
  msg("The network that you are on is banned from this server for 1 minute more."),
  msg("The network that you are on is banned from this server for {count} minutes more."),
  msg("The network that you are on is banned from this server for {count} hours more."),
  msg("The network that you are on is banned from this server for {count} days more."),
] as const;

function bannedFor(
  ms: number,
  [oneMinute, inMinutes, inHours, inDays]: readonly [string, string, string, string],
): Refusal {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes === 1) return new Refusal("banned", oneMinute);
  if (minutes < 120) return new Refusal("banned", inMinutes, { count: minutes });
  if (minutes < 48 * 60) return new Refusal("banned", inHours, { count: Math.ceil(minutes / 60) });
  return new Refusal("banned", inDays, { count: Math.ceil(minutes / 60 / 24) });
}

/** The bans in force. They are kept in memory too, so that a join never waits for the database. */
export class Bans {
  readonly #store: StoreClient;
  #rows: Tables["bans"][] = [];
  /** When each banned hash may come back. */
  #until = new Map<string | null, number>();

  constructor(store: StoreClient) {
    this.#store = store;
  }

  async reload(): Promise<void> {
    this.#rows = await this.#store.query("readBans", Date.now());
    // They come soonest first, so of two bans the longer one counts.
    const hashes = this.#rows.flatMap(({ player, address, expires_at }) =>
      (address ? [player, address] : [player]).map((hash) => [hash, expires_at] as const),
    );
    this.#until = new Map(hashes);
  }

  /** Someone who was banned several times has one ban, which ends with the last of their rows. */
  async list(): Promise<Ban[]> {
    await this.reload();
    const bans = new Map<string, Ban>();
    for (const { id, name, player, address, expires_at } of this.#rows) {
      const wholeAddress = address !== null || bans.get(player)?.wholeAddress === true;
      bans.set(player, { id, name, wholeAddress, expiresAt: expires_at });
    }
    return [...bans.values()].sort((a, b) => a.expiresAt - b.expiresAt);
  }

  /** It takes effect on each node when that reloads. */
  async add({ name, player, address }: Person, minutes: number, wholeAddress: boolean): Promise<string> {
    if (this.#rows.length >= MODERATION_LIMITS.bans)
      throw new Refusal("not-allowed", `There are ${MODERATION_LIMITS.bans} bans already. Lift one first.`);
    const id = newId();
    const expires_at = Date.now() + minutes * 60_000;
    const ban = { id, name, player, address: wholeAddress ? address : null, expires_at };
    await this.#store.query("addBan", ban);
    return id;
  }

  /** Passes a ban on at once, as the database has done. Returns whether `to` has been banned. */
  pass(from: string, to: string): boolean {
    const until = Math.max(this.#until.get(from) ?? 0, this.#until.get(to) ?? 0);
    if (until > 0) this.#until.set(to, until);
    return until > 0;
  }

  /** What to tell this player at the address with this hash, if either is banned. */
  objection(player: string, address: string): Refusal | null {
    const leftMs = (hash: string): number => (this.#until.get(hash) ?? 0) - Date.now();
    const [own, network] = [leftMs(player), leftMs(address)];
    if (own > 0) return bannedFor(Math.max(own, network), PLAYER_BANNED);
    return network > 0 ? bannedFor(network, NETWORK_BANNED) : null;
  }
}
