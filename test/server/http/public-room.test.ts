import { expect, test } from "vitest";
import { openSocket, postRoom, serveThisTest } from "../../support/sockets.ts";

async function findPublic(base, body = {}) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${base}/api/public-room`, request);
  return { status: response.status, ...(await response.json()) };
}

test("people who ask at once get one listed room, and nobody gets its host token", async () => {
  const { base, registry } = await serveThisTest();
  const answers = await Promise.all([findPublic(base), findPublic(base), findPublic(base)]);
  expect(registry.rooms).toHaveLength(1);
  for (const answer of answers) {
    expect(answer).toMatchObject({ status: 200, code: registry.rooms[0].code, listed: true, attended: true });
    expect(answer).not.toHaveProperty("hostToken");
  }
});

test("a request needs no body", async () => {
  const { base } = await serveThisTest();
  expect((await fetch(`${base}/api/public-room`, { method: "POST" })).status).toBe(200);
});

test("the password is needed only when a room must be made", async () => {
  const { base, registry } = await serveThisTest({ roomPassword: "open sesame" });
  for (const body of [{}, { password: "open" }])
    expect(await findPublic(base, body)).toMatchObject({ status: 401, error: { code: "wrong-password" } });
  expect(registry.rooms).toEqual([]);
  const { code } = await findPublic(base, { password: "open sesame" });
  expect(await findPublic(base)).toMatchObject({ status: 200, code });
});

test("an empty room is used again only if it has the usual game, and one with a player comes first", async () => {
  const { base, registry } = await serveThisTest();
  const duel = await postRoom(base, { listed: true, preset: "duel" });
  await postRoom(base, { listed: true, settings: { foodCount: 100 } });
  await postRoom(base, { listed: false });
  const { code } = await findPublic(base);
  expect((await findPublic(base)).code).toBe(code);
  expect(registry.rooms).toHaveLength(4);

  await (await openSocket(base, duel)).join();
  expect((await findPublic(base)).code).toBe(duel.code);
});
