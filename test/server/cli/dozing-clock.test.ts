import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { DozingClock } from "../../../server/cli/dozing-clock.ts";
import { Scheduler } from "../../../server/rooms/scheduler.ts";
import { Inbox } from "../../../server/socket/inbox.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { socketPair } from "../../support/sockets.ts";

async function twoTurnsOfTheLoop() {
  await setImmediate();
  await setImmediate();
}

// Only Linux delivers on loopback before a write returns.
test.runIf(process.platform === "linux").each([0, 20])(
  "a turn that arrives during a doze is read and handled before its tick, after oversleeping by %i ms",
  async (lateMs) => {
    const { client, accepted } = await socketPair();
    const manual = new ManualClock();
    const inbox = new Inbox();
    const scheduler = new Scheduler(
      new DozingClock(manual, {
        mayDoze: () => true,
        woke: () => scheduler.letInputGoFirst(),
        beforeReading: inbox.holdWhileReading,
      }),
    );
    const happened = [];
    const wait = vi.spyOn(Atomics, "wait").mockImplementation((_cells, _index, _value, ms) => {
      happened.push(`slept ${ms} ms`);
      client.write("turn");
      manual.suspend(ms + lateMs);
    });
    onTestFinished(() => wait.mockRestore());
    const receive = (text) => {
      scheduler.runOverdue();
      happened.push(text);
    };
    accepted.on("data", (data) => {
      inbox.add(receive, String(data));
      happened.push("read");
    });
    scheduler.start(() => happened.push("tick") && null, 5);
    await vi.waitUntil(() => happened.length === 4, 30_000);
    expect(happened).toEqual(["slept 5 ms", "read", "turn", "tick"]);
  },
);

test.each([
  ["a long wait", 6, true, () => {}],
  ["a server that may not doze", 5, false, () => {}],
  ["a request that has just come", 5, true, (clock) => clock.stayAwake()],
])("%s gets an ordinary timer", async (_, delayMs, mayDoze, meanwhile) => {
  const [manual, run] = [new ManualClock(), vi.fn()];
  const clock = new DozingClock(manual, { mayDoze: () => mayDoze, woke() {} });
  clock.after(delayMs, run);
  meanwhile(clock);
  await twoTurnsOfTheLoop();
  expect(run).not.toHaveBeenCalled();
  manual.advance(delayMs);
  expect(run).toHaveBeenCalledOnce();
});

test.each([0, 1])("a doze can be cancelled after %i turns of the loop", async (turns) => {
  const [manual, run] = [new ManualClock(), vi.fn()];
  const cancel = new DozingClock(manual, { mayDoze: () => true, woke() {} }).after(1, run);
  if (turns > 0) await setImmediate();
  cancel();
  await twoTurnsOfTheLoop();
  manual.advance(10);
  expect(run).not.toHaveBeenCalled();
});
