// What this browser remembers of the rooms that it has been in. Unlike a ticket, this outlasts the tab.
import type { RecentRoom } from "../../shared/protocol/players.ts";
import { readStored, writeStored } from "./storage.ts";

const KEPT_ROOMS = 20;
const RECENT_ROOMS = 3;

interface Visit {
  code: string;
  /** The room's name if it is worth going back to, and otherwise empty. */
  name: string;
  /** When this browser was last there, in milliseconds since 1970, or 0 if that is not known. */
  at: number;
  /** Mutes that the room has yet to take over. */
  mutedIds: string[];
  /** The further players at this keyboard when its tab was closed. The next tab takes their seats back too. */
  guestIds: string[];
  /** Whether this browser was last there as a party's big screen. */
  wasScreen: boolean;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The latest first. It is read each time, because other tabs write it too. */
function readVisits(): Visit[] {
  return listIn(readStored("localStorage", "rooms").visits).map((stored) => {
    const { code, name = "", at, mutedIds, guestIds, wasScreen } = Object(stored);
    return {
      code: String(code),
      name: String(name),
      at: Number.isFinite(at) ? at : 0,
      mutedIds: listIn(mutedIds).map(String),
      guestIds: listIn(guestIds).map(String),
      wasScreen: wasScreen === true,
    };
  });
}

const newVisit = (code: string): Visit => ({
  code,
  name: "",
  at: 0,
  mutedIds: [],
  guestIds: [],
  wasScreen: false,
});

const recentOf = (visits: Visit[]): Visit[] => visits.filter(({ name }) => name).slice(0, RECENT_ROOMS);

/** Keeps the latest visits, and always the recent rooms, so that games played alone do not push those out. */
function writeVisits(visits: Visit[]): void {
  const recent = recentOf(visits);
  const kept = visits.filter((visit, index) => index < KEPT_ROOMS || recent.includes(visit));
  writeStored("localStorage", "rooms", { visits: kept });
}

export const recentRooms = (): Visit[] => recentOf(readVisits());

export const visitTo = (code: string): Visit | undefined => readVisits().find((visit) => visit.code === code);

export function noteVisit(code: string, change: Partial<Visit> = {}): void {
  const others = readVisits().filter((visit) => visit.code !== code);
  const visit = { ...(visitTo(code) ?? newVisit(code)), at: Date.now(), ...change };
  writeVisits([visit, ...others]);
}

/** Adds the rooms that the server knows of, from other devices and addresses. Each is named by its code until it is looked up. */
export function addVisits(rooms: readonly RecentRoom[]): void {
  const visits = readVisits();
  const known = (code: string): Visit | undefined => visits.find((visit) => visit.code === code);
  const added = rooms.map(({ code, at }) => {
    const visit = known(code) ?? newVisit(code);
    return { ...visit, name: visit.name || code, at: Math.max(at, visit.at) };
  });
  const others = visits.filter((visit) => !rooms.some(({ code }) => code === visit.code));
  writeVisits([...added, ...others].sort((a, b) => b.at - a.at));
}

/** Renames a remembered room, without moving it up the list. */
export function renameVisit(code: string, name: string): void {
  writeVisits(readVisits().map((visit) => (visit.code === code ? { ...visit, name } : visit)));
}
