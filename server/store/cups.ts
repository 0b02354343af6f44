import type { CupRecord } from "../../shared/features/cup/cup.ts";
import { required } from "./damage.ts";
import { type Database, type Db, inChunks } from "./database.ts";
import { asCup } from "./records.ts";

/** A cup that is stored already is left as it is: the answer to its first write may have been lost. */
export function addCups(trx: Db, cups: readonly { cup: CupRecord; payer?: string }[]): Promise<void> {
  return inChunks(cups, (chunk) =>
    trx
      .insertInto("cups")
      .values(
        chunk.map(({ cup, payer }) => ({
          id: cup.id,
          payer,
          ended_at: cup.endedAt,
          record: JSON.stringify(cup),
        })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function readCup({ db }: Database, id: string): Promise<CupRecord | null> {
  const row = await db.selectFrom("cups").select(["id", "record"]).where("id", "=", id).executeTakeFirst();
  return row ? required("cups", row, asCup) : null;
}
