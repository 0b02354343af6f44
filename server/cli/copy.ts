import { Command } from "commander";
import { databaseFlag, listCounts, report, usingDatabase } from "./database.ts";

async function copy(from: string, to: string): Promise<string> {
  const { copyDatabase } = await import("../store/copy.ts");
  const copied = await usingDatabase(from, (source) =>
    usingDatabase(to, (target) => copyDatabase(source, target), true),
  );
  return `Copied ${listCounts(copied)}.`;
}

export const copyCommand = new Command("copy")
  .description(
    "copy the database, even while it is in use, into an empty one: a backup, or a move to PostgreSQL",
  )
  .argument("<target>", "a new file's path, or a postgres:// URL")
  .addOption(databaseFlag())
  .action((target: string, { database }: { database: string }, command: Command) =>
    report(command, copy(database, target)),
  );
