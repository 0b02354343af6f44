import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new folder. `onDone` is given the function that removes it: `onTestFinished`, `afterAll` or the like. */
export function scratchFolder(onDone) {
  const folder = mkdtempSync(join(tmpdir(), "snakepit-"));
  onDone(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
