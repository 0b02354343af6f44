import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { comesFrom } from "../../../../server/lib/names.ts";
import { CLOSE_CODES } from "../../../../shared/protocol/constants.ts";
import { Playback } from "../../../../shared/replay/playback.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { CHARACTERS } from "../../../../shared/rules/setting-values.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { createSite } from "../../../support/moderated.ts";
import { CODE, endedMatch, roomWrite } from "../../../support/records.ts";

test.each([
  ["RUDE word", "Rudeword", true],
  ["Rudeword 12", "Rudeword", true],
  ["Rudeword 2's pit", "Rudeword", true],
  ["Averyveryrudew 2", "Averyveryrudewrd", true],
  ["Rudeword's pit", "Rudeword’s pit", true],
  ["Averyveryrudewordindeed’s pit", "Averyveryrudewor", true],
  ["Averyveryrudewordindeedandmore’s", "Averyveryrudewor", true],
  ["Averyveryrudewo rd’s pit", "Averyveryrudewo", true],
  ["Averyveryrudewor", "Averyveryrudewordindeed", true],
  ["Rudewordsmith", "Rudeword", false],
  ["Rudeword", "Rudeword 2", false],
  ["Anna’s pit", "Ann", false],
])("%s comes from %s: %s", (name, original, expected) => {
  expect(comesFrom(name, original)).toBe(expected);
});

test("a name that is also a computer snake's leaves the host's choice of them alone", async () => {
  const server = await (await createSite()).serve();
  const characters = [{ name: CHARACTERS[0], level: null }];
  const room = await server.create({ settings: { characters } });
  await server.admin("POST /removals", { name: CHARACTERS[0] });
  const host = await server.join(room, "Ann");
  host.send({ type: "configure", preset: "duel", keepLineUp: true });
  const changed = await host.next("room", ({ room }) => room.preset === "duel");
  expect(changed.room.settings.characters).toEqual(characters);
});

const WAYS = {
  "the admin": (_, server) => server.admin("POST /removals", { name: "Rudeword" }),
  "the command": async (site, server) => {
    await clientOf(site.database).query("removeName", "Rudeword");
    await site.until(() => server.registry.rooms.length === 0);
  },
};

onBothDatabases((newLocation) => {
  test.each(Object.keys(WAYS))("%s removes a name and all that were made from it", async (way) => {
    const site = await createSite(await newLocation());
    const ended = [endedMatch("m1", "Rudeword", 30), endedMatch("m2", "Rudeword 2", 20)];
    await site.query("writeRooms", "a node", [roomWrite(CODE, { ended })]);
    const server = await site.serve();
    const room = await server.create({ name: "Rudeword’s pit", listed: true });
    const other = await server.create({ name: "Rudeword's pit", listed: true });
    const ann = await server.join(room, "Ann");
    const rude = await server.join(room, "Rudeword");
    const leaver = await server.join(room, "Rudeword", { secret: "another browser's secret" });
    const { match } = await server.play(room, ann);
    ann.send({ type: "kick", id: leaver.id });
    await leaver.closed;
    // By then the stored log reaches past the stored state.
    await site.until(() => match.game.elapsedMs >= 2500);

    await WAYS[way](site, server);
    expect(await rude.closed).toBe(CLOSE_CODES.roomMoved);
    await server.ask(`GET /api/rooms/${other.code}`);
    const annAgain = await server.join(room, "Ann", { token: ann.answer.token });
    await server.join(room, "Rudeword", { token: rude.answer.token });
    const resumed = server.registry.find(room.code).match;
    expect(resumed.id).toBe(match.id);
    expect(resumed.game.elapsedMs).toBeGreaterThan(1000);
    await site.until(() => resumed.game.elapsedMs >= 3000);
    annAgain.send({ type: "stop" });
    await annAgain.next("room", ({ room }) => room.lastMatch);

    const list = await server.ask("GET /api/rooms");
    expect(list.rooms.map(({ name }) => name)).toEqual(["Removed", "Removed"]);
    const board = await server.ask("GET /api/scores?preset=classic");
    expect(board.scores.map(({ name }) => name)).toEqual(["Removed", "Removed"]);
    const past = await Promise.all(
      [CODE, room.code].map((code) => server.ask(`GET /api/rooms/${code}/matches`)),
    );
    expect(JSON.stringify([list, past])).not.toMatch(/rude/i);
    const replayOf = async (id) =>
      Buffer.from(await (await fetch(`${server.base}/api/matches/${id}/replay`)).arrayBuffer());
    for (const id of ["m1", "m2", match.id]) {
      const text = (await replayOf(id)).toString();
      expect(text).toContain("Removed");
      expect(text).not.toMatch(/rude/i);
    }
    const playback = new Playback(readReplay(await replayOf(match.id)));
    playback.survey();
    expect(playback.results()).toEqual(
      expect.arrayContaining(past[1].matches[0].results.map((row) => expect.objectContaining(row))),
    );
  });

  test("the admin takes one match's score off the boards, by its replay's link", async () => {
    const site = await createSite(await newLocation());
    const ended = [endedMatch("m1", "Cheat", 30), endedMatch("m2", "Ann", 20)];
    await site.query("writeRooms", "a node", [roomWrite(CODE, { ended })]);
    const { admin, ask, base } = await site.serve();
    expect((await admin("POST /removals", { match: `${base}/replay/m1?t=3` })).changed).toEqual({
      scores: 3,
    });
    expect((await ask("GET /api/scores?preset=classic")).scores).toMatchObject([{ name: "Ann" }]);
  });
});
