import { writeFileSync } from "node:fs";
import { getPriority } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../server/limits.ts";
import { Effort, SearchPool } from "../../../server/thinking/search-pool.ts";
import { BotDriver } from "../../../shared/bots/bot-driver.ts";
import { LEVEL_STYLES } from "../../../shared/bots/model/styles.ts";
import { solve } from "../../../shared/bots/solve.ts";
import { newGame } from "../../support/games.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { scratchFolder } from "../../support/scratch.ts";

const problem = new BotDriver(newGame("duel", { people: 2 }), 1).problem(() => LEVEL_STYLES.expert);

function openPool(file = "dist/server/thinking/worker.js") {
  const logged = [];
  const clock = new ManualClock();
  const note = (details, message) => logged.push({ ...details, message });
  const pool = new SearchPool(resolve(file), { error: note, info: note }, clock);
  onTestFinished(() => pool.close());
  return {
    pool,
    logged,
    clock,
    ask: (tickMs) => new Promise((answer) => pool.think(problem, tickMs, answer)),
  };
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

function workerFile(source) {
  const file = join(scratchFolder(onTestFinished), "worker.mjs");
  writeFileSync(file, source);
  return file;
}

test.each([
  ["cannot load", 'throw new Error("broken");'],
  ["ends its thread", "export default () => process.exit(1);"],
  ["throws", 'export default () => { throw new Error("broken"); };'],
])("a worker that %s is reported, and tried again after ever longer pauses", async (_, source) => {
  const file = workerFile(source);
  const { pool, logged, clock, ask } = openPool(file);
  const unwanted = [];
  const think = () => pool.think(problem, 100, (advice) => unwanted.push(advice));
  function pausesAfterATick() {
    think();
    return logged.flatMap(({ retryInMs }) => retryInMs ?? []);
  }
  for (const expected of [[1000], [1000, 2000]]) {
    clock.advance(1000);
    await expect.poll(pausesAfterATick, { timeout: 30_000 }).toEqual(expected);
  }
  expect(logged.at(-1).message).toContain("play as medium");

  writeFileSync(file, 'export default () => "mended";');
  clock.advance(1999);
  think();
  clock.advance(1);
  expect(await ask(100)).toBe("mended");
  expect(unwanted).toEqual([]);
  expect(logged.at(-1).message).toBe("searches are working again");
});

test("one position that fails is logged once, and does not hold up the others", async () => {
  const { pool, logged, ask } = openPool(
    workerFile(
      'export default ({ problem }) => { if (problem.odd) throw new Error("odd"); return "fine"; };',
    ),
  );
  for (let count = 0; count < 5; count++) {
    pool.think({ ...problem, odd: true }, 100, () => {});
    expect(await ask(100)).toBe("fine");
  }
  expect(logged.map(({ message }) => message)).toEqual(["search failed"]);
});

test.runIf(process.platform === "linux").each([
  ["linux", 10],
  ["darwin", 0],
  ["win32", 0],
])("on %s, a search thread's priority is lowered by %i", async (platform, niceness) => {
  const { ask } = openPool(
    workerFile('import { getPriority } from "node:os"; export default () => getPriority();'),
  );
  await import("piscina");
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => Object.defineProperty(process, "platform", { value: "linux" }));
  expect(await ask(100)).toBe(Math.min(19, getPriority() + niceness));
});

test("effort falls fast under load, and comes back in full", () => {
  const effort = new Effort();
  for (let count = 0; count < 11; count++) effort.record(false);
  expect(effort.share).toBeLessThan(0.1);
  for (let count = 0; count < 300; count++) effort.record(true);
  expect(effort.share).toBe(1);
});
