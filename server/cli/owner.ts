// How the owner gets their link: from a terminal that starts the server, or from `snakepit owner`.
import { Command } from "commander";
import type { RunningServer } from "../app/start-server.ts";
import type { StoreClient } from "../store/queries.ts";
import { databaseFlag, report, usingDatabase } from "./database.ts";

const IN_MEMORY = ":memory:";
const NO_COMMAND =
  "A database in memory has its owner's link only in the terminal that starts it. Start it in one, or set --admin-password.";

/** What a starting server prints for its owner. Output that is not a terminal is a log, and never gets the key. */
export async function ownerLines(
  { addresses, site }: RunningServer,
  store: StoreClient,
  database: string,
): Promise<string[]> {
  // No tunnel is open yet. Its address would be new at every start, and so be no place to stay the owner.
  const root = site.publicUrl ?? addresses.local + site.basePath;
  // A server starts even if it cannot write, as on a full disk.
  const link = await store.query("issueOwnerLink", { root }).catch(() => null);
  if (link && process.stdout.isTTY)
    return [
      "Open this once to let friends back in as themselves, and to moderate. Keep it to yourself:",
      link,
    ];
  if (database === IN_MEMORY) return [NO_COMMAND];
  const command = process.env.npm_lifecycle_event === "start" ? "npm run owner" : "snakepit owner";
  return [`For your private link to the admin page, run \`${command}\` on the same database.`];
}

async function printLink({ database, replace }: { database: string; replace?: boolean }): Promise<string> {
  if (database === IN_MEMORY) throw new Error(NO_COMMAND);
  const { clientOf } = await import("../app/stored-features.ts");
  return usingDatabase(database, "command", (open) => clientOf(open).query("issueOwnerLink", { replace }));
}

export const ownerCommand = new Command("owner")
  .description("print the private link that makes a browser the owner's")
  .option("--replace", "make a new link, and sign out every browser that opened the old one")
  .addOption(databaseFlag())
  .action((flags, command: Command) => report(command, printLink(flags)));
