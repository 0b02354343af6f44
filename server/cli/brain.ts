import type { AddressInfo } from "node:net";
import { Command, Option } from "commander";
import { BOT_LEVELS } from "../../shared/rules/setting-values.ts";
import type { Mind } from "../battlesnake/brain.ts";
import { addressesOf } from "../site/addresses.ts";
import { explainListenError, portOption, stopOnSignal, wholeNumber } from "./listening.ts";

const DEFAULT_PORT = 8000;
const THINK_MS = { usual: 10, max: 10_000 };

async function brain(options: Mind & { port: number; host: string }, command: Command): Promise<void> {
  const { port, host, level } = options;
  const { createBrain } = await import("../battlesnake/brain.ts");
  const app = createBrain(options);
  await app.listen({ port, host }).catch((error) => command.error(explainListenError(error, options)));
  stopOnSignal(() => app.close());
  const { local, lan } = addressesOf(app.server.address() as AddressInfo);
  const urls = [...new Set([local, ...lan])].join(" and ");
  console.log(`The ${level} snake answers Battlesnake requests at ${urls}\nPress Ctrl+C to stop.`);
}

export const brainCommand = new Command("brain")
  .description("serve a computer snake over Battlesnake's HTTP API")
  .addOption(new Option("--level <level>", "how well it plays").choices(BOT_LEVELS).default("expert"))
  .addOption(portOption(DEFAULT_PORT))
  .option("--host <address>", "address to listen on", "127.0.0.1")
  .option(
    "--think-ms <ms>",
    "the longest that it thinks about a move",
    wholeNumber("A thinking time", 0, THINK_MS.max),
    THINK_MS.usual,
  )
  .showSuggestionAfterError(false)
  .action(brain);
