// What the commands that use the database have in common.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command, Option } from "commander";
import type { Database } from "../store/database.ts";
import { DEFAULT_RETENTION, type Retention } from "../store/limits.ts";
import { causeOf, isPostgres } from "../store/location.ts";
import { onNotice, printNotice } from "../store/notices.ts";
import { flag, wholeNumber } from "./listening.ts";

/** The default database. A service's user may have no home folder, and then env-paths throws as it loads. */
const OWN_FILE = await import("env-paths").then(
  ({ default: envPaths }) => join(envPaths("snakepit", { suffix: "" }).data, "snakepit.db"),
  () => undefined,
);

/** Commander would repeat a bad value in its error, and a URL may hold a password. */
export function locationProblem(location: string | undefined): string | null {
  if (location === undefined)
    return "This user has no home folder for the database; name a file with --database.";
  const isOtherUrl = /^[a-z][\w+.-]+:\/\//i.test(location) && !isPostgres(location);
  return location === "" || isOtherUrl ? "A database is a file's path or a postgres:// URL." : null;
}

export function databaseFlag(): Option {
  return flag("--database <location>", "a SQLite file's path, or a postgres:// URL").default(OWN_FILE);
}

function keepFlag(usage: string, description: string): Option {
  const option = flag(usage, description).argParser(wholeNumber("That", 1, 1_000_000));
  return option.default(DEFAULT_RETENTION[option.attributeName() as keyof Retention]);
}

export const RETENTION_FLAGS: Option[] = [
  keepFlag("--keep-match-days <days>", "how long matches and their replays are kept"),
  keepFlag("--keep-match-megabytes <size>", "the most that they may take up"),
  keepFlag("--keep-room-days <days>", "how long a room is kept after it was last open"),
  keepFlag("--keep-rooms <count>", "the most rooms that are kept"),
  keepFlag("--keep-room-megabytes <size>", "the most that they may take up"),
];

/** Runs a command's work on a database. Neither end of a copy is migrated, and only its target may be a new file. */
export async function usingDatabase<T>(
  location: string,
  role: "command" | "source" | "target",
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const problem = locationProblem(location);
  if (problem) throw new Error(problem);
  if (role !== "target" && !isPostgres(location) && !existsSync(location))
    throw new Error(`There is no database at ${location}.`);
  const { openDatabase } = await import("../store/open.ts");
  const database = await (role === "target"
    ? openDatabase(location, "command", false)
    : openDatabase(location, role));
  return work(database).finally(() => database.close());
}

/** Prints the work's one line, or its error. */
export function report(command: Command, work: Promise<string>): Promise<void> {
  onNotice(printNotice);
  return work.then(console.log, (error) => command.error(causeOf(error)));
}

export function listCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([what, count]) => `${what.replace("_", " ")}: ${count}`)
    .join(", ");
}
