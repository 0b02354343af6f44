// The copy of a SQLite file that is made before it is migrated, so that an upgrade can be undone.
import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import type Libsql from "libsql";
import { causeOf } from "./location.ts";
import { notify } from "./notices.ts";

/** The backups of this many schemas are kept. */
const KEPT = 2;

const backupOf = (file: string, version: number): string => `${file}.schema-${version}.backup`;

/** Only a whole copy, synced to disk, ever has the backup's name. */
function writeCopy(connection: Libsql.Database, file: string, partial: string, backup: string): void {
  const handle = openSync(partial, "w", statSync(file).mode);
  try {
    connection.exec(`vacuum into '${partial.replaceAll("'", "''")}'`);
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
  renameSync(partial, backup);
}

export function backUp(connection: Libsql.Database, file: string, version: number): void {
  const backup = backupOf(file, version);
  const partial = `${backup}.partial`;
  notify(
    "warn",
    { backup },
    "the database is being backed up for an upgrade; an older release opens that backup",
  );
  try {
    writeCopy(connection, file, partial, backup);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Error(
      `it was not upgraded, because its backup ${backup} could not be written (${causeOf(error)}); that needs as much free space as the database takes`,
    );
  }
  const older = Array.from({ length: version - 1 }, (_, index) => backupOf(file, version - 1 - index));
  for (const surplus of older.filter(existsSync).slice(KEPT - 1)) rmSync(surplus);
}
