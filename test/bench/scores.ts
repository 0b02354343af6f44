// How long the scores route takes with a million stored results, on the built server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { clientOf } from "../../server/app/stored-features.ts";
import { hashSecret } from "../../server/lib/secrets.ts";
import { openDatabase } from "../../server/store/open.ts";
import { PERIODS, SECRET_HEADER } from "../../shared/protocol/records.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { freePort } from "../support/ports.ts";
import { CODE, DAY, endedMatch, roomWrite } from "../support/records.ts";
import { scratchFolder } from "../support/scratch.ts";

const [RESULTS, PER_MATCH, PER_WRITE, PLAYERS, REQUESTS] = [1_000_000, 8, 1000, 200_000, 300];
const TARGET_MS = 20;

const file = join(
  scratchFolder((remove) => process.on("exit", remove)),
  "snakepit.db",
);
const random = createRandom(1);
const secretOf = (player) => `the secret of player ${player}`;

// The hardest case: one preset and speed, all in the last week, and not yet pruned.
const database = await openDatabase(file, "command");
const model = endedMatch("", "", 0, { company: "together" });
for (let stored = 0; stored < RESULTS; stored += PER_MATCH * PER_WRITE) {
  const ended = Array.from({ length: PER_WRITE }, (_, index) => {
    const records = Array.from({ length: PER_MATCH }, () => {
      const player = nextBelow(random, PLAYERS);
      return {
        player: hashSecret(secretOf(player)),
        name: `Player ${player}`,
        score: 10 * nextBelow(random, 500),
      };
    });
    const results = records.map(({ name, score }) => ({ name, score, bot: false, won: false }));
    const endedAt = Math.round(Date.now() - 7 * DAY * (1 - stored / RESULTS));
    return { ...model, id: `m${stored + index}`, records, results, endedAt };
  });
  await clientOf(database).query("writeRooms", "node", [roomWrite(CODE, { ended })]);
  if (stored % 200_000 === 0) console.error(`${stored} results stored…`);
}
await database.close();

const port = await freePort();
const flags = ["--host", "127.0.0.1", "--port", String(port), "--database", file];
const startedAt = performance.now();
const server = spawn(process.execPath, ["dist/server/cli/main.js", ...flags], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
await once(server.stdout, "data");
console.log(
  `${Math.round(statSync(file).size / 1e6)} MB, checked and served after ${Math.round(performance.now() - startedAt)} ms`,
);

const rows = {};
for (const period of PERIODS) {
  const times = [];
  for (let count = 0; count < REQUESTS; count++) {
    const headers = { [SECRET_HEADER]: secretOf(nextBelow(random, PLAYERS)) };
    const askedAt = performance.now();
    const { scores } = await (
      await fetch(`http://127.0.0.1:${port}/api/scores?preset=classic&period=${period}`, { headers })
    ).json();
    times.push(performance.now() - askedAt);
    if (scores.length === 0) throw new Error(`The board for "${period}" is empty.`);
  }
  times.sort((a, b) => a - b);
  const at = (share) => Number(times[Math.ceil(share * REQUESTS) - 1].toFixed(1));
  rows[period] = { "median, ms": at(0.5), "p99, ms": at(0.99) };
  if (at(0.99) >= TARGET_MS) process.exitCode = 1;
}
console.table(rows);
server.kill();
