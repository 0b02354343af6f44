// A real pgbouncer in transaction mode, on a free loopback port.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { launch, until } from "./commands.ts";
import { freePort } from "./ports.ts";
import { query, unprivilegedFolder, unprivilegedUser } from "./postgres.ts";
import { pathOf } from "./programs.ts";

/** Returns the URL that reaches the same database through it. All its clients share one session. */
export async function startPgbouncer(databaseUrl: string): Promise<string> {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const file = join(unprivilegedFolder(onTestFinished), "pgbouncer.ini");
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 1",
  ];
  writeFileSync(file, `${settings.join("\n")}\n`);
  const { child } = launch(pathOf("pgbouncer"), [file], unprivilegedUser);
  // Newer versions wait for their clients on SIGTERM.
  onTestFinished(() => child.kill("SIGKILL"));
  url.port = String(port);
  await until(() => query(url.href, "select 1").catch(() => null));
  return url.href;
}
