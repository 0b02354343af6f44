#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { PACKAGE_ROOT } from "../lib/system.ts";
import { brainCommand } from "./brain.ts";
import { copyCommand } from "./copy.ts";
import { ownerCommand } from "./owner.ts";
import { removeCommand } from "./remove.ts";
import { serveCommand } from "./serve.ts";

const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"),
);

// Loaded when it is run, because the rules and their schemas would double the time that other commands take to start.
const simulateCommand = new Command("simulate")
  .description("read one position a line on standard input, and print each one tick later")
  .action(async () => (await import("./simulate.ts")).simulate());

await new Command("snakepit")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(serveCommand, { isDefault: true })
  .addCommand(simulateCommand)
  .addCommand(brainCommand)
  .addCommand(copyCommand)
  .addCommand(removeCommand)
  .addCommand(ownerCommand)
  // Clients are programs of their own, because the server may not import them.
  .executableDir(join(PACKAGE_ROOT, "dist", "node-client", "terminal"))
  .command("play <link>", "play in this terminal", { executableFile: "play.js" })
  .command("bot <link>", "seat a Battlesnake bot in a room", { executableFile: "bot.js" })
  .command("doctor <url>", "check a deployment from outside", { executableFile: "doctor.js" })
  .parseAsync();
