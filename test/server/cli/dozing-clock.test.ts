import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { DozingClock } from "../../../server/cli/dozing-clock.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { socketPair } from "../../support/sockets.ts";

async function twoTurnsOfTheLoop() {
  await setImmediate();
  await setImmediate();
}

test("what arrives during a doze is read before the tick", async () => {
  const { client, accepted } = await socketPair();
  const heard = [];
  accepted.on("data", (data) => heard.push(String(data)));
  // It is asked a second time just before it dozes.
  const mayDoze = vi.fn(() => mayDoze.mock.calls.length === 1 || client.write("turn"));
  const clock = new DozingClock(new ManualClock(), mayDoze);
  const heardByTheTick = await new Promise((resolve) => clock.after(5, () => resolve([...heard])));
  expect(heardByTheTick).toEqual(["turn"]);
});

test.each([
  ["a long wait", 6, true, () => {}],
  ["a server that may not doze", 5, false, () => {}],
  ["a request that has just come", 5, true, (clock) => clock.stayAwake()],
])("%s gets an ordinary timer", async (_, delayMs, mayDoze, meanwhile) => {
  const [manual, run] = [new ManualClock(), vi.fn()];
  const clock = new DozingClock(manual, () => mayDoze);
  clock.after(delayMs, run);
  meanwhile(clock);
  await twoTurnsOfTheLoop();
  expect(run).not.toHaveBeenCalled();
  manual.advance(delayMs);
  expect(run).toHaveBeenCalledOnce();
});

test.each([0, 1])("a doze can be cancelled after %i turns of the loop", async (turns) => {
  const [manual, run] = [new ManualClock(), vi.fn()];
  const cancel = new DozingClock(manual, () => true).after(1, run);
  if (turns > 0) await setImmediate();
  cancel();
  await twoTurnsOfTheLoop();
  manual.advance(10);
  expect(run).not.toHaveBeenCalled();
});
