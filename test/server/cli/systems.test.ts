// Starting on computers unlike this one. A script that loads first plays the other system.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { explainLoadFailure } from "../../../server/store/sqlite-driver.ts";
import { BIN, launch, until } from "../../support/commands.ts";
import { newSqliteFile } from "../../support/databases.ts";
import { scratchFolder } from "../../support/scratch.ts";

function preloading(script) {
  const file = join(scratchFolder(onTestFinished), "system.cjs");
  writeFileSync(file, script);
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}

const serve = (env, flags = []) =>
  launch(process.execPath, [BIN, "--host", "127.0.0.1", "--port", "0", ...flags], { env });

describe("a user with no home folder", () => {
  const homeless = () =>
    preloading('require("node:os").homedir = () => { throw new Error("uv_os_homedir"); };');

  test("can serve a named database", async () => {
    const server = serve(homeless(), ["--database", newSqliteFile()]);
    await until(() => server.output.includes("Ctrl+C") || server.child.exitCode !== null);
    expect(server.output).toContain("Snakepit is running");
  });

  test("is asked to name one", async () => {
    const server = serve(homeless());
    expect(await server.exited).toBe(1);
    expect(server.output).toMatch(/^This user has no home folder.*--database\.\n$/);
  });
});

test("a SQLite driver that cannot load gets one line with the cause and the way out", async () => {
  const broken = preloading('process.dlopen = () => { throw new Error("No such module.\\nindex.node"); };');
  const server = serve(broken, ["--database", newSqliteFile()]);
  expect(await server.exited).toBe(1);
  expect(server.output).toMatch(/^.*driver cannot load.*\(No such module\).*postgres:\/\/ URL\.\n$/);
});

test.each([
  ["arm64", "MODULE_NOT_FOUND", "x64 build of Node"],
  ["x64", "ERR_DLOPEN_FAILED", "Visual C++"],
  ["x64", "MODULE_NOT_FOUND", "install again"],
])("on Windows %s, %s is answered with %j", (arch, code, fix) => {
  expect(
    explainLoadFailure(Object.assign(new Error("No."), { code }), { platform: "win32", arch }),
  ).toContain(fix);
});

test.skipIf(process.platform === "win32")(
  "flags that npm keeps for itself are named, with the form that works",
  async () => {
    const folder = scratchFolder(onTestFinished);
    const scripts = { start: `"${process.execPath}" "${resolve(BIN)}" serve` };
    writeFileSync(join(folder, "package.json"), JSON.stringify({ scripts }));
    // This is what reaches npm when PowerShell has dropped the "--".
    const npm = launch("npm", ["start", "--no-update-notifier", "--base-path", "/pit"], { cwd: folder });
    expect(await npm.exited).toBe(1);
    expect(npm.output).toMatch(/npm did not pass on --base-path <path>.*npm\.cmd/);
  },
);

describe.skipIf(process.platform === "win32")("the bootstrap", () => {
  /** Returns a function that runs it under a version of Node, in an empty project whose npm does nothing. */
  function emptyProject() {
    const cwd = scratchFolder(onTestFinished);
    for (const folder of ["build", "shared", "server", "client", "node_modules"])
      mkdirSync(join(cwd, folder));
    for (const file of ["package.json", "package-lock.json", "tsconfig.base.json", "vite.config.ts"])
      writeFileSync(join(cwd, file), "{}");
    writeFileSync(join(cwd, "npm"), `#!/bin/sh\nmkdir -p ${dirname(BIN)} && touch ${BIN}\n`, { mode: 0o755 });
    return (version) => {
      const pretend = preloading(`Object.defineProperty(process.versions, "node", { value: "${version}" });`);
      const env = { ...pretend, PATH: `${cwd}:${process.env.PATH}` };
      return spawnSync(process.execPath, [resolve("server/bootstrap.js")], {
        cwd,
        env,
        encoding: "utf8",
      });
    };
  }

  test.each(["18.20.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0"])(
    "refuses Node %s before it installs",
    (version) => {
      const { status, stderr } = emptyProject()(version);
      expect(status).toBe(1);
      expect(stderr).toMatch(new RegExp(`^Snakepit needs Node 22.12 .* this is ${version}`));
    },
  );

  test("installs again when Node has changed, and only then", () => {
    const runOn = emptyProject();
    expect(runOn("20.19.0").stderr).toContain("Installing");
    expect(runOn("20.19.0").stderr).toBe("");
    expect(runOn("22.12.0").stderr).toContain("Installing");
    expect(runOn("24.0.0").status).toBe(0);
  });
});

test.skipIf(process.platform === "win32")(
  "a server whose database is deleted is not ready, and says why",
  async () => {
    const file = newSqliteFile();
    const server = serve({}, ["--database", file]);
    await until(() => server.output.includes("Ctrl+C"));
    const askReady = () => fetch(`${/http:\S+/.exec(server.output)[0]}/readyz`);
    expect((await askReady()).status).toBe(200);
    rmSync(dirname(file), { recursive: true });
    await until(async () => (await askReady()).status === 503);
    expect((await (await askReady()).json()).error.message).toContain("files were deleted");
    await until(() => server.output.includes("files were deleted"));
  },
);
