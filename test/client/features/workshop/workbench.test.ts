import { afterEach, expect, test, vi } from "vitest";
import { STARTERS } from "../../../../client/features/workshop/programs/starters.ts";
import { Workbench } from "../../../../client/features/workshop/state/workbench.ts";
import { faultyAnswer } from "../../../../shared/features/workshop/program.ts";
import { opening } from "../../../../shared/features/workshop/referee.ts";
import { createBrowser } from "../../../support/library.ts";
import { openWorkbench } from "../../../support/workbench.ts";

afterEach(() => void vi.useRealTimers());

const setUp = (change) => openWorkbench("javascript", change);

test("switching language keeps what was typed in each", async () => {
  const workbench = await setUp();
  workbench.edit("// mine");
  workbench.library.switchLanguage("python");
  expect(workbench.program.value.source).toBe(STARTERS.python);
  workbench.edit("# mine");
  workbench.library.switchLanguage("javascript");
  expect(workbench.program.value.source).toBe("// mine");
  workbench.library.switchLanguage("python");
  expect(workbench.program.value.source).toBe("# mine");
});

test("a run shows its bout and its fault, and the next run clears the fault", async () => {
  const workbench = await setUp();
  workbench.edit("function move(game) {\n  return up;\n}");
  const failed = await workbench.run();
  expect(workbench.shown.value.bout).toBe(failed);
  expect(workbench.fault.value).toMatchObject({ kind: "error", line: 2 });
  workbench.edit(STARTERS.javascript);
  await workbench.run();
  expect([workbench.fault.value, workbench.job.value]).toEqual([null, null]);
});

const slowly = (runner) => ({
  move(position) {
    vi.advanceTimersByTime(100);
    return runner.move(position);
  },
});

/** Some seeds end a duel in its first ticks, and this one does not. */
function playLongBout(workbench) {
  const sides = workbench.sides();
  return workbench.play(opening("duel", 1, sides), sides);
}

test("a slow bout is shown while it is still being played", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const workbench = await setUp(slowly);
  const showings = [];
  workbench.shown.subscribe((shown) => shown && showings.push(shown));
  await playLongBout(workbench);
  const [first, last] = [showings[0], showings.at(-1)];
  expect([first.bout.isPartial, last.bout.isPartial, first.key]).toEqual([true, undefined, last.key]);
  expect(first.bout.replay.log.length).toBeLessThan(last.bout.replay.log.length);
});

test("a bout that is stopped leaves the board", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const workbench = await setUp(slowly);
  const stop = vi.fn(() => workbench.stop());
  workbench.shown.subscribe((shown) => shown && stop());
  await playLongBout(workbench);
  expect(stop).toHaveBeenCalledOnce();
  expect(workbench.shown.value).toBeNull();
});

test("a job stops the one before it, and waits for it to end", async () => {
  const workbench = await setUp();
  const happened = [];
  const first = workbench.work("first", async (stopped) => {
    happened.push("first began");
    await new Promise((resolve) => stopped.addEventListener("abort", () => setImmediate(resolve)));
    return happened.push("first ended");
  });
  await vi.waitUntil(() => happened.length);
  const second = workbench.work("second", async () => happened.push("second began"));
  expect(await Promise.all([first, second])).toEqual([undefined, 3]);
  expect(happened).toEqual(["first began", "first ended", "second began"]);
});

test("stopping a program that is stuck ends its sandbox, and blames it for nothing", async () => {
  let end = null;
  const workbench = await setUp(() => ({
    move: () => new Promise((resolve) => (end = () => resolve(faultyAnswer({ kind: "hung" })))),
    close: () => end(),
  }));
  const run = workbench.run();
  await vi.waitUntil(() => end);
  vi.useFakeTimers();
  workbench.stop();
  expect(workbench.job.value).toBeNull();
  await vi.runAllTimersAsync();
  expect([await run, workbench.fault.value]).toEqual([undefined, null]);
});

test("a language that failed to load says why, and loads at the next try", async () => {
  const error = new Error("unreachable");
  const prepare = vi.fn().mockRejectedValueOnce(error).mockResolvedValue(undefined);
  const workbench = await setUp(() => ({ prepare }));
  expect(workbench.loading.value).toBe(error);
  await workbench.run();
  expect(workbench.loading.value).toBe("ready");
});

test("a language that is left while it loads is ended, and its failure is not shown", async () => {
  const closed = [];
  const workbench = new Workbench(createBrowser().openTab(), (language) => {
    let fail = null;
    return {
      prepare: () =>
        language === "python" ? new Promise((_, reject) => (fail = reject)) : Promise.resolve(),
      close() {
        closed.push(language);
        fail?.(new Error("closed"));
      },
    };
  });
  const python = workbench.prepare();
  workbench.library.switchLanguage("javascript");
  await Promise.all([python, workbench.prepare()]);
  expect([closed, workbench.loading.value]).toEqual([["python"], "ready"]);

  workbench.library.switchLanguage("python");
  void workbench.prepare();
  expect(closed).toEqual(["python"]);
});
