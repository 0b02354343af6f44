import { expect, test } from "vitest";
import { MODERATION_LIMITS } from "../../../../server/features/moderation/options.ts";
import { CLOSE_CODES } from "../../../../shared/protocol/constants.ts";
import { onBothDatabases } from "../../../support/databases.ts";
import { annAndBo } from "../../../support/moderated.ts";

async function lockedRoom() {
  const pit = await annAndBo();
  pit.ann.send({ type: "configure", locked: true });
  await pit.ann.next("room", ({ room }) => room.locked);
  const issuePass = async () => (await pit.admin(`POST /rooms/${pit.room.code}/pass`)).token;
  const watch = (token, name = "Admin") => pit.server.knock(pit.room, name, { token, role: "spectator" });
  return { ...pit, issuePass, watch };
}

test("the admin sees every open room with its people, the heaviest first", async () => {
  const { server, admin, room } = await annAndBo();
  const empty = await server.create({ listed: true });
  await server.join(room, "Cy", { role: "spectator", bot: true });
  const { rooms, silentNodes } = await admin("GET /rooms");
  expect(rooms).toMatchObject([
    {
      code: room.code,
      name: "The den",
      phase: "lobby",
      listed: false,
      load: expect.any(Number),
      players: [
        { id: "p1", name: "Ann", host: true },
        { id: "p2", name: "Bo", host: false },
      ],
      spectators: [{ name: "Cy", bot: true }],
    },
    { code: empty.code, listed: true, players: [] },
  ]);
  expect(silentNodes).toBe(0);
});

test("a pass opens a locked room once, and no other room", async () => {
  const { server, admin, issuePass, watch } = await lockedRoom();
  const { token: forAnother } = await admin(`POST /rooms/${(await server.create()).code}/pass`);
  expect((await watch(forAnother)).answer.code).toBe("room-locked");
  const pass = await issuePass();
  expect((await watch(pass)).answer).toMatchObject({ type: "welcome", role: "spectator" });
  expect((await watch(pass, "Eve")).answer.code).toBe("room-locked");
});

test("a pass runs out", async () => {
  const { site, issuePass, watch } = await lockedRoom();
  const pass = await issuePass();
  site.clock.suspend(MODERATION_LIMITS.passMs);
  expect((await watch(pass)).answer.code).toBe("room-locked");
});

test("a host cannot keep the admin out by removing them", async () => {
  const { ann, issuePass, watch } = await lockedRoom();
  const watcher = await watch(await issuePass());
  ann.send({ type: "kick", id: watcher.id });
  await watcher.closed;
  expect((await watch(await issuePass())).answer.type).toBe("welcome");
});

test("an admin who bans their own address goes on watching", async () => {
  const { admin, room, ann, issuePass, watch } = await lockedRoom();
  await watch(await issuePass());
  await admin(`POST /rooms/${room.code}/people/${ann.id}/ban`, { minutes: 5, wholeAddress: true });
  expect((await admin("GET /rooms")).rooms[0].spectators).toMatchObject([{ name: "Admin" }]);
  expect((await watch(await issuePass(), "Admin again")).answer.type).toBe("welcome");
});

test("a removed person is told, and is kept out of that room only", async () => {
  const { server, admin, room, bo } = await annAndBo();
  expect((await admin(`DELETE /rooms/${room.code}/people/${bo.id}`)).status).toBe(200);
  expect(await bo.next("error")).toMatchObject({ code: "kicked", message: expect.stringMatching(/server/) });
  expect(await bo.closed).toBe(CLOSE_CODES.kicked);
  expect((await server.knock(room, "Bo")).answer.code).toBe("kicked");
  expect((await server.knock(await server.create(), "Bo")).answer.type).toBe("welcome");
});

test("an announcement reaches every room, and newcomers until the restart is due", async () => {
  const { site, server, admin, room, bo } = await annAndBo();
  const elsewhere = await server.join(await server.create(), "Cy");
  await admin("POST /announcements", { minutes: 2, text: " New\u202e  maps " });
  const announcement = { type: "announcement", restartsInMs: 120_000, text: "New maps" };
  expect(await bo.next("announcement")).toEqual(announcement);
  expect(await elsewhere.next("announcement")).toEqual(announcement);

  site.clock.suspend(90_000);
  const newcomer = await server.join(room, "Di");
  expect(await newcomer.next("announcement")).toEqual({ ...announcement, restartsInMs: 30_000 });

  site.clock.suspend(30_000);
  const latecomer = await server.join(room, "Ed");
  latecomer.send({ type: "arrivals" });
  await latecomer.next("arrivals");
  expect(latecomer.types).not.toContain("announcement");
});

onBothDatabases((newLocation) => {
  test("a closed room tells its people, its link is dead, and its match keeps its replay", async () => {
    const { server, admin, room, ann, bo } = await annAndBo(await newLocation());
    const { id } = (await server.play(room, ann)).match;
    expect((await admin(`DELETE /rooms/${room.code.toLowerCase()}`)).status).toBe(200);
    expect((await bo.next("error")).code).toBe("room-closed");
    expect(await bo.closed).toBe(CLOSE_CODES.roomNotFound);
    expect((await server.ask(`GET /api/rooms/${room.code}`)).status).toBe(404);
    expect((await admin("GET /rooms")).rooms).toEqual([]);
    expect((await fetch(`${server.base}/api/matches/${id}/replay`)).status).toBe(200);
  });

  test("a room that is only stored can be closed too", async () => {
    const { site, server, room } = await annAndBo(await newLocation());
    await server.stop();
    const next = await site.serve();
    expect((await next.admin(`DELETE /rooms/${room.code}`)).status).toBe(200);
    expect((await next.ask(`GET /api/rooms/${room.code}`)).status).toBe(404);
  });
});
