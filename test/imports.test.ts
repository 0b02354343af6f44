import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const BIOME = resolve("node_modules/@biomejs/biome/bin/biome");

test.each([
  ["shared/rules/a.ts", "../../server/rooms/room.ts", 1],
  ["shared/rules/a.ts", "node:fs", 1],
  ["client/board/a.ts", "../../server/limits.ts", 1],
  ["client/session/a.ts", "../board/painter.ts", 1],
  ["client/room/play/a.ts", "../../session/session.ts", 1],
  ["server/rooms/match/a.ts", "../../store/rooms.ts", 1],
  ["server/http/a.ts", "../../client/session/link.ts", 1],
  ["server/rooms/a.ts", "../socket/outbox.ts", 1],
  ["server/rooms/a.ts", "ws", 1],
  ["server/socket/a.ts", "../rooms/room.ts", 0],
])("the import check on %s importing %s exits with %i", (file, source, status) => {
  const folder = mkdtempSync(join(tmpdir(), "snakepit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync("biome.json", join(folder, "biome.json"));
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), `export { a } from "${source}";\n`);
  const check = [BIOME, "lint", "--vcs-enabled=false", "--only=style/noRestrictedImports", file];
  expect(spawnSync(process.execPath, check, { cwd: folder }).status).toBe(status);
});
