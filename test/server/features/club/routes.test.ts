import { expect, test } from "vitest";
import { EDGE_LIMITS } from "../../../../server/guards/limits.ts";
import { postRoom, serveThisTest } from "../../../support/sockets.ts";

test("a club's routes answer for a new room, name what is wrong, and limit guesses at codes", async () => {
  const { base } = await serveThisTest({ database: ":memory:" });
  const { code } = await postRoom(base);
  const get = async (path) => {
    const response = await fetch(`${base}/api/rooms/${path}`);
    return { status: response.status, ...(await response.json()) };
  };
  expect(await get(`${code.toLowerCase()}/club`)).toMatchObject({ status: 200, people: [], headToHead: [] });
  expect(await get(`${code}/club/evenings?before=5`)).toEqual({ status: 200, evenings: [] });
  expect((await get(`${code}/club/evenings?before=soon`)).status).toBe(400);
  expect((await get(`${code}/club/evenings/1/matches`)).status).toBe(404);
  const statuses = new Set();
  for (let guess = 0; guess < 2 * EDGE_LIMITS.rates.wrongCodes.burst && !statuses.has(429); guess++)
    statuses.add((await get(`${100_000 + guess}/club`)).status);
  expect([...statuses]).toEqual([404, 429]);
});
