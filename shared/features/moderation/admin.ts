// What the admin routes answer. Times are milliseconds since 1970.
import type { MemberInfo, RoomInfo } from "../../protocol/server-messages.ts";

export type AdminPerson = Pick<MemberInfo, "id" | "name" | "host" | "bot" | "away">;

export interface AdminRoom
  extends Pick<RoomInfo, "code" | "name" | "preset" | "phase" | "listed" | "locked"> {
  /** Milliseconds of work a second. */
  load: number;
  players: AdminPerson[];
  spectators: AdminPerson[];
}

export interface AdminRooms {
  /** Heaviest first. */
  rooms: AdminRoom[];
  /** How many of the cluster's nodes did not answer in time. Their rooms are missing. */
  silentNodes: number;
}

export interface Ban {
  id: string;
  /** The name that the person had then. */
  name: string;
  /** Whether it covers everyone at their address, and not only their browser. */
  wholeAddress: boolean;
  expiresAt: number;
}

export interface Report {
  id: string;
  at: number;
  room: { code: string; name: string };
  from: { name: string };
  about: { id: string; name: string };
  reason: string;
  /** The room's last lines, oldest first. */
  chat: { id: string; name: string; text: string }[];
  /** The moment in a replay, which can be watched once its match has ended. */
  replay: { matchId: string; tick: number } | null;
}

export interface ListedPlayer {
  /** The `id` of their `GET /api/me`. */
  id: string;
  name: string;
  /** Other names that they have played under, the latest first. */
  aliases: { name: string }[];
  firstSeenAt: number;
  lastSeenAt: number;
  /** The latest rooms in whose standings they are. */
  rooms: { code: string; name: string; matches: number }[];
  stars: number;
  /** Such as "Safari" and "iPhone", where the device has said. */
  devices: { browser: string | null; system: string | null }[];
  banned: boolean;
}

export interface PlayerList {
  /** One page of those found, the last seen first. */
  players: ListedPlayer[];
  found: number;
  pages: number;
  /** Whether the server has older records than it searches. */
  partial: boolean;
}
