// A real PostgreSQL in a temporary folder, on a free loopback port.
import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { selfSign } from "./certificate.ts";
import { freePort } from "./ports.ts";
import { canRun, pathOf } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

/** PostgreSQL and pgbouncer refuse to run as root. */
const NOBODY = 65_534;
export const unprivilegedUser = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** A scratch folder that belongs to that user. */
export function unprivilegedFolder(onDone) {
  const folder = scratchFolder(onDone);
  if (unprivilegedUser.uid) chownSync(folder, NOBODY, NOBODY);
  return folder;
}

export async function query(url, text) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return client
    .query(text)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

/** The URL of a new, empty database on the server at `url`. */
export async function createDatabase(url) {
  const name = `test${randomBytes(6).toString("hex")}`;
  await query(url, `create database ${name}`);
  return new URL(name, url).href;
}

/** With `tls`, it also takes encrypted connections, under a self-signed certificate. */
export async function startPostgres({ tls = false } = {}) {
  const postgresFolder = dirname(pathOf("PostgreSQL"));
  let removeFolder: () => void;
  const folder = unprivilegedFolder((remove) => {
    removeFolder = remove;
  });
  const options = { ...unprivilegedUser, cwd: folder, stdio: "ignore" };
  const setUp = ["-D", folder, "-U", "snakepit", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(postgresFolder, "initdb"), setUp, options);
  const certificate = join(folder, "server.crt");
  if (tls) selfSign(certificate, join(folder, "server.key"), options);
  const port = await freePort();
  let running = null;

  const postgres = {
    certificate,
    url: `postgres://snakepit@127.0.0.1:${port}/postgres`,
    async start() {
      const flags = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
      const settings = [`--ssl=${tls}`, "--fsync=off", "--max_connections=400"];
      const child = spawn(join(postgresFolder, "postgres"), [...flags, ...settings], options);
      running = { child, exited: once(child, "exit") };
      for (let tries = 0; ; tries++) {
        try {
          return await query(postgres.url, "select 1");
        } catch (error) {
          if (tries === 300) throw error;
          await sleep(100);
        }
      }
    },
    async stop() {
      running.child.kill("SIGINT");
      await running.exited;
    },
    async remove() {
      await postgres.stop();
      removeFolder();
    },
    newDatabase: () => createDatabase(postgres.url),
  };
  await postgres.start();
  return postgres;
}

/** Vitest's global set-up: one server for every test that only needs a database, since each start takes over a second. */
export default async function sharePostgres({ provide }) {
  if (!canRun("PostgreSQL")) return undefined;
  const postgres = await startPostgres();
  provide("postgresUrl", postgres.url);
  return postgres.remove;
}
