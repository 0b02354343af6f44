// A room as it is stored. These shapes are a released format: a change needs a migration in store/.
import type { MemberInfo, RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { Badge } from "../../shared/protocol/snapshot.ts";
import { RULES_VERSION, upgradeSettings } from "../../shared/replay/versions.ts";
import type { SavedGame } from "../../shared/rules/saved-game.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { createMember, type Member } from "./member.ts";
import type { Finisher } from "./results.ts";
import type { Setup } from "./setup.ts";

/** What a room says of itself, without what depends on the server that it is open on. */
export type RoomState = Omit<RoomInfo, "url" | "socketUrl" | "chat" | "startsInMs">;

export type SavedSeat = Pick<Member, "id" | "tokenHash" | "identity" | "showedHostToken">;

export interface SavedRoom {
  /** Also what other nodes answer when they are asked about the room. */
  info: RoomState;
  /** The version of the rules that its settings were written for. */
  rules: number;
  hostHash: string;
  /** How many have ever joined, so that no id is given twice. */
  arrivals: number;
  /** In order of arrival. */
  seats: SavedSeat[];
  /** Whose each row of the standings is: identities by id. */
  identities: Record<string, string>;
  tick: number;
  pauseAsked: boolean;
}

export interface SavedCast {
  botBadges: [id: string, Badge][];
  standInMs: [id: string, number][];
  assisted: string[];
  leavers: Finisher[];
  hadCompany: boolean;
}

export interface SavedMatch {
  id: string;
  seed: number;
  tick: number;
  game: SavedGame;
  hasPlayed: boolean;
  roundHasMoved: boolean;
  cast: SavedCast;
}

/** A room to open, and the match that was running in it, with that match's replay log. */
export interface Reopening {
  room: SavedRoom;
  running: { match: SavedMatch; log: Uint8Array } | null;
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

/** A stored room under today's rules. A match that was running in it goes on as it began. */
export function parseRoom(json: string): SavedRoom {
  const room: SavedRoom = JSON.parse(json);
  const settings = upgradeSettings(room.info.settings, room.rules) as Settings;
  return { ...room, rules: RULES_VERSION, info: { ...room.info, settings } };
}

export function savedMembers({ info, seats }: SavedRoom): Member[] {
  return seats.map((seat) => {
    const player = info.players.find(({ id }) => id === seat.id);
    const { name, bot, colour, pattern, ready, team, waiting } =
      player ?? (info.spectators.find(({ id }) => id === seat.id) as MemberInfo);
    const role = player ? "player" : "spectator";
    return createMember({ ...seat, name, bot, look: { colour, pattern }, role, ready, team, waiting });
  });
}
