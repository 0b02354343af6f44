import { expect, test } from "vitest";
import { clientOf } from "../../../../server/app/stored-features.ts";
import { NAME_LIMITS } from "../../../../server/features/moderation/rulings.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo, createSite, secretOf } from "../../../support/moderated.ts";
import { CODE, endedMatch, roomWrite } from "../../../support/records.ts";

const HIDDEN = "(name hidden)";
const namesIn = ({ players }) => players.map(({ name }) => name);

test("a barred name is hidden at once in a private room and its match, its bearer is told, and it can be undone", async () => {
  const { site, server, admin, room, ann, bo } = await annAndBo();
  await server.play(room, ann);
  const { id } = await admin("POST /names", { name: " b O", verdict: "barred" });
  expect(await bo.next("error")).toMatchObject({
    code: "name-hidden",
    message: expect.stringMatching(/barred/),
  });
  await ann.next("names-reviewed");
  const watcher = await server.join(room, "Bo 2", { role: "spectator" });
  expect(JSON.stringify([watcher.answer, await watcher.next("snapshot")])).not.toMatch(/"Bo( 2)?"/);
  expect((await server.ask("POST /api/barred-names", { names: ["Ann", "Bo", "Bob"] })).names).toEqual(["Bo"]);

  await admin(`DELETE /names/${id}`);
  expect(namesIn(await server.ask(`GET /api/rooms/${room.code}`))).toEqual(["Ann", "Bo"]);
  await site.during(watcher.next("snapshot", ({ snakes }) => snakes.some(({ name }) => name === "Bo")));
  expect((await admin(`DELETE /names/${id}`)).status).toBe(404);
});

onBothDatabases((newLocation) => {
  test("a name is allowed in another node's rooms and on its boards, but not what is added to it", async () => {
    const site = await createSite(await newLocation());
    await site.query("writeRooms", "a node", [roomWrite(CODE, { ended: [endedMatch("m", "Dick", 10)] })]);
    const [one, other] = [await site.serve(), await site.serve()];
    const room = await other.create({ name: "Dick’s pit", listed: true });
    for (const name of ["Dick", "Dick sucks"]) await other.join(room, name);
    const shown = async () => {
      const info = other.registry.find(room.code).describe();
      return [
        info.name,
        ...namesIn(info),
        (await other.ask("GET /api/scores?preset=classic")).scores[0].name,
      ];
    };
    expect(await shown()).toEqual([HIDDEN, HIDDEN, HIDDEN, HIDDEN]);
    await site.during(Promise.all([one, other].map(({ admin }) => admin("GET /rooms"))));
    const answer = await site.during(one.admin("POST /names", { name: "dick", verdict: "allowed" }));
    expect(answer.silentNodes).toBe(0);
    expect(await shown()).toEqual(["Dick’s pit", "Dick", HIDDEN, "Dick"]);
  });
});

test("a removed name leaves its player's record, is not kept, and stays hidden when a browser brings it back", async () => {
  const site = await createSite();
  const { ask, admin, create, join } = await site.serve();
  const headers = { "snakepit-secret": secretOf("Rudeword") };
  await ask("PATCH /api/me", { name: "Rudeword" }, headers);
  // As `snakepit remove` does it, with no word to the server.
  await clientOf(site.database).query("removeName", "Rudeword");
  expect((await ask("POST /api/barred-names", { names: ["Rudeword 2"] })).names).toEqual(["Rudeword 2"]);
  expect((await ask("GET /api/me", undefined, headers)).name).toBe("Removed");
  expect((await admin("GET /names")).rulings).toMatchObject([{ name: "", verdict: "barred" }]);
  const { answer } = await join(await create({ name: "Rudeword’s pit" }), "Rudeword");
  expect(JSON.stringify(answer)).not.toMatch(/rude/i);
});

test("rulings are bounded, and one without a name is refused", async () => {
  const { database, serve } = await createSite();
  const rows = Array.from({ length: NAME_LIMITS.rulings }, (_, n) => {
    return { id: `${n}`, name: `${n}`, verdict: "allowed", stems: "", at: n };
  });
  await database.write((trx) => trx.insertInto("name_rulings").values(rows).execute());
  const { admin } = await serve();
  expect((await admin("POST /names", { name: "Ann", verdict: "barred" })).error.message).toMatch(/Undo one/);
  expect((await admin("POST /names", { name: "\u200b", verdict: "barred" })).error.message).toMatch(
    /visible/,
  );
});
