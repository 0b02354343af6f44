// What the server takes from the system that it runs on: a log, its own files, threads and processes.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Piscina } from "piscina";

/** The part of the logger that the rooms and the store use. */
export interface Log {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/** The root is searched for, because this file runs both from the source and from the build. */
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) || dirname(folder) === folder
    ? folder
    : findPackageRoot(dirname(folder));
}

export const PACKAGE_ROOT = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** Threads and child processes always run built code. `path` is one that build/server.config.ts lists. */
export const builtFile = (path: string): string => join(PACKAGE_ROOT, "dist", "server", `${path}.js`);

/** A pool of worker threads. Piscina is loaded on first use, which keeps the start quick. */
export async function openPool<Task, Answer>(options: PoolOptions): Promise<Piscina<Task, Answer>> {
  const { Piscina } = await import("piscina");
  // Piscina would `require` the worker, and Node aborts the whole process if a thread is ended in the middle of that.
  // Threads get Node's other flags only through NODE_OPTIONS, because they refuse some of `process.execArgv`.
  return new Piscina({ ...options, execArgv: ["--no-experimental-require-module"] });
}

/**
 * Signals a detached process and all that it has started. Windows has no process groups, but there a Node process
 * takes its children with it.
 */
export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(process.platform === "win32" ? leader : -leader, signal);
  } catch {
    // They have all ended already.
  }
}
