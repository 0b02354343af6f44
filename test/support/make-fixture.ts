// `npx tsx test/support/make-fixture.ts` keeps a database of the present schema in test/fixtures, unless one is there.
// A JSON file beside it has what its people's browsers would hold.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { startServer } from "../../server/app/start-server.ts";
import { clientOf } from "../../server/app/stored-features.ts";
import { hashSecret } from "../../server/lib/secrets.ts";
import { dayOf } from "../../server/lib/time.ts";
import { SCHEMA_VERSION } from "../../server/store/migrate.ts";
import { openDatabase } from "../../server/store/open.ts";
import { endedMatch as storedMatch } from "../../server/store/room-write.ts";
import { findStage } from "../../shared/features/ladder/stages.ts";
import { MODELLED_PLAYERS } from "./modelled-players.ts";
import { OPEN_FIELD, person } from "./pit.ts";
import { CODE, endedMatch, roomWrite } from "./records.ts";
import { openSocket, postRoom } from "./sockets.ts";
import { attemptStage } from "./stages.ts";

const path = `test/fixtures/schema-${SCHEMA_VERSION}`;
if (existsSync(`${path}.db`))
  throw new Error(`${path}.db is there. Delete it first, but never a released one.`);

const database = await openDatabase(`${path}.db`, "server");
const { query } = clientOf(database);
const adminPassword = "the admin's password";
const store = { query, close: () => database.close() };
const server = await startServer({ port: 0, host: "127.0.0.1", logLevel: "error", adminPassword, store });
const base = server.addresses.local;

async function ask(name: string, route: string, body = {}) {
  const [method, url] = route.split(" ");
  const response = await fetch(base + url, {
    method,
    headers: {
      "snakepit-secret": person(name).secret,
      "content-type": "application/json",
      authorization: `Bearer ${adminPassword}`,
    },
    body: method === "GET" ? undefined : JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return response.json();
}

// Ann hosts a match with Bo, Cy and Dee, and mutes Bo.
const room = await postRoom(base, {
  preset: "arena",
  settings: { ...OPEN_FIELD, autoStart: false, roundMs: 60_000 },
});
const seats = {};
for (const name of ["Ann", "Bo", "Cy", "Dee"]) {
  const client = await openSocket(base, room);
  const { playerId } = await client.join({
    ...person(name),
    ...(name === "Ann" && { hostToken: room.hostToken }),
  });
  await ask(name, "PATCH /api/me", { name });
  seats[name] = { client, id: playerId };
}
seats.Ann.client.send({ type: "mute", ids: [seats.Bo.id], on: true });
seats.Ann.client.send({ type: "start" });
await seats.Ann.client.next("snapshot", ({ phase }) => phase === "playing");
const open = server.registry.find(room.code);
open.match.game.elapsedMs = 60_000;
while (!open.describe().lastMatch?.saved) await setTimeout(50);

// Ann's first browser has stars and a score, and her laptop a daily run.
const madeAt = Date.now();
const day = dayOf(madeAt);
const keyOf = (name: string) => hashSecret(person(name).secret);
const { result } = attemptStage(findStage("fruit"), { ...MODELLED_PLAYERS.good, lapses: 0 }, 1);
const daily = { board: null, challenge: { kind: "daily", day, late: false } };
await query("addMedals", day, { bronze: 50, silver: 200, gold: 400 });
await query("writeRooms", "gone", [
  roomWrite(CODE, {
    release: true,
    ended: [
      { ...storedMatch(CODE, result, madeAt), people: [{ id: "p1", player: keyOf("Ann") }] },
      endedMatch("a1", "Ann", 70, { player: keyOf("Ann"), endedAt: madeAt }),
      endedMatch("a2", "Laptop", 80, { player: keyOf("Laptop"), endedAt: madeAt, ...daily }),
    ],
  }),
]);
const ghost = (await ask("Laptop", "GET /api/daily/scores")).ghosts.own.id;

// She links the laptop, withdraws the first browser and saves a key. Cy is erased, Dee banned, and someone claims to be Bo.
await ask("Laptop", "POST /api/me/link", await ask("Ann", "POST /api/me/link-code"));
const { id, devices } = await ask("Laptop", "GET /api/me");
await ask("Laptop", `DELETE /api/me/devices/${devices.find(({ current }) => !current).id}`);
const { key } = await ask("Laptop", "POST /api/me/keys");
await ask("Cy", "DELETE /api/me");
await ask("Owner", `POST /api/admin/rooms/${room.code}/people/${seats.Dee.id}/ban`, { minutes: 60 });
const claim = (await ask("Phone", `POST /api/rooms/${room.code}/claims`, { id: seats.Bo.id })).id;
const { code } = await ask("Bo", "POST /api/me/link-code");

await server.stop();
rmSync(`${path}.db-lock`, { force: true });
writeFileSync(
  `${path}.json`,
  `${JSON.stringify({ madeAt, room: room.code, id, key, ghost, claim, code }, null, 2)}\n`,
);
console.log(`Made ${path}.db`);
