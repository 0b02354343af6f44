// Runs the cloudflared on PATH as a quick tunnel.
import { fork } from "node:child_process";
import { devNull } from "node:os";
import { builtFile, signalGroup } from "../lib/system.ts";
import { lineSplitter } from "./output.ts";
import type { Ending } from "./watchdog.ts";

interface Listener {
  printed(line: string): void;
  /** It could not start, or has ended by itself. */
  ended(ending: Ending): void;
}

/** Starts cloudflared. Returns the function that ends it, after which the listener hears nothing more. */
export type Cloudflared = (protocol: string, listener: Listener) => () => Promise<void>;

/** Settings for the owner's other tunnels, which would make this one lead elsewhere or print something else. */
const OTHER_TUNNELS = /^TUNNEL_(NAME|HOSTNAME|HELLO_WORLD|UNIX_SOCKET|HTTP_HOST_HEADER|LOGLEVEL|LOG_OUTPUT)$/;
const SECRETS = /^SNAKEPIT_(DATABASE|\w*PASSWORD)$|^PGPASSWORD$/;

function environment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OTHER_TUNNELS.test(name) && !SECRETS.test(name)),
  );
}

/** `target` is an origin on this computer. */
export function runCloudflared(target: string, protocol: string, listener: Listener): () => Promise<void> {
  // A quick tunnel does not work with the owner's own config.yaml, so it gets an empty configuration instead.
  const args = ["tunnel", "--config", devNull, "--no-autoupdate", "--protocol", protocol, "--url", target];
  // Detached, so that Ctrl+C reaches only the server, which then ends the tunnel.
  const watchdog = fork(builtFile("tunnel/watchdog"), ["cloudflared", ...args], {
    detached: true,
    env: environment(),
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  let ending: Ending | null = null;
  let closing = false;

  for (const stream of [watchdog.stdout, watchdog.stderr]) {
    const take = lineSplitter((line) => closing || listener.printed(line));
    stream
      ?.setEncoding("utf8")
      .on("data", take)
      .on("end", () => take("\n"));
  }
  watchdog.on("message", (message) => {
    ending = message as Ending;
  });
  const gone = new Promise<void>((resolve) => {
    watchdog.on("exit", () => {
      // If the watchdog was killed first, cloudflared is still running.
      if (!ending && watchdog.pid) signalGroup(watchdog.pid, "SIGKILL");
      resolve();
    });
    watchdog.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      ending ??= { startError: code ?? message };
      resolve();
    });
  });
  watchdog.on("close", (code, signal) => {
    if (!closing) listener.ended(ending ?? { exit: code ?? signal });
  });

  return () => {
    closing = true;
    if (watchdog.connected) watchdog.disconnect();
    return gone;
  };
}
