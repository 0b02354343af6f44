// The key that makes a browser the owner's. It is stored as it is, because every start prints it again.
import { hashSecret, newId } from "../lib/secrets.ts";
import type { Database } from "./database.ts";

declare module "./tables.ts" {
  interface Tables {
    /** One row. `root` is where the owner last opened the site. `code` is the hash of one that fetches the key. */
    owner_key: { id: number; key: string; root: string; code: string | null; code_until: number | null };
  }
}

/** The form of a key, which tells it from a password. */
export const OWNER_KEY = /^owner-[\da-f]{40}$/;

const DEFAULT_ROOT = "http://localhost:3000";

/** The owner's link, whose key is made on first use. A server gives its `root`, which a command cannot know. */
function issueOwnerLink(
  { write }: Database,
  { root, replace = false }: { root?: string; replace?: boolean } = {},
): Promise<string> {
  const fresh = { key: `owner-${newId()}${newId()}`, code: null, code_until: null };
  return write(async (trx) => {
    const row = await trx
      .insertInto("owner_key")
      .values({ id: 1, root: root ?? DEFAULT_ROOT, ...fresh })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ id: 1, root, ...(replace && fresh) }))
      .returning(["root", "key"])
      .executeTakeFirstOrThrow();
    // A browser sends a fragment to no server, and puts it in no Referer.
    return `${row.root}/admin#${row.key}`;
  });
}

async function isOwnerKey({ db }: Database, token: string): Promise<boolean> {
  const row = await db.selectFrom("owner_key").select("key").executeTakeFirst();
  return row !== undefined && hashSecret(row.key) === hashSecret(token);
}

/** It takes the place of any earlier code. */
async function offerOwnerCode({ write }: Database, code: string, until: number): Promise<void> {
  await write((trx) =>
    trx
      .updateTable("owner_key")
      .set({ code: hashSecret(code), code_until: until })
      .execute(),
  );
}

/** Uses the code up, and returns the key. */
async function redeemOwnerCode({ write }: Database, code: string, now: number): Promise<string | undefined> {
  const row = await write((trx) =>
    trx
      .updateTable("owner_key")
      .set({ code: null, code_until: null })
      .where("code", "=", hashSecret(code))
      .where("code_until", ">", now)
      .returning("key")
      .executeTakeFirst(),
  );
  return row?.key;
}

export const OWNER_QUERIES = { issueOwnerLink, isOwnerKey, offerOwnerCode, redeemOwnerCode };
