import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../server/rooms/limits.ts";
import { Effort } from "../../../server/thinking/effort.ts";
import { ThinkTank } from "../../../server/thinking/think-tank.ts";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { solve } from "../../../shared/bots/search/solve.ts";
import { newGame } from "../../support/games.ts";

const problem = new BotDriver(newGame("duel", { people: 2 }), 1).problem(() => LEVEL_STYLES.expert);

function openTank(file = "dist/server/thinking/worker.js") {
  const errors = [];
  const tank = new ThinkTank(resolve(file), (_, message) => errors.push(message));
  onTestFinished(() => tank.close());
  return { tank, errors, ask: (tickMs) => new Promise((answer) => tank.think(problem, tickMs, answer)) };
}

test("a worker thread gives the moves that the same search gives here", async () => {
  expect(await openTank().ask(60_000)).toEqual(solve(problem));
});

test("a search whose time has passed is skipped, and later ones try less hard", async () => {
  const { tank, ask } = openTank();
  expect(await ask(0)).toEqual(new Map());
  await expect.poll(() => tank.effort.share).toBeLessThan(1);
});

test("waiting searches are bounded", async () => {
  const { tank, ask } = openTank();
  let answers = 0;
  for (let count = 0; count < 2 * LIMITS.waitingSearches; count++) tank.think(problem, 0, () => answers++);
  await expect.poll(() => answers, { timeout: 30_000 }).toBeGreaterThanOrEqual(LIMITS.waitingSearches);
  await ask(0);
  expect(answers).toBe(LIMITS.waitingSearches);
});

test("a broken worker is logged once, and ends nothing", async () => {
  const { tank, errors } = openTank("no-such-worker.js");
  for (let count = 0; count < 3; count++) tank.think(problem, 100, () => errors.push("answered"));
  await expect.poll(() => errors, { timeout: 30_000 }).toEqual(["search failed"]);
});

test("effort falls fast under load, and comes back in full", () => {
  const effort = new Effort();
  for (let count = 0; count < 11; count++) effort.record(false);
  expect(effort.share).toBeLessThan(0.1);
  for (let count = 0; count < 300; count++) effort.record(true);
  expect(effort.share).toBe(1);
});
