// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and `npm pack` need
// nothing before them. It runs ahead of the compiler and the dependencies, hence plain JavaScript.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = [
  "package.json",
  "package-lock.json",
  "tsconfig.base.json",
  "vite.config.ts",
  "build",
  "shared",
  "server",
  "client",
];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} paths @returns {string} */
function fingerprint(paths) {
  // Which native packages npm installs depends on the system, and on Node's version.
  const hash = createHash("sha256").update(`${process.versions.node} ${process.platform} ${process.arch}`);
  for (const file of paths.flatMap(filesUnder).sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @param {{ label: string, command: string, inputs: string[], stampFile: string, output?: string }} task */
function runIfStale({ label, command, inputs, stampFile, output }) {
  const stamp = fingerprint(inputs);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  // All on standard error, because scripts read what `npm pack` prints.
  console.error(`${label}…`);
  // The compiler would leave behind what it made from files that have since gone.
  if (output) rmSync(output, { recursive: true, force: true });
  // Through a shell, because npm is a batch file on Windows.
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    fail(`"${command}" failed; its output is above.`);
  }
  writeFileSync(stampFile, stamp);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// The versions that the build tools run on. package.json gives the same range.
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!isSupported) {
  fail(
    `Snakepit needs Node 22.12 or newer, or Node 20 from 20.19, and this is ${process.versions.node}. Get one from https://nodejs.org.`,
  );
}

const install = {
  label: "Installing dependencies",
  // Without scripts, or `prepare` would start this file again. An outer npm's flags reach this one too.
  command:
    "npm ci --include=dev --ignore-scripts --no-global --no-dry-run --no-audit --no-fund --loglevel=error",
  inputs: ["package-lock.json"],
  stampFile: "node_modules/.snakepit-installed",
};
const npmJustInstalled =
  /^(ci|install)$/.test(process.env.npm_command ?? "") && existsSync("node_modules/vite");
if (npmJustInstalled) writeFileSync(install.stampFile, fingerprint(install.inputs));
runIfStale(install);
runIfStale({
  label: "Building",
  command: "npm run --silent build",
  inputs: BUILD_INPUTS,
  stampFile: "dist/.snakepit-built",
  output: "dist",
});
