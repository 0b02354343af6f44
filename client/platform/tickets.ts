// A ticket is what this tab needs to get its seats back after a reload. Each tab has its own, so a second tab is
// a second player.
import type { Identity } from "../session/session.ts";
import { readStored, writeStored } from "./storage.ts";

export interface Ticket {
  code: string;
  /** One for each player at this screen. */
  seats: Identity[];
  /** The query that picks the kind of screen, with its question mark. */
  search?: string;
}

function readTicket(): Ticket | null {
  const { inUse, ...stored } = readStored("sessionStorage", "ticket");
  if (!Array.isArray(stored.seats)) return null;
  const ticket = stored as unknown as Ticket;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (inUse !== true || navigation?.type === "reload") return ticket;
  // Either this tab is a duplicate of one that is still open, or the browser unloaded it without notice. Only the
  // server can tell: without a token, it gives a seat back to its secret only if no socket holds it.
  return { ...ticket, seats: ticket.seats.map(({ token: _, hostToken: __, ...seat }) => seat) };
}

let held = readTicket();

function store(inUse: boolean): void {
  writeStored("sessionStorage", "ticket", held && { ...held, inUse });
}

addEventListener("pageshow", () => store(true));
addEventListener("pagehide", () => store(false));

/** For the room in which this tab still has seats, if there is one. */
export const heldTicket = (): Ticket | null => held;

export function ticketFor(code: string): Ticket | null {
  return held?.code === code ? held : null;
}

export function keepTicket(ticket: Ticket | null): void {
  held = ticket;
  store(true);
}
