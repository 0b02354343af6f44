import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { builtFile, openPool } from "../../../server/lib/system.ts";
import { scratchFolder } from "../../support/scratch.ts";

test("a thread never loads its file with `require`, in which ending it would abort the process", async () => {
  const filename = join(scratchFolder(onTestFinished), "worker.mjs");
  writeFileSync(filename, "export default () => process.features.require_module;");
  const pool = await openPool({ filename, minThreads: 0, maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(await pool.run(null)).toBe(false);
});

test("a thread can be ended at any moment of its loading", async () => {
  for (let delayMs = 0; delayMs < 120; delayMs += 15) {
    const pool = await openPool({ filename: builtFile("thinking/worker"), minThreads: 1, maxThreads: 1 });
    await sleep(delayMs);
    await pool.destroy();
    expect(pool.threads).toEqual([]);
  }
});
