// What a command's process may print, and how it ends.
import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2"] as const;
/** How long the process may stay to send its last messages. A dead link cannot hold it up for longer. */
const LINGER_MS = 1000;
const PARENT_CHECK_MS = 1000;

/**
 * Control characters start escape sequences, and direction marks rearrange a row. Joiners are kept, since they
 * only build emoji.
 */
const UNPRINTABLE = /(?!\p{Join_C})[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** All text passes through here on its way to a terminal, because a server need not be trusted. */
export const stripControls = (text: string): string => text.replace(UNPRINTABLE, "");

/** An expected error. Its message is one sentence for whoever ran the command, printed with no stack trace. */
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

/**
 * Calls `stop` on a signal, or when the parent process is gone. It may be called twice: Ctrl+C reaches this
 * process both directly and through `snakepit`.
 */
export function onStopRequest(stop: () => void): void {
  for (const signal of SIGNALS) if (signal in constants.signals) process.on(signal, stop);
  // `snakepit` passes signals on, but it cannot pass on being killed.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || stop(), PARENT_CHECK_MS).unref();
}
