import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root is searched for, because this file runs both from the source and, one folder deeper, from the build. */
function findPackageRoot(folder: string): string {
  return existsSync(join(folder, "package.json")) || dirname(folder) === folder
    ? folder
    : findPackageRoot(dirname(folder));
}

export const PACKAGE_ROOT = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The file that a folder's worker threads run. It is always the built one. */
export const workerIn = (folder: string): string => join(PACKAGE_ROOT, "dist", "server", folder, "worker.js");
