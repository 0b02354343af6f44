// The built server on a SQLite file with every table at its cap: how long it takes to start, and to remove a name.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { KEPT_CUPS } from "../../server/features/cup/queries.ts";
import { DAILY_LIMITS } from "../../server/features/daily/course.ts";
import { KEPT_PLAYERS } from "../../server/features/ladder/queries.ts";
import { SCORE_LIMITS } from "../../server/features/scores/queries.ts";
import { DEFAULT_RETENTION } from "../../server/store/limits.ts";
import { openDatabase } from "../../server/store/open.ts";
import { freePort } from "../support/ports.ts";
import { scratchFolder } from "../support/scratch.ts";

const [STARTS, BOARD_ROWS, TARGET_RATIO, PASSWORD] = [5, 10_000, 2, "the admin's password"];

const folder = scratchFolder((remove) => process.on("exit", remove));
const [empty, full] = [join(folder, "empty.db"), join(folder, "full.db")];
copyFileSync("test/fixtures/schema-5.db", full);
for (const file of [empty, full]) await (await openDatabase(file, "command")).close();

const connection = new Libsql(full);
const firstValue = (query) => connection.prepare(query).pluck().all()[0];

/** Adds copies of a table's first row. `changes` gives some columns as SQL, in which `n` is the copy's number. */
function multiply(table, count, changes) {
  const columns = connection.prepare("select name from pragma_table_info(?)").pluck().all(table);
  connection.exec(`
    with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})
    insert into ${table} select ${columns.map((name) => changes[name] ?? name)}
    from (select * from ${table} limit 1), numbers`);
}

const [id, hash, now] = ["printf('%016d', n)", "printf('%064d', n)", Date.now()];
const name = "iif(n % 1000 = 0, 'Ann', 'Player ' || (n % 50000))";
const matches = Math.floor(
  (DEFAULT_RETENTION.keepMatchMegabytes * 2 ** 20) / firstValue("select size from matches"),
);
const { scores: dailyScores, ghosts: dailyGhosts } = DAILY_LIMITS;
const [scores, cups, progress] = [SCORE_LIMITS.kept, KEPT_CUPS.count, KEPT_PLAYERS];
connection.exec(`pragma synchronous = off; pragma foreign_keys = off; pragma cache_size = -200000;
  insert into scores (preset, tick_ms, company, period, since, player, name, score, at)
  values ('classic', 100, 'alone', 'all', 0, '', 'Ann', 1, 0)`);
multiply("rooms", DEFAULT_RETENTION.keepRooms, { code: "printf('%06d', n)", owner: "null", saved_at: now });
multiply("matches", matches, { id, ended_at: now });
multiply("replays", matches, { match_id: id });
multiply("scores", scores, {
  tick_ms: `100 + n / ${BOARD_ROWS}`,
  player: hash,
  name,
  score: "n",
});
multiply("daily_scores", dailyScores, {
  id,
  player: hash,
  name,
  day: `date('now', -(n / ${BOARD_ROWS}) || ' days')`,
});
multiply("daily_ghosts", dailyGhosts, { id });
multiply("cups", cups, { id, ended_at: now });
multiply("progress", progress, { player: hash, used_at: now });
connection.exec("pragma wal_checkpoint(truncate)");
connection.close();

let latest = null;
process.on("exit", () => latest?.kill());

async function start(file) {
  const port = await freePort();
  const flags = [
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    "--database",
    file,
    "--admin-password",
    PASSWORD,
  ];
  const startedAt = performance.now();
  const server = spawn(process.execPath, ["dist/server/cli/main.js", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  latest = server;
  await once(server.stdout, "data");
  const stop = () => server.kill() && once(server, "exit");
  return { ms: performance.now() - startedAt, base: `http://127.0.0.1:${port}`, stop };
}

const times = { [empty]: [], [full]: [] };
for (let count = 0; count < STARTS; count++) {
  for (const file of [empty, full]) {
    const { ms, stop } = await start(file);
    times[file].push(ms);
    await stop();
  }
}
const [emptyMs, fullMs] = [empty, full].map((file) => times[file].sort((a, b) => a - b)[STARTS >> 1]);

const { base, stop } = await start(full);
const askedAt = performance.now();
const removal = await fetch(`${base}/api/admin/removals`, {
  method: "POST",
  headers: { authorization: `Bearer ${PASSWORD}`, "content-type": "application/json" },
  body: JSON.stringify({ name: "Ann" }),
});
const removalMs = performance.now() - askedAt;
const lastReplay = await fetch(`${base}/api/matches/${String(matches - 1).padStart(16, "0")}/replay`);
if (!removal.ok || !(await lastReplay.text()).includes("Removed"))
  throw new Error("The name was not removed.");
await stop();

console.table({
  "file, MB": Math.round(statSync(full).size / 1e6),
  "median start when empty, ms": Math.round(emptyMs),
  "median start at the caps, ms": Math.round(fullMs),
  ratio: Number((fullMs / emptyMs).toFixed(2)),
  "answer to a removal, ms": Math.round(removalMs),
});
if (fullMs > TARGET_RATIO * emptyMs) process.exitCode = 1;
