// Runs the cloudflared on PATH as a quick tunnel.
import { fork } from "node:child_process";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Clock } from "../../shared/clock.ts";
import { PACKAGE_ROOT } from "../lib/paths.ts";
import { lineSplitter, TunnelOutput } from "./output.ts";
import { signalGroup } from "./process-group.ts";
import type { Ending } from "./watchdog.ts";

export interface TunnelEvents {
  opened(url: string): void;
  /** It has not connected yet, and goes on trying. `problem` is a text for the host, with the way out. */
  delayed(problem: string): void;
  /** It could not start, or has ended without being asked to. */
  ended(problem: string): void;
}

export const CONNECT_MS = 20_000;

const WATCHDOG = join(PACKAGE_ROOT, "dist", "server", "tunnel", "watchdog.js");
const DOWNLOADS =
  "https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/";

/** Settings for the host's other tunnels, which would make this one lead elsewhere or print something else. */
const OTHER_TUNNELS = /^TUNNEL_(NAME|HOSTNAME|HELLO_WORLD|UNIX_SOCKET|HTTP_HOST_HEADER|LOGLEVEL|LOG_OUTPUT)$/;
const SECRETS = /^SNAKEPIT_(DATABASE|\w*PASSWORD)$|^PGPASSWORD$/;

function environment(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !OTHER_TUNNELS.test(name) && !SECRETS.test(name)),
  );
}

const quote = ({ lastError }: TunnelOutput): string => (lastError ? `\ncloudflared said: ${lastError}` : "");

function explainDelay(output: TunnelOutput): string {
  return (
    `The tunnel has not connected after ${CONNECT_MS / 1000} s, and is still trying.${quote(output)}\n` +
    "Check that this computer is online, and that its network lets out port 7844, which cloudflared uses."
  );
}

function explainEnding(ending: Ending, output: TunnelOutput): string {
  if ("startError" in ending) {
    const cause = ending.startError === "ENOENT" ? "is not on PATH" : `cannot be run (${ending.startError})`;
    return `There is no tunnel, because cloudflared ${cause}.\nInstall it from ${DOWNLOADS} and start again with --share.`;
  }
  const how = `cloudflared ended with ${typeof ending.exit === "number" ? "code " : ""}${ending.exit}`;
  return output.url
    ? `The tunnel has closed, and its links no longer work: ${how}.${quote(output)}\nStart again with --share for a new address.`
    : `The tunnel could not open: ${how}.${quote(output)}\nCheck that this computer is online, and start again with --share.`;
}

/** Opens a tunnel to `target`, an origin on this computer. Returns the function that closes it. */
export function runCloudflared(target: string, clock: Clock, events: TunnelEvents): () => Promise<void> {
  // A quick tunnel does not work with the host's own config.yaml, so it gets an empty configuration instead.
  const args = ["tunnel", "--config", devNull, "--no-autoupdate", "--url", target];
  // Detached, so that Ctrl+C reaches only the server, which then ends the tunnel.
  const watchdog = fork(WATCHDOG, ["cloudflared", ...args], {
    detached: true,
    env: environment(),
    execArgv: [],
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const output = new TunnelOutput();
  const cancelDelay = clock.after(CONNECT_MS, () => events.delayed(explainDelay(output)));
  let ending: Ending | null = null;
  let closing = false;

  function read(line: string): void {
    const wasOpen = output.url !== null;
    output.read(line);
    if (wasOpen || !output.url || closing) return;
    cancelDelay();
    events.opened(output.url);
  }

  for (const stream of [watchdog.stdout, watchdog.stderr]) {
    const take = lineSplitter(read);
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
    cancelDelay();
    if (!closing) events.ended(explainEnding(ending ?? { exit: code ?? signal }, output));
  });

  return () => {
    closing = true;
    cancelDelay();
    if (watchdog.connected) watchdog.disconnect();
    return gone;
  };
}
