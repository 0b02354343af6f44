import type { Database, Use } from "./database.ts";
import { causeOf, isPostgres, withoutPassword } from "./location.ts";
import { migrate, refuseNewer, versionOf } from "./migrate.ts";
import { loadSqlite } from "./sqlite-driver.ts";

/** Only the driver in use is loaded, which keeps the start quick. */
export async function connect(location: string, use: Use): Promise<Database> {
  if (isPostgres(location)) return (await import("./postgres.ts")).openPostgres(location, use);
  return (await loadSqlite()).openSqlite(location, use);
}

/** The database, by default at the present schema, or an error whose message is fit for the server's owner. */
export async function openDatabase(
  location: string,
  use: Use,
  migrates = use !== "source",
): Promise<Database> {
  let database: Database | undefined;
  try {
    // A migration takes as long as it takes, so it runs without a server's time-outs.
    const migrationUse = isPostgres(location) && use === "server" ? "command" : use;
    database = await connect(location, migrationUse);
    if (migrates) await migrate(database);
    else refuseNewer(await versionOf(database, database.db));
    if (migrationUse === use) return database;
    await database.close();
    return await connect(location, use);
  } catch (error) {
    await database?.close();
    throw new Error(`The database ${withoutPassword(location)} cannot be used: ${causeOf(error)}`);
  }
}
