import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Database } from "../store/database.ts";
import { causeOf, isPostgres } from "../store/location.ts";
import { locationProblem } from "./database-flags.ts";

/** Runs a command's work on a database. Only `mayCreate` makes a file, so that a mistyped path is an error. */
export async function usingDatabase<T>(
  location: string,
  work: (database: Database) => Promise<T>,
  mayCreate = false,
): Promise<T> {
  const problem = locationProblem(location);
  if (problem) throw new Error(problem);
  if (!mayCreate && !isPostgres(location) && !existsSync(location))
    throw new Error(`There is no database at ${location}.`);
  const database = await (await import("../store/open.ts")).openDatabase(location, "command");
  return work(database).finally(() => database.close());
}

/** Prints the work's one line, or its error. */
export function report(command: Command, work: Promise<string>): Promise<void> {
  return work.then(console.log, (error) => command.error(causeOf(error)));
}

export function listCounts(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([what, count]) => `${what.replace("_", " ")}: ${count}`)
    .join(", ");
}
