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
import { fixturesOf } from "../../shared/features/workshop/tournament/knock-out.ts";
import { playGame } from "../../shared/features/workshop/tournament/play.ts";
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

// Ann hosts Bo, Cy and Dee, and mutes Bo.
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
const host = (message: object) => seats.Ann.client.send(message);
const open = server.registry.find(room.code);
host({ type: "mute", ids: [seats.Bo.id], on: true });

async function until(done: () => unknown): Promise<void> {
  while (!done()) await setTimeout(50);
}

async function letWin(name: string): Promise<void> {
  await until(() => open.phase === "playing");
  const { game } = open.match;
  const before = open.describe().lastMatch?.id;
  game.snakes.find(({ id }) => id === seats[name].id).score = 100;
  game.elapsedMs = game.settings.roundMs;
  await until(() => open.describe().lastMatch?.saved && open.describe().lastMatch.id !== before);
}

// She shelves their game. Bo wins a cup of it and so the first season, and she wins a match of the second.
host({ type: "shelve", name: "Open field" });
host({ type: "cup", games: [{ shelved: "Open field" }] });
await letWin("Bo");
await until(() => open.describe().cup.stage === "ceremony");
host({ type: "cup-control", action: "end" });
host({ type: "end-season" });
await until(() => open.describe().standings.length === 0);
host({ type: "start" });
await letWin("Ann");

// She draws a map, and writes a program that has an earlier version.
await ask("Ann", "POST /api/me/maps", { name: "Pillar", map: `${"........\n".repeat(7)}...##...` });
const source = 'function move(game) { return "up"; }';
const written = { at: Date.now(), language: "javascript" };
for (const item of [
  { ...written, kind: "program", id: "climber", name: "Climber", source, isRemoved: false },
  { ...written, kind: "version", id: "v1", program: "climber", number: 1, name: "First try", source: "//" },
]) {
  const change = { id: item.id, item, history: [["a-visit", 1]] };
  await ask("Ann", "POST /api/me/workshop", { player: (await ask("Ann", "GET /api/me")).id, change });
}

// It wins a teacher's tournament, against one of Bo's that fails.
const terms = { name: "Year 9", preset: "duel", isClassroom: false };
const tournament = (await ask("Teacher", "POST /api/tournaments", terms)).code;
const route = `/api/tournaments/${tournament}`;
const SILENT = { move: null, fault: null, printed: "", marks: [] };
const answering = (answer: object) => ({
  start: async () => SILENT,
  move: async () => ({ ...SILENT, ...answer }),
});
const sides = [
  { name: "Ann", source, runner: answering({ move: "up" }) },
  {
    name: "Bo",
    source: 'function move() { return "UP"; }',
    runner: answering({ fault: { kind: "bad-answer", answer: '"UP"' } }),
  },
];
for (const { name, source } of sides)
  await ask(name, `PUT ${route}/entry`, { name, language: "javascript", source });
let draw = await ask("Teacher", `PUT ${route}/phase`, { phase: "playing" });
while (draw.phase === "playing") {
  const game = fixturesOf(draw).find(({ outcome }) => !outcome);
  const { report } = await playGame(
    "duel",
    game,
    game.sides.map((entry) => sides[entry - 1]),
  );
  draw = await ask("Teacher", `POST ${route}/games`, { games: [report] });
}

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
  `${JSON.stringify({ madeAt, room: room.code, id, key, ghost, claim, code, tournament }, null, 2)}\n`,
);
console.log(`Made ${path}.db`);
