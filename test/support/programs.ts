import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

const findProgram = (name: string): string | undefined =>
  folders.map((folder) => join(folder, name)).find(existsSync);

export const nginxPath = process.env.NGINX ? [process.env.NGINX].find(existsSync) : findProgram("nginx");

export const pgbouncerPath = findProgram("pgbouncer");

export const firefoxPath = findProgram("firefox-esr") ?? findProgram("firefox");
export const webKitDriverPath = findProgram("WebKitWebDriver");
export const xvfbPath = findProgram("Xvfb");
export const hasWebKit = Boolean(webKitDriverPath && xvfbPath);

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];

export const postgresFolder = [
  ...folders,
  ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
].find((folder) => ["initdb", "postgres"].every((program) => existsSync(join(folder, program))));
