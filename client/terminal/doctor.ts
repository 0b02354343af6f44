import { Command } from "commander";
import { examine } from "./doctor/examine.ts";
import { parseAddress } from "./lib/http.ts";
import { Failure, fail, stripControls } from "./lib/process.ts";

async function doctor(typed: string): Promise<void> {
  const address = parseAddress(typed);
  if (!address)
    throw new Failure(`${JSON.stringify(typed)} is not a web address, such as https://example.org/snake.`);

  let healthy = true;
  for await (const { verdict, text, fix } of examine(address)) {
    console.log(`${verdict.padEnd(8)} ${stripControls(text)}`);
    if (fix) console.log(`         Fix: ${stripControls(fix)}`);
    healthy &&= verdict !== "FAULT";
  }
  if (healthy) console.log("\nFriends who can reach this address can play.");
  else process.exitCode = 1;
}

await new Command("snakepit doctor")
  .description("check a deployment from outside, and name what is wrong")
  .argument("<url>", "the address that players open, or a room's link")
  .showSuggestionAfterError(false)
  .action(doctor)
  .parseAsync()
  .catch(fail);
