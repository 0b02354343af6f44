import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

export const nginxPath = (
  process.env.NGINX ? [process.env.NGINX] : folders.map((folder) => join(folder, "nginx"))
).find(existsSync);
