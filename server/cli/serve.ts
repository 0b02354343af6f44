import { Command, InvalidArgumentError, Option } from "commander";
import type { ServerOptions } from "./start-server.ts";

const DEFAULT_PORT = 3000;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) {
    throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");
  }
  return Number(text);
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: ServerOptions): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use; choose another with --port.`;
    case "EACCES":
      return `You are not allowed to listen on port ${port}; choose one above 1023 with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${JSON.stringify(host)} is not an address of this computer; check --host.`;
    default:
      return `The server could not start: ${message}.`;
  }
}

async function serve(options: ServerOptions, command: Command): Promise<void> {
  if (command.args.length > 0)
    command.error(`There is no command ${JSON.stringify(command.args[0])}; see --help.`);
  // Loaded here, so that the other commands start without a web server's worth of code.
  const [{ startServer }, { banner }] = await Promise.all([
    import("./start-server.ts"),
    import("./banner.ts"),
  ]);
  const server = await startServer(options).catch((error) => command.error(explain(error, options)));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.stop());
  console.log(banner(server.addresses));
}

export const serveCommand = new Command("serve")
  .description("host games and print the addresses to open")
  .addOption(
    new Option("--port <port>", "port to listen on; 0 picks a free one")
      .env(process.env.PORT && !process.env.SNAKEPIT_PORT ? "PORT" : "SNAKEPIT_PORT")
      .default(DEFAULT_PORT)
      .argParser(parsePort),
  )
  .addOption(
    new Option("--host <address>", "address to listen on; all interfaces if left out").env("SNAKEPIT_HOST"),
  )
  .allowExcessArguments()
  .showSuggestionAfterError(false)
  .action(serve);
