import Libsql from "libsql";
import { expect, test } from "vitest";
import { SECRET_HEADER } from "../../../shared/protocol/records.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { until } from "../../support/commands.ts";
import { newSqliteFile } from "../../support/databases.ts";
import { openSocket, postRoom, serveThisFile, serveThisTest } from "../../support/sockets.ts";

const base = await serveThisFile();
const get = async (path, headers = {}, site = base) => {
  const response = await fetch(site + path, { headers });
  return { ...(await response.json()), status: response.status };
};

/** Runs into the wall of `classic` with enough points to rank, and returns once the results are up. */
async function crash({ base: site, registry }, fields) {
  const room = await postRoom(site, { preset: "classic", settings: { tickMs: 50 } });
  const client = await openSocket(site, room);
  await client.join(fields);
  client.send({ type: "start" });
  await client.next("snapshot", ({ phase }) => phase === "playing");
  registry.find(room.code).match.game.snakes[0].score = 30;
  client.send({ type: "turn", direction: "up" });
  const { snakes } = await client.next("snapshot", ({ phase }) => phase === "results");
  return { client, code: room.code, score: snakes[0].score };
}

test("a match that has just ended is listed, has its replay, and is on its board", async () => {
  const secret = "a secret that only Ann has";
  const server = await serveThisTest({ database: ":memory:" });
  const ask = (path, headers = {}) => get(path, headers, server.base);
  const { client, code, score } = await crash(server, { name: "Ann", secret });
  const { matches } = await ask(`/api/rooms/${code.toLowerCase()}/matches`);
  expect(matches).toMatchObject([{ finished: true, results: [{ name: "Ann", score }] }]);
  const [{ id }] = matches;
  expect((await client.next("room", ({ room }) => room.lastMatch?.saved)).room.lastMatch.id).toBe(id);

  const replay = await fetch(`${server.base}/api/matches/${id}/replay`);
  expect(readReplay(new Uint8Array(await replay.arrayBuffer())).settings.tickMs).toBe(50);

  const entry = { name: "Ann", score, matchId: id, rank: 1 };
  const board = "/api/scores?preset=classic&tickMs=50";
  expect(await ask(`${board}&period=week`, { [SECRET_HEADER]: secret })).toMatchObject({
    scores: [entry],
    own: [entry],
  });
  expect(await ask(board)).toMatchObject({ scores: [entry], own: [] });
  for (const other of ["/api/scores?preset=classic", `${board}&company=together`])
    expect((await ask(other)).scores).toEqual([]);
});

test.each([
  ["/api/scores", 400, /preset/],
  ["/api/scores?preset=chess", 400, /preset/],
  ["/api/scores?preset=arena&tickMs=fast", 400, /tickMs/],
  ["/api/scores?preset=arena&period=century", 400, /period/],
  ["/api/rooms/000000/matches", 404, /no room/],
  ["/api/matches/0123/replay", 404, /no match/],
  ["/api/matches/%00'/replay", 404, /no match/],
])("%s is a %i that names the cause", async (path, status, cause) => {
  expect(await get(path)).toMatchObject({ status, error: { message: expect.stringMatching(cause) } });
});

test("with the database locked, a game is made and played, readiness says so, and the result follows", async () => {
  const database = newSqliteFile();
  const server = await serveThisTest({ database, logLevel: "silent" });
  const other = new Libsql(database, { timeout: 5000 });
  other.exec("begin immediate");
  const { client, code } = await crash(server, {});
  await until(async () => (await get("/readyz", {}, server.base)).status === 503);
  expect((await get("/readyz", {}, server.base)).error.message).toMatch(/database is failing/);
  expect((await get(`/api/rooms/${code}`, {}, server.base)).lastMatch.saved).toBe(false);
  expect(await (await fetch(`${server.base}/metrics`)).text()).toMatch(/^snakepit_store_queue [1-9]/m);

  other.exec("rollback");
  other.close();
  await client.next("room", ({ room }) => room.lastMatch?.saved);
  await until(async () => (await get("/readyz", {}, server.base)).status === 200);
});
