// A room as it is stored. These shapes are a released format: a change needs a migration in store/.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { RULES_VERSION, upgradeSettings } from "../../shared/replay/versions.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { StoredMatch } from "./match/checkpoint.ts";
import type { SavedMembers } from "./members/members.ts";
import type { Setup } from "./setup.ts";

/** A room's description, without the parts that depend on which server has it open. */
export type RoomState = Omit<RoomInfo, "url" | "socketUrl" | "chat" | "startsInMs">;

export interface SavedRoom extends SavedMembers {
  /** Other nodes also answer from this when they are asked about the room. */
  info: RoomState;
  /** The version of the rules that its settings were written for. */
  rules: number;
  /** Whose each row of the standings is, by the row's id. */
  identities: Record<string, string>;
  tick: number;
  pauseAsked: boolean;
}

/** A room to open, and the match that was running in it. */
export interface StoredRoom {
  room: SavedRoom;
  running: StoredMatch | null;
}

export function newRoom(code: string, setup: Setup, hostHash: string): SavedRoom {
  return {
    info: { code, ...setup, phase: "lobby", players: [], spectators: [], standings: [], lastMatch: null },
    rules: RULES_VERSION,
    hostHash,
    arrivals: 0,
    seats: [],
    identities: {},
    tick: 0,
    pauseAsked: false,
  };
}

/** Reads a stored room, with its settings upgraded so that they play the same under today's rules. */
export function parseRoom(json: string): SavedRoom {
  const room: SavedRoom = JSON.parse(json);
  const settings = upgradeSettings(room.info.settings, room.rules) as Settings;
  return { ...room, rules: RULES_VERSION, info: { ...room.info, settings } };
}
