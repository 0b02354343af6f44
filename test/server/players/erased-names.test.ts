import { expect, test } from "vitest";
import { hashSecret } from "../../../server/lib/secrets.ts";
import { renameSnake, snakesIn } from "../../../shared/replay/cast.ts";
import { writeLog } from "../../../shared/replay/log.ts";
import { Playback } from "../../../shared/replay/playback.ts";
import { readReplay } from "../../../shared/replay/read-file.ts";
import { copyOfSchema, onBothDatabases } from "../../support/databases.ts";
import { createSite, secretOf } from "../../support/moderated.ts";
import { createCluster } from "../../support/nodes.ts";
import { OPEN_FIELD, person } from "../../support/pit.ts";

const keyOf = (name) => hashSecret(person(name).secret);
const namesInLog = (log) => snakesIn(log).map(({ name }) => name);

/** The names in a replay, which must still play as it was recorded. */
function namesIn(file) {
  const replay = readReplay(file);
  new Playback(replay).survey();
  return namesInLog(replay.log).sort();
}

async function playing(...names) {
  const cluster = await createCluster();
  const node = await cluster.addNode();
  const setup = { name: "Ann’s pit", settings: { ...OPEN_FIELD, autoStart: false, roundMs: 2000 } };
  const { code } = await node.directory.create(setup, null, { player: keyOf("Ann"), device: keyOf("Ann") });
  const room = node.registry.find(code);
  const peers = names.map((name) => node.join(room, person(name)));
  peers[0].send({ type: "start" });
  await cluster.until(() => room.phase === "playing");
  return {
    cluster,
    node,
    room,
    peers,
    erase: (name) => node.players.change(() => cluster.query("erasePlayer", keyOf(name), false, Date.now())),
    /** The names in the last match's results and replay, once upkeep has had its turn. */
    async lastNames() {
      await cluster.until(() => room.describe().lastMatch?.saved);
      await cluster.query("finishRemovals");
      const [{ id, results }] = await node.matches(code);
      return [results.map(({ name }) => name).sort(), namesIn(await node.replay(id))];
    },
  };
}

test("a namesake who took the same slot in the same match keeps the name", async () => {
  const { node, room, peers, erase, cluster } = await playing("Ann", "Bo");
  room.match.game.snakes.find(({ id }) => id === peers[1].id).score = 30;
  peers[1].send({ type: "leave" });
  await cluster.pass(300);
  node.join(room, { ...person("Another"), name: "Bo" });
  await cluster.until(() => room.describe().lastMatch?.saved);
  await erase("Bo");
  await cluster.query("finishErasures");
  const [{ results }] = await node.matches(room.code);
  expect(results.find(({ name }) => name === "Removed")).toMatchObject({ left: true, score: 30 });
  expect(results.find(({ name }) => name === "Bo")).toMatchObject({ left: false });
  const { bytes } = await cluster.database.db.selectFrom("replays").selectAll().executeTakeFirst();
  expect(namesInLog(readReplay(new Uint8Array(bytes)).log)).toEqual(["Ann", "Removed", "Bo"]);
});

test("a name goes from a replay in which its player had no result, or was erased in mid-match", async () => {
  const { peers, erase, lastNames, cluster } = await playing("Ann", "Bo", "Cy");
  peers[1].send({ type: "leave" });
  await cluster.pass(300);
  await erase("Bo");
  await erase("Cy");
  expect(await lastNames()).toEqual([["Ann"], ["Ann", "Removed", "Removed"]]);
});

test("the names of all who were joined to the player go too", async () => {
  const { node, erase, lastNames } = await playing("Ann", "Bo", "Bobby");
  expect((await lastNames())[0]).toEqual(["Ann", "Bo", "Bobby"]);
  await node.players.join(keyOf("Bobby"), keyOf("Bo"));
  await erase("Bo");
  expect(await lastNames()).toEqual(Array(2).fill(["Ann", "Removed", "Removed"]));
});

test("a snake is found by its id, whichever slots are taken by snakes with no seat", () => {
  const join = (id) => ({ type: "join", entrant: { id, bot: false, team: null } });
  const look = { colour: "red", pattern: "plain", bot: false, standIn: false };
  const badge = (slot, name) => ({ type: "badge", slot, badge: { ...look, name } });
  const step = { type: "step" };
  const log = (first, second) =>
    writeLog([
      join("p1"),
      badge(1, "Ann"),
      step,
      join("p9"),
      join("p10"),
      badge(7, "Cy"),
      badge(4, first),
      step,
      badge(4, second),
    ]);
  expect(renameSnake(log("Bo", "Bobby"), "p9", "Removed")).toEqual(log("Removed", "Removed"));
});

onBothDatabases((newLocation) => {
  test("by the time that erasing answers, the name has left a cup, its room's name and its matches", async () => {
    const site = await createSite(await newLocation());
    const server = await site.serve();
    const room = await server.create({ name: "Ann’s pit" });
    const ann = await server.join(room, "Ann", { hostToken: room.hostToken });
    await server.join(room, "Bo");
    ann.send({ type: "cup", games: [{ preset: "arena", settings: { ...OPEN_FIELD, roundMs: 1000 } }] });
    const open = server.registry.find(room.code);
    await site.until(() => open.phase === "playing");
    open.match.game.snakes[0].score = 50;
    await site.until(() => open.describe().lastMatch?.saved);
    const { cup, lastMatch } = open.describe();
    await server.ask("DELETE /api/me", undefined, { "snakepit-secret": secretOf("Ann") });

    const record = await server.ask(`GET /api/cups/${cup.id}`);
    expect(record.table.map(({ name }) => name)).toEqual(["Removed", "Bo"]);
    const { matches } = await server.ask(`GET /api/rooms/${room.code}/matches`);
    expect(matches[0].results.map(({ name }) => name)).toEqual(["Removed", "Bo"]);
    expect(JSON.stringify([record, matches])).not.toContain("Ann");
    const { log } = readReplay(await site.query("readReplayFile", lastMatch.id));
    expect(namesInLog(log)).toEqual(["Removed", "Bo"]);
  });
});

test.each(["before", "after"])(
  "a release's matches and cups lose a name that is erased %s they are adopted",
  async (when) => {
    const { query } = await createCluster(copyOfSchema(5));
    if (when === "after") await query("adoptOlderRooms");
    await query("erasePlayer", keyOf("Ann"), false, Date.now());
    await query("adoptOlderRooms");
    await query("finishRemovals");
    const matches = await query("listMatches", "6F7MXM");
    const names = matches.map(({ results }) => results.map(({ name }) => name));
    expect(names.sort()).toEqual([
      ["Bo", "Removed"],
      ["Removed", "Bo"],
    ]);
    for (const { id } of matches)
      expect(namesIn(await query("readReplayFile", id))).toEqual(["Bo", "Removed"]);
    const { table } = await query("readCup", "11aacfd1db8b651eee32");
    expect(table.map(({ name }) => name)).toEqual(["Removed", "Bo"]);
  },
);
