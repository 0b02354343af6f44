import { expect, onTestFinished, test, vi } from "vitest";
import { streakOf } from "../../../../server/features/daily/streak.ts";
import { DAY_MS } from "../../../../server/lib/time.ts";
import { serveAt } from "../../../support/dated-server.ts";

const LOS_ANGELES = "America/Los_Angeles";
const HOUR_MS = 3_600_000;

/** The last time is now. */
const streakAt = (zone, ...times) =>
  streakOf(times.slice(0, -1).map(Date.parse), Date.parse(times.at(-1)), zone);

test.each([
  [LOS_ANGELES, "2027-03-13T00:01-08:00", "2027-03-14T23:59-07:00", "2027-03-15T00:01-07:00"],
  [LOS_ANGELES, "2027-11-06T00:01-07:00", "2027-11-07T23:59-08:00", "2027-11-08T00:01-08:00"],
  ["Asia/Kathmandu", "2027-01-04T00:01+05:45", "2027-01-05T23:59+05:45", "2027-01-06T00:01+05:45"],
  ["Pacific/Kiritimati", "2026-12-31T00:01+14:00", "2027-01-01T23:59+14:00", "2027-01-02T00:01+14:00"],
])("in %s from %s, a play at either end of each day keeps a streak", (zone, ...plays) => {
  const afterLast = (hours) => new Date(Date.parse(plays[2]) + hours * HOUR_MS).toISOString();
  expect(streakAt(zone, ...plays, afterLast(47.9))).toBe(3);
  expect(streakAt(zone, ...plays, afterLast(48))).toBe(0);
});

test("a streak of courses goes on as a streak of one's own days", () => {
  const courses = ["2027-01-04T17:00-08:00", "2027-01-06T15:00-08:00"];
  expect(streakAt(LOS_ANGELES, ...courses, "2027-01-07T17:00-08:00", "2027-01-07T18:00-08:00")).toBe(3);
});

test("no time zone makes a streak of plays on every other day, or of many plays in one", () => {
  const everyOtherDay = [0, 2, 4, 6].map((day) => day * DAY_MS);
  const everyHour = Array.from({ length: 24 }, (_, hour) => hour * HOUR_MS);
  for (let offset = -14; offset <= 12; offset++) {
    const zone = `Etc/GMT${offset < 0 ? "" : "+"}${offset}`;
    expect(streakOf(everyOtherDay, 6 * DAY_MS, zone)).toBe(1);
    expect(streakOf(everyHour, DAY_MS, zone)).toBeLessThanOrEqual(2);
  }
});

test("in Los Angeles, Monday at 15:00, Tuesday at 17:00 and a worse run on Wednesday at 15:00 are three days", async () => {
  const monday = "2027-01-04T15:00-08:00";
  const { play, get, clock } = await serveAt(monday);
  const date = vi.spyOn(Date, "now").mockImplementation(() => Date.parse(monday) + clock.now());
  onTestFinished(() => date.mockRestore());
  const streakIn = async (zone) => (await get(`/api/daily/scores?zone=${zone}`)).streak;
  await play("Ann", 1);
  expect(await streakIn(LOS_ANGELES)).toBe(1);
  clock.suspend(26 * HOUR_MS);
  expect(await streakIn(LOS_ANGELES)).toBe(1);
  await play("Ann", 2);
  expect(await streakIn(LOS_ANGELES)).toBe(2);
  clock.suspend(22 * HOUR_MS);
  await play("Ann", 1);
  expect([await streakIn(LOS_ANGELES), await streakIn("UTC"), await streakIn("Etc/Unknown")]).toEqual([
    3, 1, 1,
  ]);
});
