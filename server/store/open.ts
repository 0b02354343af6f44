import type { Database, Use } from "./database.ts";
import { causeOf, isPostgres, printable } from "./location.ts";
import { migrate } from "./migrate.ts";

/** Only the driver in use is loaded, which keeps the start quick. */
async function connect(location: string, use: Use): Promise<Database> {
  if (isPostgres(location)) return (await import("./postgres.ts")).openPostgres(location, use);
  return (await import("./sqlite.ts")).openSqlite(location, use);
}

/** The database at the present schema, or an error whose message is fit for the host. */
export async function openDatabase(location: string, use: Use): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(location, use);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close();
    throw new Error(`The database ${printable(location)} cannot be used: ${causeOf(error)}`);
  }
}
