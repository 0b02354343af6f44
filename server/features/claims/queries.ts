// Claims name players by their keys alone. Names are read from the room when a claim is shown.
import { type SelectQueryBuilder, sql, type UpdateQueryBuilder, type UpdateResult } from "kysely";
import { CLAIM_LIMITS, type ClaimState } from "../../../shared/features/claims/claims.ts";
import { changePlayers, join } from "../../players/changes.ts";
import { writeForPlayers } from "../../players/records.ts";
import type { Database, Db } from "../../store/database.ts";
import { evict } from "../../store/eviction.ts";
import type { Store, StoredFeature } from "../../store/feature.ts";
import { presentKey, presentKeys } from "../../store/player-keys.ts";
import type { Paid, Tables } from "../../store/tables.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** `player` asks to be `regular`, in the room `code`. `seen_at` is when the owner last saw it, or else `at`. */
    claims: Paid & {
      player: string;
      id: string;
      regular: string;
      code: string;
      device: string;
      state: ClaimState;
      at: number;
      seen_at: number;
    };
  }
}

export type ClaimRow = Tables["claims"];

type Claims = SelectQueryBuilder<Tables, "claims", ClaimRow>;

const lasting = (db: Db, now: number): Claims =>
  db
    .selectFrom("claims")
    .selectAll()
    .where("at", ">", now - CLAIM_LIMITS.lastsMs);

const waiting = (db: Db, now: number): Claims => lasting(db, now).where("state", "=", "waiting");

/** It takes the place of the asker's last. */
async function addClaim(database: Database, asked: ClaimRow): Promise<void> {
  await writeForPlayers(database, async (trx) => {
    const [player, regular] = [await presentKey(trx, asked.player), await presentKey(trx, asked.regular)];
    if (!player || !regular) return;
    const row: ClaimRow = { ...asked, player, regular, state: player === regular ? "approved" : "waiting" };
    await trx
      .insertInto("claims")
      .values(row)
      .onConflict((conflict) => conflict.column("player").doUpdateSet(row))
      .execute();
  });
  await evict(database, { table: "claims", order: sql`at` }, CLAIM_LIMITS.kept);
}

function readClaim({ db }: Database, id: string, now: number): Promise<ClaimRow | undefined> {
  return lasting(db, now).where("id", "=", id).executeTakeFirst();
}

/** The waiting claims, oldest first. They count as seen by the owner. */
async function showClaims({ db, write }: Database, now: number): Promise<ClaimRow[]> {
  const rows = await waiting(db, now).orderBy("at").orderBy("id").execute();
  if (rows.length > 0)
    await write((trx) =>
      trx.updateTable("claims").set({ seen_at: now }).where("state", "=", "waiting").execute(),
    );
  return rows;
}

async function takeBackClaim({ write }: Database, id: string): Promise<void> {
  await write((trx) => trx.deleteFrom("claims").where("id", "=", id).execute());
}

const declining = (trx: Db): UpdateQueryBuilder<Tables, "claims", "claims", UpdateResult> =>
  trx.updateTable("claims").set({ state: "declined" }).where("state", "=", "waiting");

/** Declines one claim, or all. Returns how many were waiting. */
async function declineClaims({ write }: Database, id?: string): Promise<number> {
  const { numUpdatedRows } = await write((trx) =>
    (id ? declining(trx).where("id", "=", id) : declining(trx)).executeTakeFirst(),
  );
  return Number(numUpdatedRows);
}

/** Joins the two players, and declines all others who ask to be the same one. Returns whether the claim was waiting. */
function approveClaim(store: Store, id: string, now: number, knownAs?: string): Promise<boolean> {
  return changePlayers(store, now, async (changing) => {
    const { trx } = changing;
    const claim = await waiting(trx, now).where("id", "=", id).modifyEnd(store.lockRows).executeTakeFirst();
    if (!claim) return false;
    const player = await join(changing, claim.player, claim.regular, knownAs);
    await declining(trx).where("regular", "=", player).execute();
    return true;
  });
}

/** A claim is approved by whatever joins its two players, a code as much as the owner. */
async function joinPlayers(trx: Db, from: string, to: string): Promise<void> {
  await trx.updateTable("claims").set({ regular: to }).where("regular", "=", from).execute();
  await trx
    .updateTable("claims")
    .set({ state: "approved" })
    .where("player", "in", [from, to])
    .where("regular", "=", to)
    .execute();
  // The asker has become someone else, who has asked for nothing.
  await declining(trx).where("player", "=", from).execute();
}

const readPresentKeys = ({ db }: Database, keys: string[]): Promise<Map<string, string | null>> =>
  presentKeys(db, keys);

const QUERIES = {
  addClaim,
  readClaim,
  showClaims,
  takeBackClaim,
  declineClaims,
  approveClaim,
  readPresentKeys,
};

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedClaims: StoredFeature = {
  queries: QUERIES,
  joinPlayers,
  async erasePlayer(trx, player) {
    await trx
      .deleteFrom("claims")
      .where((eb) => eb("player", "=", player).or("regular", "=", player))
      .execute();
  },
  async describePlayer(db, player) {
    const columns = ["code", "device", "state", "at"] as const;
    return { claims: await db.selectFrom("claims").select(columns).where("player", "=", player).execute() };
  },
  async prune({ write }, now) {
    await write((trx) =>
      trx
        .deleteFrom("claims")
        .where("at", "<=", now - CLAIM_LIMITS.lastsMs)
        .execute(),
    );
  },
};
