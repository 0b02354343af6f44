// What this browser remembers of the rooms that it has been in. Unlike a ticket, this outlasts the tab.
import { readStored, writeStored } from "./storage.ts";

const KEPT_ROOMS = 20;

interface Visit {
  code: string;
  mutedIds: string[];
  /** The further players at this keyboard when its tab was closed. The next tab takes their seats back too. */
  guestIds: string[];
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The latest first. It is read each time, because other tabs write it too. */
function readVisits(): Visit[] {
  return listIn(readStored("localStorage", "rooms").visits).map((stored) => {
    const { code, mutedIds, guestIds } = Object(stored);
    return {
      code: String(code),
      mutedIds: listIn(mutedIds).map(String),
      guestIds: listIn(guestIds).map(String),
    };
  });
}

export const visitTo = (code: string): Visit | undefined => readVisits().find((visit) => visit.code === code);

export function noteVisit(code: string, change: Partial<Visit> = {}): void {
  const others = readVisits().filter((visit) => visit.code !== code);
  const visit = { code, mutedIds: [], guestIds: [], ...visitTo(code), ...change };
  writeStored("localStorage", "rooms", { visits: [visit, ...others].slice(0, KEPT_ROOMS) });
}
