// A real nginx on loopback, running a configuration from the docs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, vi } from "vitest";
import { selfSign } from "./certificate.ts";
import { canRun, pathOf } from "./programs.ts";

/** What `startNginx` runs. */
export const NGINX_PROGRAMS = ["nginx", "openssl"] as const;
export const describeWithNginx = describe.runIf(canRun(...NGINX_PROGRAMS));

const TEMP_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** The first nginx block of a page. */
export function documentedConfig(page: string): string {
  return /```nginx\n(.*?)```/s.exec(readFileSync(page, "utf8"))[1];
}

/** Replaces text that must be there, so that a change to the docs cannot hollow out a test. */
export function edit(config: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce((text, [before, after]) => {
    if (!text.includes(before)) throw new Error(`The configuration has no "${before}".`);
    return text.replaceAll(before, () => after);
  }, config);
}

/**
 * Runs `config`, the inside of an `http` block, at https://127.0.0.1:`port`. Only where it listens and its
 * certificate are changed; point it at Snakepit with `edit`. The caller must `stop` it.
 */
export async function startNginx(config: string, port: number) {
  const nginxPath = pathOf("nginx");
  const folder = mkdtempSync(join(tmpdir(), "snakepit-nginx-"));
  const [certificate, key, pidFile, configFile] = ["cert.pem", "key.pem", "pid", "nginx.conf"].map((name) =>
    join(folder, name),
  );
  selfSign(certificate, key);
  const site = edit(config, { "listen 443 ssl;": "" })
    .replace("listen [::]:443 ssl;", "")
    .replace(/ssl_certificate .*;/, `listen 127.0.0.1:${port} ssl; ssl_certificate ${certificate};`)
    .replace(/ssl_certificate_key .*;/, `ssl_certificate_key ${key};`);
  if (site.match(/^\s*listen /gm).length > 1)
    throw new Error("The configuration would listen beyond loopback.");
  const temp = TEMP_PATHS.map((name) => `${name}_temp_path ${join(folder, name)};`).join(" ");
  writeFileSync(
    configFile,
    `daemon off; master_process off; pid ${pidFile}; events {} http { access_log off; ${temp}\n${site}}`,
  );

  const child = spawn(nginxPath, ["-p", folder, "-c", configFile, "-e", "stderr"]);
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  async function stop() {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
  // nginx writes this file once it listens.
  await vi.waitUntil(() => existsSync(pidFile) || child.exitCode !== null, { timeout: 30_000, interval: 10 });
  if (child.exitCode !== null) {
    await stop();
    throw new Error(`nginx did not start: ${log}`);
  }
  return { origin: `https://127.0.0.1:${port}`, certificate, stop };
}
