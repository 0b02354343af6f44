// Clubs of real rooms, on nodes that share a database.
import { beforeEach, expect, test } from "vitest";
import { findClub } from "../../../../server/features/club/routes.ts";
import { createCluster } from "../../../support/nodes.ts";
import { OPEN_FIELD, person } from "../../../support/pit.ts";

const SHORT = { ...OPEN_FIELD, roundMs: 1000 };

let cluster: Awaited<ReturnType<typeof createCluster>>;
let server: Awaited<ReturnType<typeof cluster.addNode>>;
let room: Awaited<ReturnType<typeof server.create>>;
let ann: ReturnType<typeof server.join>;
let bo: typeof ann;
beforeEach(async () => {
  cluster = await createCluster();
  server = await cluster.addNode("http://one");
  room = await server.create({ name: "Den", preset: "arena", settings: { ...SHORT, autoStart: false } });
  [ann, bo] = ["Ann", "Bo"].map((name) => server.join(room, person(name)));
});

const read = (node = server) => findClub(node, room.code);

async function win(winner) {
  ann.send({ type: "start" });
  await cluster.until(() => room.phase === "playing");
  room.match.game.snakes.find(({ id }) => id === winner.id).score = 100;
  await cluster.until(() => room.phase === "results");
}

test("lists people only, at once, under the standings' ids, from any node and after a restart", async () => {
  server.join(room, { name: "Program", bot: true });
  ann.send({ type: "configure", settings: { bots: 1 } });
  await win(bo);
  const club = await read();
  const { colour, pattern } = room.describe().players[1];
  expect(club).toMatchObject({
    name: "Den",
    people: [
      { id: bo.id, name: "Bo", colour, pattern, cups: 0, games: { arena: { played: 1, won: 1 } } },
      { id: ann.id, name: "Ann" },
    ],
    headToHead: [{ ids: [bo.id, ann.id], ahead: [1, 0] }],
    lastMatch: { id: room.describe().lastMatch.id, hasReplay: true },
    tonight: 1,
  });
  const other = await cluster.addNode("http://two");
  expect(await read(other)).toEqual(club);
  await server.stop();
  expect(await read(other)).toEqual(club);
  expect(other.registry.rooms).toEqual([]);
});

test("a person's id follows the standings when they move to another tab", async () => {
  await win(bo);
  const again = server.join(room, person("Bo"));
  bo.send({ type: "leave" });
  expect(again.id).not.toBe(bo.id);
  expect((await read()).people.map(({ id }) => id)).toEqual(room.describe().standings.map(({ id }) => id));
  await win(again);
  expect((await read()).people).toMatchObject([{ id: again.id, won: 2 }, { id: ann.id }]);
});

test("a cup counts once though the database's answers are lost, and the host then ends the season", async () => {
  ann.send({ type: "cup", games: [{ preset: "arena", settings: SHORT }] });
  ann.send({ type: "end-season" });
  expect(ann.last("error").code).toBe("not-allowed");
  await win(bo);
  server.fault = "loses answers";
  bo.send({ type: "end-season" });
  expect(bo.last("error").code).toBe("not-host");
  ann.send({ type: "end-season" });
  await cluster.pass(1500);
  server.fault = null;
  await cluster.until(() => !server.node.writer.pending.get(room.code).hasResults);

  expect(room.describe().standings).toEqual([]);
  expect(await read()).toMatchObject({
    counts: { matches: 1, cups: 1 },
    people: [{ id: bo.id, cups: 1 }, { cups: 0 }],
    season: { number: 2, table: [] },
    pastSeasons: [{ winners: [{ name: "Bo" }] }],
    evenings: [{ cups: [{ id: room.describe().cup.id, hasPage: true }] }],
  });
});

test("someone whom the host removes from the standings is not shown until they play again", async () => {
  await win(bo);
  bo.send({ type: "remove-standing", id: ann.id });
  ann.send({ type: "remove-standing", id: bo.id });
  const club = await read();
  expect(club.people).toMatchObject([{ name: "Ann" }]);
  expect(JSON.stringify(club)).not.toContain('"Bo"');
  await win(ann);
  expect((await read()).headToHead).toMatchObject([{ ahead: [1, 1] }]);
});
