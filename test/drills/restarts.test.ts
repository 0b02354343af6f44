// One server on SQLite, stopped and killed in the middle of play.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Playback } from "../../shared/replay/playback.ts";
import { readReplay } from "../../shared/replay/read-file.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { until } from "../support/commands.ts";
import { newSqliteFile, openForTest } from "../support/databases.ts";
import { FULL_DRILL, follow, getJson, hostProcess, PATIENT_FLAGS } from "../support/hosted.ts";
import { freePort } from "../support/ports.ts";
import { postRoom } from "../support/sockets.ts";

const KILLS = FULL_DRILL ? 50 : 3;
const SHORT_ROUNDS_MS = [1000, 1100, 1300, 1500, 1700, 1900];

test(`a stop and ${KILLS} kills lose no saved match, and count none twice`, {
  timeout: 900_000,
}, async () => {
  const file = newSqliteFile();
  const server = await hostProcess(await freePort(), "--database", file, ...PATIENT_FLAGS).start();
  const newLink = async (settings) => server.base + (await postRoom(server.base, { settings })).url;
  const endless = await newLink({ roundMs: null });
  const pair = [await follow(endless, "Ann"), await follow(endless, "Bo")];
  const sprinters = await Promise.all(
    SHORT_ROUNDS_MS.map(async (roundMs) => follow(await newLink({ roundMs }), "Cy", { rematch: true })),
  );
  const [ann] = pair;
  await until(() => sprinters.every(({ savedMatches }) => savedMatches.size > 0));

  const { code } = ann.session.room;
  const lastMatch = async () => (await getJson(`${server.base}/api/rooms/${code}/matches`)).matches[0];
  const bothPlay = () => pair.every(({ isPlaying }) => isPlaying());

  async function expectReplays({ id }) {
    const replay = await (await fetch(`${server.base}/api/matches/${id}/replay`)).arrayBuffer();
    const playback = new Playback(readReplay(new Uint8Array(replay)));
    playback.survey();
    expect(playback.hashesChecked).toBeGreaterThan(0);
  }

  const random = createRandom(7);
  const backInMs = [];
  for (const [index, signal] of ["SIGTERM", ...Array(KILLS).fill("SIGKILL")].entries()) {
    // A match is resumed after one kill only. So each kill gets a new one, once the last has replayed hash for hash.
    if (index > 1) {
      const saved = ann.savedMatches.size;
      ann.session.send({ type: "stop" });
      await until(() => ann.savedMatches.size > saved);
      await expectReplays(await lastMatch());
      ann.session.send({ type: "start" });
      await until(bothPlay);
    }
    await sleep(nextBelow(random, 2000));
    const [endedAt, returns] = [performance.now(), ann.lostMs.length];
    expect(await server.end(signal)).toBe(signal === "SIGTERM" ? 0 : null);
    await server.start();
    await until(() => ann.lostMs.length > returns && bothPlay());
    backInMs.push(performance.now() - endedAt);
  }
  for (const { playerIds } of pair) expect(playerIds.size).toBe(1);
  const [lostToStop, ...lostToKills] = ann.lostMs;
  expect(lostToStop).toBe(0);

  // A second kill in one match is its end.
  await server.end("SIGKILL");
  await server.start();
  await until(() => ann.last.phase === "lobby");
  const givenUp = await lastMatch();
  expect([givenUp.finished, ann.savedMatches.has(givenUp.id)]).toEqual([false, false]);
  await expectReplays(givenUp);

  await server.end("SIGKILL");
  const { db } = await openForTest(file);
  let saved = 0;
  for (const { session, savedMatches } of sprinters) {
    const { code } = session.room;
    const matches = await db
      .selectFrom("matches")
      .select(["id", "finished"])
      .where("code", "=", code)
      .execute();
    const { state } = await db
      .selectFrom("rooms")
      .select("state")
      .where("code", "=", code)
      .executeTakeFirst();
    expect(matches.map((match) => match.id)).toEqual(expect.arrayContaining([...savedMatches]));
    const { length: finished } = matches.filter((match) => match.finished);
    expect(JSON.parse(state).info.standings.find(({ bot }) => !bot).matches).toBe(finished);
    saved += savedMatches.size;
  }

  if (!FULL_DRILL) return;
  const worst = { lostMs: Math.max(...lostToKills), backInMs: Math.round(Math.max(...backInMs)) };
  console.log(`${KILLS} kills, ${saved} matches shown as saved; at worst`, worst);
  expect(worst.lostMs).toBeLessThanOrEqual(2000);
  expect(worst.backInMs).toBeLessThan(10_000);
});

test("a second server on the same file runs rooms of its own, and never the first's", async () => {
  const flags = ["--database", newSqliteFile()];
  const first = await hostProcess(await freePort(), ...flags).start();
  const room = await postRoom(first.base);
  const ann = await follow(first.base + room.url, "Ann");
  const second = await hostProcess(await freePort(), ...flags).start();
  expect(await getJson(`${second.base}/api/rooms/${room.code}`)).toMatchObject({
    error: { message: expect.stringMatching(/another server/) },
  });
  expect((await postRoom(second.base)).status).toBe(201);
  await second.end("SIGKILL");
  await until(ann.isPlaying);
  expect(ann.lostMs).toEqual([]);
});
