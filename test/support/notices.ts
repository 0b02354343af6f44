// Damaging a database, and hearing what its store says about that.
import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { notices } from "../../server/store/notices.ts";

/** A list that fills with the store's notices until the test ends. */
export function hearNotices() {
  const heard = [];
  const hear = ({ details, message }) => heard.push({ ...details, message });
  notices.on("notice", hear);
  onTestFinished(() => void notices.off("notice", hear));
  return heard;
}

/** Overwrites a column in the rows that have these values. */
export function spoil({ db }, table, values, column, value) {
  return db
    .updateTable(table)
    .set({ [column]: typeof value === "function" ? value(sql.ref(column)) : value })
    .where((eb) => eb.and(values))
    .execute();
}
