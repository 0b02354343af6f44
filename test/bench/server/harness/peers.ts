import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./child.ts";

const FOLDER = join(ROOT, "test/bench/server/peers");
const INSTALLED_LOCK = join(FOLDER, "node_modules/.installed-lock");

export function installPeers(): void {
  const lock = readFileSync(join(FOLDER, "package-lock.json"), "utf8");
  if (existsSync(INSTALLED_LOCK) && readFileSync(INSTALLED_LOCK, "utf8") === lock) return;
  console.log("Installing the peers…");
  execSync("npm ci --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: FOLDER,
    stdio: "inherit",
    timeout: 180_000,
  });
  writeFileSync(INSTALLED_LOCK, lock);
}

export function peerVersions(): string {
  const { dependencies } = JSON.parse(readFileSync(join(FOLDER, "package.json"), "utf8"));
  return `Colyseus ${dependencies["@colyseus/core"]}, Socket.IO ${dependencies["socket.io"]}`;
}
