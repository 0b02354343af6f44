// Stars in a real database: earned once, joined, copied and cleared away.

import { sql } from "kysely";
import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { KEPT_PLAYERS } from "../../../../server/features/ladder/queries.ts";
import { withStage } from "../../../../server/features/ladder/stage-room.ts";
import { hashSecret } from "../../../../server/lib/secrets.ts";
import { copyDatabase } from "../../../../server/store/copy.ts";
import { DEFAULT_RETENTION, STORE_LIMITS } from "../../../../server/store/limits.ts";
import { migrate } from "../../../../server/store/migrate.ts";
import { connect } from "../../../../server/store/open.ts";
import { endedMatch as storedMatch } from "../../../../server/store/room-write.ts";
import { findStage } from "../../../../shared/features/ladder/stages.ts";
import { SECRET_HEADER } from "../../../../shared/protocol/records.ts";
import { newSqliteFile, onBothDatabases, openForTest } from "../../../support/databases.ts";
import { MODELLED_PLAYERS } from "../../../support/modelled-players.ts";
import { createCluster } from "../../../support/nodes.ts";
import { person } from "../../../support/pit.ts";
import { boardQuery, CODE, DAY, endedMatch, NOON, roomWrite } from "../../../support/records.ts";
import { postRoom, serveThisTest } from "../../../support/sockets.ts";
import { attemptStage } from "../../../support/stages.ts";

const play = (stage, model) => storedMatch(CODE, attemptStage(findStage(stage), model, 1).result, NOON);
const CAREFUL = { ...MODELLED_PLAYERS.good, lapses: 0 };
const WIN = play("fruit", CAREFUL);
const LOSS = play("fruit", { ...CAREFUL, lapses: 1 });
const OTHER_WIN = play("edges", CAREFUL);

let matches = 0;
const by = (player, match) => ({ ...match, id: `m${matches++}`, people: [{ id: "p1", player }] });

async function openStore(location) {
  const database = await openForTest(location);
  const { query } = clientOf(database);
  await query("renew", { id: "a", url: null, players: 0 });
  return {
    database,
    query,
    store: (...ended) => query("writeRooms", "a", [roomWrite(CODE, { ended })]),
    progressOf: (player, now = NOON) => query("readProgress", player, now),
  };
}

onBothDatabases((newLocation) => {
  test("stars are stored with their match, once however often it is written, and a loss takes none away", async () => {
    const { store, progressOf } = await openStore(await newLocation());
    const win = by("Ann", WIN);
    await store(by("Ann", LOSS), win);
    await store(win);
    expect((await progressOf("Ann")).lastAttempt).toMatchObject({
      matchId: win.id,
      newStars: [true, true, true],
    });
    await store(by("Ann", LOSS), by("Bo", LOSS));
    expect(await progressOf("Ann")).toMatchObject({ stars: 3, stages: { fruit: { attempts: 3 } } });
    expect(await progressOf("Bo")).toMatchObject({ stars: 0, stages: { fruit: { attempts: 1 } } });
  });

  test("a stopped match, another game and a damaged log are no attempts", async () => {
    const { store, progressOf, query } = await openStore(await newLocation());
    const spoilt = [{ finished: false }, { challenge: null }, { seed: WIN.seed + 1 }];
    await store(...spoilt.map((change) => by("Ann", { ...WIN, ...change })));
    expect((await progressOf("Ann")).stages).toEqual({});
    expect(await query("listMatches", CODE)).toHaveLength(spoilt.length);
  });

  test("a join keeps the stars and attempts of both, and leaves each board with the better score, once", async () => {
    const { store, progressOf, query } = await openStore(await newLocation());
    await store(by("phone", WIN), by("laptop", OTHER_WIN), by("laptop", LOSS));
    await store(endedMatch("s1", "phone", 30), endedMatch("s2", "laptop", 20));
    const { stars } = await progressOf("laptop");
    await query("joinPlayers", "phone", "laptop", NOON);
    const joined = await progressOf("laptop");
    expect(joined).toMatchObject({ stars: stars + 3, stages: { fruit: { attempts: 2 } } });
    const board = await query("readScores", boardQuery({ player: "laptop" }));
    expect(board.scores).toMatchObject([{ score: 30 }]);
    expect(board.own).toMatchObject([{ score: 30 }]);

    await query("joinPlayers", "phone", "laptop", NOON);
    expect(await progressOf("laptop")).toEqual(joined);
  });

  test("progress is copied with the database, and goes when it is erased or unused for too long", async () => {
    const { store, progressOf, query, database } = await openStore(await newLocation());
    await store(by("Ann", WIN), by("Bo", WIN), by("Cy", WIN));
    const copy = await openForTest(newSqliteFile());
    await copyDatabase(database, copy);
    expect(await clientOf(copy).query("readProgress", "Ann", NOON)).toEqual(await progressOf("Ann"));

    await query("eraseProgress", "Cy");
    expect((await progressOf("Cy")).stars).toBe(0);
    await progressOf("Ann", NOON + 2 * DAY);
    await query("prune", DEFAULT_RETENTION, NOON + (DEFAULT_RETENTION.keepRoomDays + 1) * DAY);
    expect((await progressOf("Ann")).stars).toBe(3);
    expect((await progressOf("Bo")).stars).toBe(0);
  });

  test("of too many players, those with the fewest stars go", async () => {
    const { store, progressOf, query, database } = await openStore(await newLocation());
    await store(by("Ann", WIN), by("Bo", LOSS));
    await sql`
      with recursive numbers (n) as (select 2 union all select n + 1 from numbers where n < ${KEPT_PLAYERS})
      insert into progress (player, stars, used_at, record)
      select 'player ' || n, 1, ${sql.lit(NOON + DAY)}, '{}' from numbers`.execute(database.db);
    await query("prune", DEFAULT_RETENTION, NOON + DAY);
    expect((await progressOf("Ann")).stars).toBe(3);
    expect((await progressOf("Bo")).stages).toEqual({});
  });

  test("every earlier schema is migrated to one that keeps stars", async () => {
    for (let version = 1; ; version++) {
      const location = await newLocation();
      const old = await connect(location, "command");
      await migrate(old, version);
      const read = old.db.selectFrom("progress").selectAll().execute();
      const hasProgress = await read.then(Array.isArray, () => false);
      await old.close();
      if (hasProgress) break;
      const { store, progressOf } = await openStore(location);
      await store(by("Ann", WIN));
      expect((await progressOf("Ann")).stars, `from schema ${version}`).toBe(3);
    }
  });
});

test.each([
  ["a person's attempt counts once", {}, 1],
  ["a program's attempt does not count", { bot: true }, undefined],
])("if a node dies in the middle of a stage, %s", async (_, fields, attempts) => {
  const cluster = await createCluster();
  const [node, other] = [await cluster.addNode("ws://a"), await cluster.addNode("ws://b")];
  const { code } = await node.directory.create(withStage({ stage: "walls" }), null);
  const room = await node.directory.reach(code);
  const { token } = node.join(room, { ...person("Ann"), ...fields });
  await cluster.pass(3000);
  node.freeze();
  await cluster.pass(STORE_LIMITS.leaseMs + 1000);

  const moved = await other.directory.reach(code);
  other.join(moved, { token });
  await cluster.until(() => moved.describe().lastMatch?.saved);
  const { stages } = await other.node.store.query(
    "readProgress",
    hashSecret(person("Ann").secret),
    Date.now(),
  );
  expect(stages.walls?.attempts).toBe(attempts);
});

test("the routes name what is wrong with a request", async () => {
  const { base } = await serveThisTest({ database: ":memory:" });
  const faultOf = async (path, init) => (await (await fetch(`${base}/api/${path}`, init)).json()).error;
  const headers = { [SECRET_HEADER]: person("Ann").secret, "content-type": "application/json" };
  const carry = { method: "POST", headers, body: '{"to":"short"}' };
  expect((await faultOf("progress")).message).toMatch(/^snakepit-secret: /);
  expect((await faultOf("progress/carry", carry)).message).toMatch(/^to: /);
  expect((await faultOf("rooms/CFHK12/preview")).code).toBe("room-not-found");
  expect(await postRoom(base, { stage: "attic" })).toMatchObject({
    status: 400,
    error: { code: "bad-request" },
  });
});
