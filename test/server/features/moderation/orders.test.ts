import { expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../../server/features/moderation/options.ts";
import { CLOSE_CODES } from "../../../../shared/protocol/constants.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo } from "../../../support/moderated.ts";

/** Ann and Bo are on one node, and the admin asks another. */
async function twoNodes(location) {
  const pit = await annAndBo(location, { nodeUrl: "http://127.0.0.1/node/1" });
  const near = await pit.site.serve({ nodeUrl: "http://127.0.0.1/node/2" });
  return { ...pit, near, admin: (route, body = undefined) => pit.site.during(near.admin(route, body)) };
}

onBothDatabases((newLocation) => {
  test("the admin lists, watches, announces, removes and closes on another node", async () => {
    const { site, server: far, near, admin, room, ann, bo } = await twoNodes(await newLocation());
    const own = await near.create();
    const { rooms, silentNodes } = await admin("GET /rooms");
    expect(rooms.map(({ code }) => code).sort()).toEqual([room.code, own.code].sort());
    expect(silentNodes).toBe(0);

    ann.send({ type: "configure", locked: true });
    await ann.next("room", ({ room }) => room.locked);
    const { token } = await admin(`POST /rooms/${room.code}/pass`);
    expect((await far.knock(room, "Admin", { token, role: "spectator" })).answer.type).toBe("welcome");

    await admin("POST /announcements", { minutes: 5, text: "Soon" });
    expect((await ann.next("announcement")).text).toBe("Soon");

    await admin(`DELETE /rooms/${room.code}/people/${bo.id}`);
    expect(await bo.closed).toBe(CLOSE_CODES.kicked);

    expect((await admin(`DELETE /rooms/${room.code}`)).status).toBe(200);
    expect(await ann.closed).toBe(CLOSE_CODES.roomNotFound);
    for (const { ask } of [near, far]) expect((await ask(`GET /api/rooms/${room.code}`)).status).toBe(404);
    for (const table of ["orders", "answers"])
      expect(await site.database.db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  test("a ban, its lifting, a report and a name's removal hold on every node", async () => {
    const { site, server: far, near, admin, room, ann, bo } = await twoNodes(await newLocation());
    const own = await near.create();
    ann.send({ type: "report", id: bo.id });
    await ann.next("reported");
    expect((await admin("GET /reports")).reports).toMatchObject([{ about: { name: "Bo" } }]);

    const ban = await admin(`POST /rooms/${room.code}/people/${bo.id}/ban`, {
      minutes: 5,
      wholeAddress: true,
    });
    expect((await bo.next("error")).code).toBe("banned");
    expect((await near.knock(own, "Cy", { address: "192.0.2.2" })).answer.code).toBe("banned");
    await admin(`DELETE /bans/${ban.id}`);
    expect((await far.knock(room, "Bo")).answer.type).toBe("welcome");

    await admin("POST /removals", { name: "The den" });
    expect(await site.during(ann.closed)).toBe(CLOSE_CODES.roomMoved);
    expect((await far.ask(`GET /api/rooms/${room.code}`)).name).toBe("Removed");
  });

  test("a node that does not answer is counted, and the others' rooms are listed", async () => {
    const { site, admin, room } = await twoNodes(await newLocation());
    await site.query("renew", { id: "frozen", url: null, players: 0 });
    expect(await admin("GET /rooms")).toMatchObject({ rooms: [{ code: room.code }], silentNodes: 1 });
  });
});

test("a node that has missed a ban's order catches up by itself", async () => {
  const { site, server, room } = await annAndBo();
  const player = server.registry.find(room.code).members.all[1].identity;
  await site.query("addBan", {
    id: "1",
    name: "Bo",
    player,
    address: null,
    expires_at: Date.now() + 600_000,
  });
  site.clock.suspend(MODERATION_LIMITS.reloadBansMs);
  await site.during(Promise.resolve());
  expect((await server.knock(room, "Bo")).answer.code).toBe("banned");
});
