// A real PostgreSQL in a temporary folder, on a free loopback port.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { selfSign } from "./certificate.ts";
import { freePort } from "./ports.ts";
import { pathOf } from "./programs.ts";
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
  const urlOf = (name) => `postgres://snakepit@127.0.0.1:${port}/${name}`;
  let running = null;
  let databases = 0;

  const postgres = {
    certificate,
    async start() {
      const flags = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
      const settings = [`--ssl=${tls}`, "--fsync=off"];
      const child = spawn(join(postgresFolder, "postgres"), [...flags, ...settings], options);
      running = { child, exited: once(child, "exit") };
      for (let tries = 0; ; tries++) {
        try {
          return await query(urlOf("postgres"), "select 1");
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
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `test${++databases}`;
      await query(urlOf("postgres"), `create database ${name}`);
      return urlOf(name);
    },
  };
  await postgres.start();
  return postgres;
}
