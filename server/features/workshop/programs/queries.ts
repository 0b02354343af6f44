// Each player's programs, versions, tests and passed lessons, one to a row.
import { sql } from "kysely";
import {
  type Change,
  KEPT_LIMITS,
  type Kept,
  type KeptWork,
  type Receipt,
  replaces,
} from "../../../../shared/features/workshop/kept.ts";
import { changeSchema } from "../../../../shared/features/workshop/kept-schema.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { msg } from "../../../../shared/words.ts";
import { type Belonging, markUsed, ROW_BYTES, upkeepOf, writeAsPlayer } from "../../../players/belongings.ts";
import { publicId } from "../../../players/identity.ts";
import { allIntact, intact } from "../../../store/damage.ts";
import { type Database, type Db, inChunks } from "../../../store/database.ts";
import type { StoredFeature } from "../../../store/feature.ts";
import { checked } from "../../../store/records.ts";
import { hidingRemoved } from "../../../store/renaming.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    workshop_items: Belonging & {
      /** The program that a version or a test goes with. */
      program: string | null;
      worth: number;
      /** A `Change`. As JSON it has no NUL and no half of a letter, which a database would refuse or alter. */
      content: string;
    };
  }
}

/** Where there is too much, what is worth least goes first. */
const WORTH = { unnamedVersion: 0, part: 1, whole: 2 };

const JOINED_IDS = 100;

function worthOf(item: Kept): number {
  if (item.kind === "version" && item.name === "") return WORTH.unnamedVersion;
  return "program" in item ? WORTH.part : WORTH.whole;
}

const rowsOf = (db: Db, player: string) => db.selectFrom("workshop_items").where("player", "=", player);

const asChange = ({ content }: { content: string }): Change => checked(changeSchema, JSON.parse(content));

async function changesOf(db: Db, player: string): Promise<Change[]> {
  const rows = rowsOf(db, player).select(["player", "id", "content"]).orderBy("saved_at").orderBy("id");
  return allIntact("workshop_items", await rows.execute(), asChange);
}

async function idsOf(db: Db, player: string): Promise<KeptWork["players"]> {
  const joined = db.selectFrom("players").select("id").where("leads_to", "=", player);
  const latest = await joined.orderBy("used_at", "desc").limit(JOINED_IDS).execute();
  return [publicId(player), ...latest.map(({ id }) => id)];
}

async function readWork(database: Database, player: string, now: number): Promise<KeptWork> {
  await markUsed(database, "workshop_items", player, now);
  return { players: await idsOf(database.db, player), changes: await changesOf(database.db, player) };
}

/** Deletes a player's rows of at most this `worth`, until the rest take at most `mostBytes`. Returns whether they do. */
async function trim(trx: Db, player: string, mostBytes: number, worth: number): Promise<boolean> {
  const all = await rowsOf(trx, player).select(sql`sum(size)`.as("bytes")).executeTakeFirst();
  let excess = Number(all?.bytes) - mostBytes;
  if (excess <= 0) return true;
  const spare = rowsOf(trx, player).select(["id", "size"]).where("worth", "<=", worth);
  const doomed: string[] = [];
  for (const { id, size } of await spare.orderBy("worth").orderBy("saved_at").execute()) {
    if (excess <= 0) break;
    doomed.push(id);
    excess -= size;
  }
  await inChunks(doomed, (ids) =>
    trx.deleteFrom("workshop_items").where("player", "=", player).where("id", "in", ids).execute(),
  );
  return excess <= 0;
}

interface Sender {
  device: string;
  payer?: string;
  /** The id of the player who made the change. The device may have become another's since. */
  author: string;
}

function keepChange(database: Database, sender: Sender, change: Change, now: number): Promise<Receipt> {
  const { id, item } = change;
  return writeAsPlayer(database, sender, now, async (trx, player) => {
    if (sender.author !== publicId(player) && !(await idsOf(trx, player)).includes(sender.author))
      throw new Refusal("not-allowed", msg("That work is another player’s."));
    const row = await rowsOf(trx, player).selectAll().where("id", "=", id).executeTakeFirst();
    const held = row && intact("workshop_items", row, asChange);
    if (held && !replaces(change, held)) return { held };
    if (!item) {
      const own = trx.deleteFrom("workshop_items").where("player", "=", player);
      await own.where((eb) => eb.or([eb("id", "=", id), eb("program", "=", id)])).execute();
      return { held: null };
    }

    const content = JSON.stringify(change);
    const fields = {
      program: "program" in item ? item.program : null,
      worth: worthOf(item),
      content,
      size: Buffer.byteLength(content) + ROW_BYTES,
      saved_at: now,
      used_at: now,
      payer: sender.payer,
    };
    await trx
      .insertInto("workshop_items")
      .values({ ...fields, player, id })
      .onConflict((conflict) => conflict.columns(["player", "id"]).doUpdateSet(fields))
      .execute();
    // A player who has no space for more can still work on what they have.
    const mostBytes = row ? KEPT_LIMITS.bytesAfterJoining : KEPT_LIMITS.bytesPerPlayer;
    if (!(await trim(trx, player, mostBytes, WORTH.unnamedVersion)))
      throw new Refusal("not-allowed", msg("Your workshop is full. Delete some programs or tests for good."));
    return { held: null };
  });
}

const upkeep = upkeepOf("workshop_items", sql`worth, used_at, saved_at`, KEPT_LIMITS);

/** Two players have an id in common only where both have passed a lesson. */
async function joinWork(trx: Db, from: string, to: string): Promise<void> {
  await trx
    .updateTable("workshop_items")
    .set({ player: to })
    .where("player", "=", from)
    .where("id", "not in", rowsOf(trx, to).select("id"))
    .execute();
  await upkeep.erasePlayer(trx, from);
  await trim(trx, to, KEPT_LIMITS.bytesAfterJoining, WORTH.whole);
}

async function describeWork(db: Db, player: string): Promise<Record<string, Kept[]>> {
  const items = (await changesOf(db, player)).flatMap(({ item }) => item ?? []);
  const all = (kind: Kept["kind"]): Kept[] => items.filter((item) => item.kind === kind);
  return { programs: all("program"), versions: all("version"), tests: all("test"), lessons: all("lesson") };
}

const QUERIES = { readWork: hidingRemoved(readWork), keepChange };

declare module "../../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedPrograms: StoredFeature = {
  ...upkeep,
  queries: QUERIES,
  joinPlayers: joinWork,
  describePlayer: describeWork,
  namesIn: { table: "workshop_items", column: "content" },
};
