// Which node runs which room. A node renews one lease for all of its rooms.

import type { SavedRoom, StoredRoom } from "../rooms/saved.ts";
import { intact, required } from "./damage.ts";
import { type Database, type Db, inChunks } from "./database.ts";
import { STORE_LIMITS } from "./limits.ts";
import { asRoom, asRunningMatch } from "./records.ts";
import { setAside } from "./set-aside.ts";

export interface NodeReport {
  id: string;
  /** Where sockets reach it, if it was told. */
  url: string | null;
  players: number;
}

export interface Peer extends NodeReport {
  rooms: number;
  /** The time since it last renewed its lease. */
  silentMs: number;
}

export interface Renewal {
  /** The epochs of the node's rooms, by code. */
  owned: Map<string, number>;
  /** The other nodes that hold a lease. */
  peers: Peer[];
}

export interface Claimed extends StoredRoom {
  status: "claimed";
  epoch: number;
  ageMs: number;
  /** How many nodes have lately died or frozen with the running match open. */
  deaths: number;
}

export type Claim =
  | Claimed
  | { status: "elsewhere"; room: SavedRoom; url: string | null }
  /** No node holds its lease, and the asker may not take it. */
  | { status: "waiting" }
  | { status: "unknown" };

/** How far a claim may go: to a room that nobody owns, or also to one whose owner's lease has run out. */
export type ClaimScope = "look" | "open" | "take over";

export function renew({ now, write }: Database, node: NodeReport): Promise<Renewal> {
  return write(async (trx) => {
    await trx
      .insertInto("nodes")
      .values({ ...node, renewed_at: now })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ players: node.players, renewed_at: now }))
      .execute();
    const owned = await trx
      .selectFrom("rooms")
      .select(["code", "epoch"])
      .where("owner", "=", node.id)
      .execute();
    const peers = await trx
      .selectFrom("nodes")
      .select((eb) => [
        "id",
        "url",
        "players",
        eb(now, "-", eb.ref("renewed_at")).as("silentMs"),
        eb
          .selectFrom("rooms")
          .select(eb.fn.countAll<number>().as("count"))
          .whereRef("owner", "=", "nodes.id")
          .$asScalar()
          .$notNull()
          .as("rooms"),
      ])
      .where("id", "<>", node.id)
      .where((eb) => eb("renewed_at", ">", eb(now, "-", STORE_LIMITS.leaseMs)))
      .execute();
    return { owned: new Map(owned.map(({ code, epoch }) => [code, epoch])), peers };
  });
}

/** Counts a death against these rooms' matches. A node that stops cleanly has let go of its rooms, and counts against none. */
async function countDeath(trx: Db, codes: string[]): Promise<void> {
  await trx
    .updateTable("checkpoints")
    .set((eb) => ({ deaths: eb("deaths", "+", 1) }))
    .where("code", "in", codes)
    .execute();
}

/** Frees the rooms of these nodes, or of all, for whoever is asked next. */
export async function retire({ write }: Database, ids: readonly string[] | "all"): Promise<void> {
  await write(async (trx) => {
    const nodes = trx.deleteFrom("nodes");
    const rooms = trx.updateTable("rooms").set({ owner: null });
    await (ids === "all" ? nodes : nodes.where("id", "in", ids)).execute();
    const owned = ids === "all" ? rooms.where("owner", "is not", null) : rooms.where("owner", "in", ids);
    const freed = (await owned.returning("code").execute()).map(({ code }) => code);
    await inChunks(freed, (some) => countDeath(trx, some));
  });
}

/** `null` if no match is running, or its checkpoint is damaged. */
export async function readRunning(db: Db, code: string): Promise<Claimed["running"]> {
  const checkpoint = await db
    .selectFrom("checkpoints")
    .select("state")
    .where("code", "=", code)
    .executeTakeFirst();
  if (!checkpoint) return null;
  const parts = await db
    .selectFrom("log_parts")
    .select("bytes")
    .where("code", "=", code)
    .orderBy("start")
    .execute();
  return intact("checkpoints", { code, ...checkpoint, parts }, asRunningMatch);
}

async function setAsideCheckpoint(trx: Db, code: string): Promise<void> {
  for (const table of ["log_parts", "checkpoints"] as const) await setAside(trx, table, { code });
}

/** Keeps a match that cannot be resumed, which its room's next write would delete. */
export function setAsideMatch({ write }: Database, code: string): Promise<void> {
  return write((trx) => setAsideCheckpoint(trx, code));
}

/** Gives up a room that was claimed and cannot be opened. */
export async function disown({ write }: Database, code: string, epoch: number): Promise<void> {
  await write((trx) =>
    trx
      .updateTable("rooms")
      .set({ owner: null })
      .where("code", "=", code)
      .where("epoch", "=", epoch)
      .execute(),
  );
}

/** Makes the room this node's, unless another holds its lease. */
export async function claim(
  database: Database,
  code: string,
  nodeId: string,
  scope: ClaimScope,
): Promise<Claim> {
  const { db, now, write } = database;
  const found = await db
    .selectFrom("rooms")
    .leftJoin("nodes", "nodes.id", "rooms.owner")
    .select(["code", "owner", "epoch", "state", "url", "renewed_at", now.as("now")])
    .where("code", "=", code)
    .executeTakeFirst();
  if (!found) return { status: "unknown" };
  const isAnothers = found.owner !== null && found.owner !== nodeId;
  if (isAnothers) {
    if (found.now - (found.renewed_at ?? 0) < STORE_LIMITS.leaseMs)
      return { status: "elsewhere", room: required("rooms", found, asRoom), url: found.url };
    if (scope !== "take over") return { status: "waiting" };
  }
  if (scope === "look") return { status: "waiting" };

  const claimed = await write(async (trx): Promise<Claimed | null> => {
    // Read again under the row's lock: the last owner may have written since.
    const row = await trx
      .updateTable("rooms")
      .set({ owner: nodeId, epoch: found.epoch + 1 })
      .where("code", "=", code)
      .where("epoch", "=", found.epoch)
      .where("owner", found.owner === null ? "is" : "=", found.owner)
      .returning(["code", "epoch", "state", "saved_at"])
      .executeTakeFirst();
    if (!row) return null;
    if (isAnothers) await countDeath(trx, [code]);
    const match = await trx
      .selectFrom("checkpoints")
      .select("deaths")
      .where("code", "=", code)
      .executeTakeFirst();
    const [room, running] = [required("rooms", row, asRoom), await readRunning(trx, code)];
    if (match && !running) await setAsideCheckpoint(trx, code);
    return {
      status: "claimed",
      epoch: row.epoch,
      room,
      running,
      ageMs: found.now - row.saved_at,
      deaths: match?.deaths ?? 0,
    };
  });
  // Another node was quicker, so ask again to learn where the room is.
  return claimed ?? claim(database, code, nodeId, "open");
}
