// Each player's name in a classroom, and the owner's label for them.
import { sql } from "kysely";
import { MAX_LABEL_LETTERS, type Pupil } from "../../../shared/features/moderation/names.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { cleanText } from "../../lib/text.ts";
import { DAY_MS } from "../../lib/time.ts";
import { writeForPlayers } from "../../players/records.ts";
import { unavailable } from "../../store/bounded-store.ts";
import type { Database, Db } from "../../store/database.ts";
import { evict, type Shelf } from "../../store/eviction.ts";
import type { StoredFeature } from "../../store/feature.ts";
import { presentKey } from "../../store/player-keys.ts";
import type { Paid, Tables } from "../../store/tables.ts";
import { freePupilName } from "./pupil-names.ts";
import { isBarred } from "./ruling-queries.ts";
import { NAME_LIMITS } from "./rulings.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    /** A name with no `player` is retired. Old results still show it, so it is not dealt again. */
    pupils: Paid & { name: string; player: string | null; label: string; seen_at: number };
  }
}

type Row = Tables["pupils"];

/** A try fails if its name is barred, or has just gone to someone else. */
const DEALING_TRIES = 20;
const SHELF: Shelf = { table: "pupils", order: sql`player is not null, seen_at`, removable: sql`label = ''` };

const rowOf = (db: Db, player: string): Promise<Row | undefined> =>
  db.selectFrom("pupils").selectAll().where("player", "=", player).executeTakeFirst();

async function change(trx: Db, { name }: Row, changes: Partial<Row>): Promise<void> {
  await trx.updateTable("pupils").set(changes).where("name", "=", name).execute();
}

const retire = (trx: Db, row: Row): Promise<void> => change(trx, row, { player: null, label: "" });

/** The table's keys settle who gets a name that two are dealt at once, and which of one player's two names holds. */
async function deal(trx: Db, player: string, payer: string | null, barred: Row | undefined): Promise<void> {
  const taken = await trx.selectFrom("pupils").select("name").execute();
  const name = freePupilName(new Set(taken.map((row) => row.name)));
  if (barred) await retire(trx, barred);
  await trx
    .insertInto("pupils")
    .values({ name, player, payer, label: barred?.label ?? "", seen_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** A player's name. They are dealt one if they have none, or if the owner has barred theirs. */
async function dealName(database: Database, key: string, payer: string | null): Promise<string> {
  const { db, write } = database;
  let player = key;
  for (let tries = 0; tries < DEALING_TRIES; tries++) {
    const row = await rowOf(db, player);
    if (row && !(await isBarred(db, row.name))) {
      if (Date.now() - row.seen_at > DAY_MS) await write((trx) => change(trx, row, { seen_at: Date.now() }));
      return row.name;
    }
    player = await writeForPlayers(database, async (trx) => {
      const present = await presentKey(trx, key);
      if (present === null) throw new Refusal("not-found", "That player has been erased.");
      if (present === player) await deal(trx, player, payer, row);
      return present;
    });
    await evict(database, SHELF, NAME_LIMITS.pupils);
  }
  throw unavailable();
}

/** Those seen last come first. */
function readPupils({ db }: Database): Promise<Pupil[]> {
  const pupils = db.selectFrom("pupils").select(["name", "label", "seen_at as seenAt"]);
  return pupils.where("player", "is not", null).orderBy("seen_at", "desc").orderBy("name").execute();
}

/** Returns whether a pupil has that name. An empty label takes theirs away. */
function labelPupil({ write }: Database, name: string, label: string): Promise<boolean> {
  const { labels: most } = NAME_LIMITS;
  return write(async (trx) => {
    const others = trx.selectFrom("pupils").select("name").where("label", "<>", "").where("name", "<>", name);
    if (label && (await others.execute()).length >= most)
      throw new Refusal("not-allowed", `${most} pupils have labels already. Clear one first.`);
    const pupil = trx.updateTable("pupils").where("name", "=", name).where("player", "is not", null);
    return (await pupil.set({ label }).executeTakeFirst()).numUpdatedRows > 0;
  });
}

const QUERIES = { dealName, readPupils, labelPupil };

declare module "../../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedPupils: StoredFeature = {
  queries: QUERIES,

  async joinPlayers(trx, from, to) {
    const [given, kept] = [await rowOf(trx, from), await rowOf(trx, to)];
    if (!given) return;
    if (!kept) return change(trx, given, { player: to });
    const labels = new Set([kept.label, given.label].filter(Boolean));
    await retire(trx, given);
    await change(trx, kept, {
      label: cleanText([...labels].join(" / "), 2 * MAX_LABEL_LETTERS + 3),
      seen_at: Math.max(kept.seen_at, given.seen_at),
    });
  },

  async erasePlayer(trx, player) {
    await trx.deleteFrom("pupils").where("player", "=", player).execute();
  },

  /** The label is the owner's own note, so a pupil is told only that there is one. */
  async describePlayer(db, player) {
    const row = await rowOf(db, player);
    return row ? { classroom: { name: row.name, isLabelled: row.label !== "" } } : {};
  },

  async prune({ write }, now) {
    const since = now - NAME_LIMITS.keepPupilDays * DAY_MS;
    await write((trx) => trx.deleteFrom("pupils").where("seen_at", "<", since).execute());
  },
};
