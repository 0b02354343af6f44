// Days in a row. A course's day is UTC's, and changes over in the afternoon for some, so a player's own days count too.
import { DAY_MS } from "../../lib/time.ts";

/** Gives each time the number of its day. */
type Calendar = (time: number) => number;

const courseDay: Calendar = (time) => Math.floor(time / DAY_MS);

function calendarOf(timeZone: string): Calendar {
  const format = new Intl.DateTimeFormat("en-US", { timeZone });
  return (time) => courseDay(Date.parse(`${format.format(time)} UTC`));
}

export function isTimeZone(name: string): boolean {
  try {
    calendarOf(name);
    return true;
  } catch {
    return false;
  }
}

/**
 * A streak goes on from one play to the next, and from the last to `now`, unless both a whole course and a whole day in
 * `zone` lie between. It counts only days with a play, at the server's own times, so naming another zone invents none.
 */
export function streakOf(plays: readonly number[], now: number, zone: string): number {
  const calendars = [courseDay, calendarOf(zone)];
  const streak: number[] = [];
  for (const time of plays.toSorted((a, b) => b - a)) {
    const next = streak.at(-1) ?? now;
    if (calendars.every((dayOf) => dayOf(next) - dayOf(time) > 1)) break;
    streak.push(time);
  }
  return Math.max(...calendars.map((dayOf) => new Set(streak.map(dayOf)).size));
}
