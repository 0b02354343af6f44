import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

export const nginxPath = (
  process.env.NGINX ? [process.env.NGINX] : folders.map((folder) => join(folder, "nginx"))
).find(existsSync);

export const pgbouncerPath = folders.map((folder) => join(folder, "pgbouncer")).find(existsSync);

const DEBIAN_POSTGRES = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];

export const postgresFolder = [
  ...folders,
  ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
].find((folder) => ["initdb", "postgres"].every((program) => existsSync(join(folder, program))));
