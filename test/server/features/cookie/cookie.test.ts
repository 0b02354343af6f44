import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serveThisTest } from "../../../support/sockets.ts";

const KEPT = ["a".repeat(32), "b".repeat(32)];
const FRESH = ["c".repeat(32)];
const cookie = `snakepit=${KEPT.join(".")}`;

/** As a proxy would pass on a page's request. `fetch` cannot set the Host header. */
function visit(url, headers, body = { secrets: FRESH, isNew: true }) {
  return new Promise((resolve, reject) => {
    const all = { host: "games.test", "content-type": "application/json", ...headers };
    request(url, { method: "POST", headers: all }, async (answer) =>
      resolve({ status: answer.statusCode, set: answer.headers["set-cookie"], ...(await json(answer)) }),
    )
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

test("any node gives a browser with no storage its secrets back, and renews the cookie", async () => {
  const { base } = await serveThisTest({ basePath: "/snake" });
  const origin = "https://games.test";
  expect(await visit(`${base}/api/cookie/443`, { origin, cookie })).toEqual({
    status: 200,
    secrets: KEPT,
    set: [`${cookie}; Max-Age=34560000; Path=/snake/api/cookie/443; HttpOnly; Secure; SameSite=Strict`],
  });
  const stored = await visit(`${base}/api/cookie/443`, { origin, cookie }, { secrets: FRESH, isNew: false });
  const damaged = await visit(`${base}/api/cookie/443`, { origin, cookie: "snakepit=%zz.short" });
  for (const answer of [stored, damaged])
    expect(answer).toMatchObject({ secrets: FRESH, set: [expect.stringContaining(`=${FRESH[0]};`)] });
});

test("no other site, port or route can use the cookie", async () => {
  const { base } = await serveThisTest();
  const url = `${base}/api/cookie/80`;
  expect(await visit(url, { origin: "http://games.test", cookie })).toMatchObject({ secrets: KEPT });
  for (const origin of ["http://other.test", "http://games.test:8080", "https://games.test", "null", null])
    expect(await visit(url, { cookie, ...(origin && { origin }) })).toEqual({
      status: 403,
      error: expect.objectContaining({ code: "wrong-origin" }),
    });
  const form = await visit(url, { origin: "http://games.test", cookie, "content-type": "text/plain" });
  expect([form.status, form.set]).toEqual([415, undefined]);
  expect((await fetch(`${base}/api/progress`, { headers: { cookie } })).status).toBe(400);
});
