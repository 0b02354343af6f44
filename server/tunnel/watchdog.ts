// A process between the server and the program named in its arguments. A server that crashes or is killed cannot end
// its children, so this one notices that the server has gone, and ends the program.
import { spawn } from "node:child_process";
import { signalGroup } from "../lib/system.ts";

/** What the server is told when the program has ended, or could not start. */
export type Ending = { startError: string } | { exit: number | NodeJS.Signals | null };

/** Left to itself, cloudflared waits half a minute for its requests to finish. */
const GRACE_MS = 500;

const [command = "", ...args] = process.argv.slice(2);
const killAll = (): void => signalGroup(process.pid, "SIGKILL");

function report(ending: Ending): void {
  process.send?.(ending, killAll);
}

function stop(): void {
  signalGroup(process.pid, "SIGTERM");
  setTimeout(killAll, GRACE_MS);
}

// The signal for the whole group reaches this process too, which must outlast the program.
process.on("SIGTERM", () => {}).on("disconnect", stop);
if (process.connected) {
  spawn(command, args, { stdio: ["ignore", "inherit", "inherit"], windowsHide: true })
    .on("error", ({ code, message }: NodeJS.ErrnoException) => report({ startError: code ?? message }))
    .on("exit", (code, signal) => report({ exit: code ?? signal }));
}
