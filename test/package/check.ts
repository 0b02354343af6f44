// Installs the package as a user would, from a tarball and from the last commit, and plays a game on each.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

const HANG_MS = 300_000;
const scratch = mkdtempSync(join(tmpdir(), "snakepit-package-"));
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
// As npm 12 has it by default.
process.env.npm_config_allow_git = "none";

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, timeout: HANG_MS })).stdout.trim();
}

function filesIn(folder: string): Record<string, number> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(names.map((name) => [name, statSync(join(folder, name)).mtimeMs]));
}

async function checkCommands(folder: string): Promise<void> {
  const snakepit = (...args: string[]) => run(folder, "node_modules/.bin/snakepit", ...args);
  const listing = (await snakepit("--help")).split("Commands:")[1];
  const commands = listing.match(/(?<=^ {2})(?!help)[\w-]+/gm);
  assert.ok(commands.includes("doctor"));
  for (const command of commands) {
    assert.match(await snakepit(command, "--help"), new RegExp(`^Usage: snakepit ${command}`));
    assert.equal(await snakepit(command, "--version"), version);
  }
}

async function checkTypes(folder: string): Promise<void> {
  const options = "--noEmit --strict --module nodenext --target es2023 player.mts".split(" ");
  await run(folder, resolve("node_modules/.bin/tsc"), ...options);
}

async function checkGame(folder: string): Promise<void> {
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder };
  const flags = ["--port", "0", "--host", "127.0.0.1"];
  // In a group of its own, because npx does not pass every signal on.
  const server = spawn("npx", ["--offline", "--no", "--", "snakepit", ...flags], {
    cwd: folder,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  try {
    const [banner] = await Promise.race([once(server.stdout, "data"), closed]);
    const base = /http:\S+/.exec(banner)?.[0] ?? assert.fail(`The server did not start: ${banner}`);
    const script = /assets\/[^"]+\.js/.exec(await (await fetch(base)).text())[0];
    assert.equal((await fetch(`${base}/${script}`)).status, 200);
    assert.equal(await run(folder, resolve("node_modules/.bin/tsx"), "player.mts", base), "playing");
    let log = "";
    server.stdout.on("data", (text) => {
      log += text;
    });
    process.kill(-server.pid, "SIGTERM");
    await closed;
    assert.doesNotMatch(log, /"level":"error"/);
  } finally {
    if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid, "SIGKILL");
  }
}

async function install(name: string, ...source: string[]): Promise<string> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(
    folder,
    "npm",
    "install",
    "--engine-strict",
    "--prefer-offline",
    "--no-audit",
    "--no-fund",
    ...source,
  );
  writeFileSync(join(folder, "player.mts"), readFileSync("test/package/player.mts"));

  const installed = join(folder, "node_modules", "snakepit");
  const files = filesIn(installed);
  const strays = Object.keys(files).filter((file) => /^(?!node_modules).*\b(test|bench)\b/.test(file));
  assert.deepEqual(strays, []);
  await checkGame(folder);
  assert.deepEqual(filesIn(installed), files);
  console.log(`Installed from ${name}, npx snakepit hosts a game.`);
  return folder;
}

async function checkTarball(): Promise<void> {
  const tarball = await run(".", "npm", "pack", "--silent", "--pack-destination", scratch);
  const folder = await install("a tarball", join(scratch, tarball));
  await Promise.all([checkCommands(folder), checkTypes(folder)]);
}

async function checkGit(): Promise<void> {
  const [documented] = /(?<=or: npm install ).*git\+URL/.exec(readFileSync("docs/hosting.md", "utf8"));
  await install("git", ...documented.split(" ").map((word) => word.replace("URL", pathToFileURL(".").href)));
}

const results = await Promise.allSettled([checkTarball(), checkGit()]);
rmSync(scratch, { recursive: true, force: true });
for (const result of results) if (result.status === "rejected") throw result.reason;
