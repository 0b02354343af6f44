import { execFile } from "node:child_process";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { builtFile } from "../../../server/lib/system.ts";

const STOP_EARLY = `
  const { setTimeout } = require("node:timers/promises");
  import(process.argv[1]).then(async ({ builtFile, openPool }) => {
    for (let delayMs = 0; delayMs < 240; delayMs += 15) {
      const pool = await openPool({ filename: builtFile("thinking/worker"), minThreads: 1, maxThreads: 1 });
      await setTimeout(delayMs);
      await pool.destroy();
    }
    console.log("survived");
  })`;

test("ending a thread at any moment of its loading does not end the process", async () => {
  const helper = pathToFileURL(builtFile("lib/system")).href;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", STOP_EARLY, helper]);
  expect(stdout).toBe("survived\n");
});
