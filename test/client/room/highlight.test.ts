import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HighlightLoader } from "../../../client/room/highlight/highlight-loader.ts";
import { readHighlight } from "../../../client/room/highlight/read-highlight.ts";
import { RULES_VERSION } from "../../../shared/replay/versions.ts";
import { goldenFolder } from "../../support/goldens.ts";
import { ManualClock } from "../../support/manual-clock.ts";
import { fileOf, recordMatch } from "../../support/recordings.ts";
import { openScreen } from "../../support/screen.ts";

const file = fileOf("arena", recordMatch("arena", { seed: 1, snakes: 4, churn: false, maxSteps: 400 }));

function highlightIn(file) {
  const reading = readHighlight(file);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

test("the highlight moves, repeats, and then stands still for good", () => {
  const highlight = highlightIn(file);
  const tickAt = (ms) => highlight.viewAt(ms).snapshot.tick;
  expect(tickAt(2000)).toBeGreaterThan(tickAt(0));
  expect(tickAt(4500)).toBeLessThan(tickAt(3500));
  expect(highlight.viewAt(15_000)).toBe(highlight.still);
  expect(highlight.still.snakes.map(({ snake }) => snake.id)).toContain(highlight.starId);
});

test("a duel's highlight is a crash that decides a round, and stars the snake that is left", () => {
  const { still, starId, viewAt } = highlightIn(
    readFileSync(new URL("duel.snakepit", goldenFolder(RULES_VERSION))),
  );
  const last = viewAt(3500).snapshot;
  expect(still.snakes).toHaveLength(2);
  expect(last.snakes.filter(({ alive }) => alive).map(({ id }) => id)).toEqual([starId]);
});

test("the view follows the highlight's star, and does not mark it as the viewer's own", async () => {
  const device = { fetchReplay: async () => file, reducedMotion: () => true };
  const { pit, room, state, until } = openScreen({ settings: { bots: 0, lives: 1 } }, { device });
  until(() => state.room.value.phase === "results");
  room.markSaved(state.room.value.lastMatch.id, {}, false);
  const isShowing = () => {
    pit.clock.advance(200);
    return state.picture().past;
  };
  await expect.poll(isShowing, { interval: 5, timeout: 20_000 }).toBe(true);
  const { starId, own } = state.picture();
  expect(starId).toBe(highlightIn(file).starId);
  expect(own.has(starId)).toBe(false);
});

describe("loading a highlight", () => {
  test("tries again after a failed fetch", async () => {
    const clock = new ManualClock();
    let tries = 0;
    const loader = new HighlightLoader(clock, async () =>
      tries++ === 0 ? Promise.reject(new Error("cut")) : file,
    );
    loader.follow("match");
    const afterAWhile = () => {
      clock.advance(500);
      return loader.highlight;
    };
    await expect.poll(afterAWhile, { interval: 5, timeout: 20_000 }).not.toBeNull();
    expect(tries).toBe(2);
  });

  test("drops it when the next match begins", async () => {
    const loader = new HighlightLoader(new ManualClock(), async () => file);
    loader.follow("match");
    await expect.poll(() => loader.highlight, { timeout: 20_000 }).not.toBeNull();
    loader.follow(null);
    expect(loader.highlight).toBeNull();
  });
});
