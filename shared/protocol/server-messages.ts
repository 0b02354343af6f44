import type { RefusalCode } from "../refusal.ts";
import type { Direction } from "../rules/geometry.ts";
import type { PresetId } from "../rules/presets.ts";
import type { Settings } from "../rules/settings.ts";
import type { Role } from "./client-messages.ts";
import type { Emote, Look, Phase } from "./constants.ts";
import type { Snapshot } from "./snapshot.ts";

export interface MemberInfo extends Look {
  id: string;
  name: string;
  host: boolean;
  /** A program that said so when it joined. */
  bot: boolean;
  /** The socket is gone or the tab is hidden. */
  away: boolean;
  ready: boolean;
  team: number | null;
  /** A spectator who takes the next free seat. */
  waiting: boolean;
}

/** One row of a room's table across matches. */
export interface Standing {
  id: string;
  name: string;
  bot: boolean;
  matches: number;
  wins: number;
  score: number;
}

export interface RoomInfo {
  code: string;
  url: string;
  socketUrl: string;
  name: string;
  listed: boolean;
  locked: boolean;
  phase: Phase;
  preset: PresetId;
  settings: Settings;
  players: MemberInfo[];
  spectators: MemberInfo[];
  standings: Standing[];
  /** Set while enough players are ready for a match to start without the host. */
  startsInMs: number | null;
  /** The latest match to end. Its replay and scores exist once it is `saved`. */
  lastMatch: { id: string; saved: boolean } | null;
  /** False where the server's host has turned chat off. Emotes remain. */
  chat: boolean;
}

/** A `turn` message as the server received it. */
export interface Arrival {
  direction: Direction;
  /** The tick that it was aimed at, if any. */
  tick: number | null;
  /** When it came, on the clock of a snapshot's `time`. */
  time: number;
}

export type ServerMessage =
  | { type: "welcome"; playerId: string; token: string; role: Role; room: RoomInfo }
  | { type: "room"; room: RoomInfo }
  | Snapshot
  | { type: "error"; code: RefusalCode | "room-failed"; message: string }
  | { type: "pong"; id: number; time: number; heldMs: number }
  | { type: "ack"; tick: number }
  | { type: "arrivals"; turns: Arrival[] }
  | { type: "idle"; benchedInMs: number }
  | { type: "chat"; id: string; name: string; text: string }
  | { type: "emote"; id: string; name: string; emote: Emote };
