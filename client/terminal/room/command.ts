import { Command } from "commander";

export function roomCommand(name: string, description: string): Command {
  return new Command(`snakepit ${name}`)
    .description(description)
    .argument("<link>", "the room's link, as in its invitation")
    .option("--name <name>", "the name that others see")
    .showSuggestionAfterError(false);
}
