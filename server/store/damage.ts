// One damaged row harms only itself. Whatever interprets a stored row does so through `intact` or `required`.
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { causeOf } from "./location.ts";
import { notify } from "./notices.ts";
import { keyValues, type LastingTable } from "./tables.ts";

export function damagedRecord(): Refusal {
  return new Refusal(
    "damaged-record",
    msg("That is damaged in this server’s database, and cannot be opened. The server’s log has the details."),
  );
}

export const isDamage = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "damaged-record";

/** What `read` makes of a row, which must have its key. If it throws, the row is damaged: the log names it, and the answer is `null`. */
export function intact<Row extends object, T>(
  table: LastingTable,
  row: Row,
  read: (row: Row) => T,
): T | null {
  try {
    return read(row);
  } catch (error) {
    const cause = causeOf(error).replace(/\s+/g, " ").slice(0, 200);
    notify(
      "error",
      { table, key: keyValues(table, row).join("/"), cause },
      "a damaged record is passed over, and kept",
    );
    return null;
  }
}

/** For a list, which leaves its damaged rows out. */
export function allIntact<Row extends object, T>(
  table: LastingTable,
  rows: Row[],
  read: (row: Row) => T,
): T[] {
  return rows.map((row) => intact(table, row, read)).filter((value) => value !== null);
}

/** For the one row that someone asked for. */
export function required<Row extends object, T>(table: LastingTable, row: Row, read: (row: Row) => T): T {
  const value = intact(table, row, read);
  if (value === null) throw damagedRecord();
  return value;
}

/** SQLite's codes, and PostgreSQL's classes, for a value or a page that the database turns down. */
const BAD_DATA = /^(SQLITE_(CONSTRAINT|CORRUPT|MISMATCH|TOOBIG)|(22|23|54|P0)\w{3}$|XX00[12]$)/;

/** Whether a query failed by what it read or wrote, so that others may still work. Otherwise the database is failing. */
function isCausedByData(error: unknown): boolean {
  const { code } = error as { code?: string };
  return code
    ? BAD_DATA.test(code)
    : [TypeError, RangeError, SyntaxError].some((kind) => error instanceof kind);
}

/** Rethrows a query's failure, as damage if its data caused it. */
export function blame(query: string, error: unknown): never {
  if (!isCausedByData(error)) throw error;
  notify("error", { query, cause: causeOf(error) }, "a query failed on damaged data");
  throw damagedRecord();
}
