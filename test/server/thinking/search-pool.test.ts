import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { Effort, SearchPool } from "../../../server/thinking/search-pool.ts";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { solve } from "../../../shared/bots/search/solve.ts";
import { newGame } from "../../support/games.ts";

const problem = new BotDriver(newGame("duel", { people: 2 }), 1).problem(() => LEVEL_STYLES.expert);

function openPool(file = "dist/server/thinking/worker.js") {
  const errors = [];
  const pool = new SearchPool(resolve(file), { error: (_, message) => errors.push(message) });
  onTestFinished(() => pool.close());
  return { pool, errors, ask: (tickMs) => new Promise((answer) => pool.think(problem, tickMs, answer)) };
}

test("a worker thread gives the moves that the same search gives here", async () => {
  expect(await openPool().ask(60_000)).toEqual(solve(problem));
});

test("a search whose time has passed is skipped, and later ones try less hard", async () => {
  const { pool, ask } = openPool();
  expect(await ask(0)).toEqual(new Map());
  await expect.poll(() => pool.effort.share).toBeLessThan(1);
});

test("waiting searches are bounded", async () => {
  const { pool, ask } = openPool();
  let answers = 0;
  for (let count = 0; count < 2 * LIMITS.waitingSearches; count++) pool.think(problem, 0, () => answers++);
  await expect.poll(() => answers, { timeout: 30_000 }).toBeGreaterThanOrEqual(LIMITS.waitingSearches);
  await ask(0);
  expect(answers).toBe(LIMITS.waitingSearches);
});

test("a broken worker is logged once, and ends nothing", async () => {
  const { pool, errors } = openPool("no-such-worker.js");
  for (let count = 0; count < 3; count++) pool.think(problem, 100, () => errors.push("answered"));
  await expect.poll(() => errors, { timeout: 30_000 }).toEqual(["search failed"]);
});

test("effort falls fast under load, and comes back in full", () => {
  const effort = new Effort();
  for (let count = 0; count < 11; count++) effort.record(false);
  expect(effort.share).toBeLessThan(0.1);
  for (let count = 0; count < 300; count++) effort.record(true);
  expect(effort.share).toBe(1);
});
