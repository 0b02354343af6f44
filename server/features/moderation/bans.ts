import type { Ban } from "../../../shared/features/moderation/admin.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import type { StoreClient } from "../../store/queries.ts";
import type { Tables } from "../../store/tables.ts";
import { MODERATION_LIMITS } from "./options.ts";

/** In place of the hash of an address that is a proxy's. */
export const PROXY_ADDRESS = "proxy";

/** Someone as moderation knows them: by the hashes of their secret and of their address. */
export interface Person {
  name: string;
  player: string;
  address: string;
}

function bannedFor(ms: number): Refusal {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes === 1) return new Refusal("banned", msg("You are banned from this server for 1 minute more."));
  const [template, count] =
    minutes < 120
      ? [msg("You are banned from this server for {count} minutes more."), minutes]
      : minutes < 48 * 60
        ? [msg("You are banned from this server for {count} hours more."), Math.ceil(minutes / 60)]
        : [msg("You are banned from this server for {count} days more."), Math.ceil(minutes / 60 / 24)];
  return new Refusal("banned", template, { count });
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

  async list(): Promise<Ban[]> {
    await this.reload();
    return this.#rows.map(({ id, name, address, expires_at }) => {
      return { id, name, wholeAddress: address !== null, expiresAt: expires_at };
    });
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

  /** What to tell someone with any of these hashes, if they are banned. */
  objection(...hashes: string[]): Refusal | null {
    const leftMs = Math.max(...hashes.map((hash) => this.#until.get(hash) ?? 0)) - Date.now();
    return leftMs > 0 ? bannedFor(leftMs) : null;
  }
}
