import { Command } from "commander";
import { REPLACEMENT_NAME } from "../../shared/friendly-names.ts";
import { databaseFlag, listCounts, report, usingDatabase } from "./database.ts";

interface Flags {
  database: string;
  name?: string;
  match?: string;
}

async function remove({ database, name, match }: Flags): Promise<string> {
  const { clientOf } = await import("../app/stored-features.ts");
  if (match !== undefined) {
    const removed = await usingDatabase(database, "command", (open) =>
      clientOf(open).query("removeScore", match, name),
    );
    if (removed === 0) throw new Error("No board has such a score.");
    return `Removed from the boards; entries: ${removed}.`;
  }
  if (name === undefined) throw new Error("Say what to remove, with --name or --match.");
  const { changed, pending } = await usingDatabase(database, "command", (open) =>
    clientOf(open).query("removeName", name),
  );
  if (pending)
    return `It now shows as "${REPLACEMENT_NAME}" everywhere. The server rewrites the remaining records while it runs.`;
  if (Object.values(changed).every((count) => count === 0))
    throw new Error("That name is not stored anywhere.");
  return `Replaced by "${REPLACEMENT_NAME}" in ${listCounts(changed)}.`;
}

export const removeCommand = new Command("remove")
  .description("remove an offensive name everywhere, or a match's scores from the boards")
  .option("--name <name>", "a player's or a room's name; with --match, whose score to remove")
  .option("--match <id>", "a match's id, or its replay's link")
  .addOption(databaseFlag())
  .action((flags: Flags, command: Command) => report(command, remove(flags)));
