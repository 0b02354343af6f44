// How long the club's route takes with ten times the history. Both clubs are asked in turn, in one run.

import { join } from "node:path";
import { startServer } from "../../server/app/start-server.ts";
import { clientOf } from "../../server/app/stored-features.ts";
import { openDatabase } from "../../server/store/open.ts";
import { playEvenings } from "../support/evenings.ts";
import { scratchFolder } from "../support/scratch.ts";

const [EVENINGS, WARM_UP, REQUESTS, TARGET] = [[52, 520], 100, 500, 2];

const folder = scratchFolder((remove) => process.on("exit", remove));
const clubs = [];
for (const evenings of EVENINGS) {
  const database = await openDatabase(join(folder, `${evenings}.db`), "command");
  const { code } = await playEvenings(database, evenings);
  clubs.push({ evenings, code, database, times: [], answer: "" });
}
for (const club of clubs) {
  const store = { ...clientOf(club.database), close: () => club.database.close() };
  club.server = await startServer({
    port: 0,
    host: "127.0.0.1",
    logLevel: "error",
    trustProxy: ["loopback"],
    store,
  });
}

for (let count = 0; count < WARM_UP + REQUESTS; count++)
  for (const club of clubs) {
    // Each request has an address of its own, so that no limit is met.
    const headers = { "x-forwarded-for": `10.0.${count >> 8}.${count & 255}` };
    const startedAt = performance.now();
    const response = await fetch(`${club.server.addresses.local}/api/rooms/${club.code}/club`, { headers });
    club.answer = await response.text();
    if (!response.ok) throw new Error(club.answer);
    if (count >= WARM_UP) club.times.push(performance.now() - startedAt);
  }
for (const { server } of clubs) await server.stop();

const medianOf = ({ times }) => times.sort((a, b) => a - b)[times.length >> 1];
console.table(
  clubs.map((club) => ({
    ...JSON.parse(club.answer).counts,
    "answer, KB": Number((club.answer.length / 1000).toFixed(1)),
    "median, ms": Number(medianOf(club).toFixed(2)),
  })),
);
const ratio = medianOf(clubs[1]) / medianOf(clubs[0]);
console.log(
  `Ten times the history takes ${ratio.toFixed(2)} times as long. The target is at most ${TARGET}.`,
);
if (ratio > TARGET) process.exitCode = 1;
