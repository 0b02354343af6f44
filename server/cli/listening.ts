// What the commands that listen on a port have in common.
import { closeSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";

export function wholeNumber(what: string, min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      throw new InvalidArgumentError(`${what} is a whole number from ${min} to ${max}.`);
    }
    return Number(text);
  };
}

/** A flag's name in the environment, as in SNAKEPIT_BASE_PATH. */
export function variableFor(flagName: string): string {
  return `SNAKEPIT_${flagName.replace(/^--/, "").toUpperCase().replaceAll("-", "_")}`;
}

/** An option that can also be set in the environment. */
export function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  return option.env(variableFor(option.name()));
}

export function portOption(defaultPort: number): Option {
  return new Option("--port <port>", "port to listen on; 0 picks a free one")
    .default(defaultPort)
    .argParser(wholeNumber("A port", 0, 65_535));
}

export function explainListenError(
  { code, message }: NodeJS.ErrnoException,
  { port, host }: { port: number; host?: string },
): string {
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
      return `The server could not start. ${message}.`;
  }
}

/** Supervisors commonly allow five seconds or more before they kill. */
const STOP_MS = 4500;

/** Closing the terminal sends SIGHUP, on Windows too. SIGBREAK is Ctrl+Break there. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];
const STANDARD_STREAMS = [0, 1, 2];

export function stopOnSignal(stop: () => unknown): void {
  let stopping = false;
  function onSignal(): void {
    // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      console.error("Could not stop cleanly in time.");
      process.exit(1);
    }, STOP_MS).unref();
    stop();
  }
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  // Node aborts if it ends with a terminal still open whose settings it can no longer restore.
  process.once("SIGHUP", () => process.once("exit", () => STANDARD_STREAMS.map((fd) => closeSync(fd))));
  // A closed terminal or pipe, or a full disk, loses the log. It must not end the games, or cut their last save short.
  for (const output of [process.stdout, process.stderr]) output.on("error", () => {});
}
