import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frame } from "../../../../client/features/club/clips/framing.ts";
import { readStretch } from "../../../../client/features/club/clips/stretch.ts";
import { readHighlight } from "../../../../client/room/highlight/read-highlight.ts";
import { readReplay } from "../../../../shared/replay/read-file.ts";
import { RULES_VERSION } from "../../../../shared/replay/versions.ts";
import { goldenFolder } from "../../../support/goldens.ts";

const goldenOf = (preset) => readFileSync(new URL(`${preset}.snakepit`, goldenFolder(RULES_VERSION)));

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function expectInSight({ width, height, projections }, heads) {
  heads.forEach((head, index) => {
    if (!head) return;
    const { cell, left, top } = projections[index];
    const [x, y] = [left + (head[0] + 0.5) * cell, top + (head[1] + 0.5) * cell];
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0);
  });
}

test.each(["duel", "turf", "horde"])("a clip of %s is the highlight that the results play", (preset) => {
  const file = goldenOf(preset);
  const { starId, still } = finish(readHighlight(file));
  const stretch = finish(readStretch(readReplay(file), { lengthMs: 4000 }));
  expect(stretch.star.id).toBe(starId);
  expect(stretch.viewAt(stretch.peakMs).snapshot.tick).toBe(still.snapshot.tick);
  expect(stretch.toMs - stretch.peakMs).toBeCloseTo(1001);
  expect(stretch.toMs - stretch.fromMs).toBeLessThanOrEqual(4000);
});

test("a chosen stretch has its start, length and star, and one past the end shows the end", () => {
  const replay = readReplay(goldenOf("arena"));
  const read = (choice) => finish(readStretch(replay, { lengthMs: 2000, ...choice }));
  const usual = read({ fromMs: 3000 });
  expect([usual.fromMs, usual.toMs]).toEqual([3000, 5000]);
  const other = usual.viewAt(3000).snakes.find(({ snake }) => snake.id !== usual.star.id).snake.id;
  expect(read({ fromMs: 3000, starId: other }).star.id).toBe(other);
  const late = read({ fromMs: 1e9 });
  expect(late.toMs - late.fromMs).toBe(1000);
});

const BIG = { width: 120, height: 80 };
const run = (cells) => Array.from({ length: 100 }, (_, index) => [10 + (cells * index) / 100, 40]);
const leftsOf = ({ projections }) => projections.map(({ left }) => left);

test("the view holds still while the action fits, and otherwise follows it without a jump", () => {
  const still = frame(BIG, run(15), 75, 1);
  expect(new Set(leftsOf(still)).size).toBe(1);
  expectInSight(still, run(15));

  const panning = frame(BIG, run(100), 75, 1);
  expectInSight(panning, run(100));
  const steps = leftsOf(panning).map((left, index, all) => Math.abs(left - (all[index - 1] ?? left)));
  expect(Math.max(...steps)).toBeLessThanOrEqual(panning.projections[0].cell);
});

test("the view follows a star through a portal, but not to its next life", () => {
  const [here, there] = [
    [5, 5],
    [110, 70],
  ];
  const through = [here, here, there, there];
  for (const scale of [1, 0.35]) expectInSight(frame(BIG, through, 1, scale), through);
  expect(new Set(leftsOf(frame(BIG, [here, here, undefined, there], 1, 1))).size).toBe(1);
});

test("a small board is shown whole", () => {
  const { width, height, projections } = frame({ width: 11, height: 11 }, [[0, 0]], 0, 1);
  const [{ cell, left, top }] = projections;
  expect(left).toBeGreaterThan(0);
  expect([width, height]).toEqual([11 * cell + 2 * left, 11 * cell + 2 * top]);
});
