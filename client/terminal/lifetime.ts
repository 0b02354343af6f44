// How a client's process ends.
import { constants } from "node:os";
import { stripControls } from "./strip-controls.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;
/** Time for a goodbye to leave, without waiting on a dead link. */
const LINGER_MS = 1000;
const PARENT_CHECK_MS = 1000;

/** The message is one sentence for whoever ran the command. */
export class Failure extends Error {}

export function fail(error: unknown): never {
  if (!(error instanceof Failure)) throw error;
  console.error(stripControls(error.message));
  process.exit(1);
}

export function exitSoon(code: number): void {
  process.exitCode ??= code;
  setTimeout(() => process.exit(), LINGER_MS).unref();
}

/** `stop` may be called twice: Ctrl+C reaches this process both directly and through `snakepit`. */
export function onStopRequest(stop: () => void): void {
  for (const signal of SIGNALS) if (signal in constants.signals) process.on(signal, stop);
  // `snakepit` passes signals on, but it cannot pass on being killed.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || stop(), PARENT_CHECK_MS).unref();
}
