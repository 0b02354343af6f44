import { Command, Option } from "commander";
import { explainListenError, portOption, stopOnSignal } from "./listening.ts";
import type { ServerOptions } from "./start-server.ts";

const DEFAULT_PORT = 3000;

async function serve(options: ServerOptions, command: Command): Promise<void> {
  if (command.args.length > 0)
    command.error(`There is no command ${JSON.stringify(command.args[0])}; see --help.`);
  // Loaded here, so that the other commands start without a web server's worth of code.
  const [{ startServer }, { banner }] = await Promise.all([
    import("./start-server.ts"),
    import("./banner.ts"),
  ]);
  const server = await startServer(options).catch((error) =>
    command.error(explainListenError(error, options)),
  );
  stopOnSignal(() => server.stop());
  console.log(banner(server.addresses));
}

export const serveCommand = new Command("serve")
  .description("host games and print the addresses to open")
  .addOption(
    portOption(DEFAULT_PORT).env(process.env.PORT && !process.env.SNAKEPIT_PORT ? "PORT" : "SNAKEPIT_PORT"),
  )
  .addOption(
    new Option("--host <address>", "address to listen on; all interfaces if left out").env("SNAKEPIT_HOST"),
  )
  .allowExcessArguments()
  .showSuggestionAfterError(false)
  .action(serve);
