// A ticket is what this tab needs to get its seats back after a reload. Each tab has its own, so a second tab is
// a second player.
import type { Identity } from "../session/session.ts";
import { readStored, writeStored } from "./storage.ts";

export interface Ticket {
  code: string;
  /** One for each player at this screen. */
  seats: Identity[];
}

/**
 * Whether this tab is a duplicate of one that is still open. Duplicating a tab copies its storage, and the copy
 * must not take the seats from the original.
 */
function isCopy({ inUse }: Record<string, unknown>): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const restored =
    navigation?.type === "reload" || ("wasDiscarded" in document && document.wasDiscarded === true);
  return inUse === true && !restored;
}

const stored = readStored("sessionStorage", "ticket");
let held = Array.isArray(stored.seats) && !isCopy(stored) ? (stored as unknown as Ticket) : null;

function store(inUse: boolean): void {
  writeStored("sessionStorage", "ticket", held && { ...held, inUse });
}

addEventListener("pageshow", () => store(true));
addEventListener("pagehide", () => store(false));

export function ticketFor(code: string): Ticket | null {
  return held?.code === code ? held : null;
}

export function keepTicket(ticket: Ticket | null): void {
  held = ticket;
  store(true);
}
