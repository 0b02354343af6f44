import { createReadStream, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { Command } from "commander";
import { isPostgres } from "../store/location.ts";
import { databaseFlag, listCounts, report, usingDatabase } from "./database.ts";

const SQLITE_HEADER = "SQLite format 3";

/** Whether a file is in the way: one that is not empty, and is no SQLite database either. */
async function isOtherFile(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  const start = await text(createReadStream(path, { end: SQLITE_HEADER.length - 1 }));
  return start !== "" && start !== SQLITE_HEADER;
}

async function copy(from: string, to: string): Promise<string> {
  if (!isPostgres(to) && (await isOtherFile(to)))
    throw new Error(`The file ${to} exists already. Name a new one.`);
  const { copyDatabase } = await import("../store/copy.ts");
  const copied = await usingDatabase(from, "source", (source) =>
    usingDatabase(to, "target", (target) => copyDatabase(source, target)),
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
