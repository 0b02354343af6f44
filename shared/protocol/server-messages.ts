import type { ShelfInfo } from "../features/club/shelf.ts";
import type { Champion, CupInfo } from "../features/cup/cup.ts";
import type { DailyChallenge } from "../features/daily/daily.ts";
import type { StageChallenge } from "../features/ladder/stages.ts";
import type { RefusalBody, RefusalCode } from "../refusal.ts";
import type { Direction } from "../rules/geometry.ts";
import type { PresetId } from "../rules/presets.ts";
import type { Settings } from "../rules/settings.ts";
import type { Role } from "./client-messages.ts";
import type { Emote, Hat, Look, Phase, Phrase } from "./constants.ts";
import type { LastMatch } from "./records.ts";
import type { Snapshot } from "./snapshot.ts";

export interface MemberInfo extends Look {
  id: string;
  name: string;
  /** Left out for a bare head. */
  hat?: Hat;
  host: boolean;
  /** Set for a host who stands in for the room's creator, and can do nothing that lasts. */
  acting?: true;
  /** A program that said so when it joined. */
  bot: boolean;
  /** A big screen that others watch while they steer with their phones. */
  screen: boolean;
  /** The socket is gone or the tab is hidden. */
  away: boolean;
  ready: boolean;
  team: number | null;
  /** A spectator who takes the next free seat. */
  waiting: boolean;
  /** Set for a spectator who lost their seat by not steering. */
  idle?: true;
}

/** One row of a room's table across matches. */
export interface Standing {
  id: string;
  name: string;
  bot: boolean;
  matches: number;
  wins: number;
  score: number;
  /** Points by place, which unlike scores mean the same in every game. */
  points: number;
}

export interface LineUpEntry {
  id: string;
  name: string;
  /** Whether it is one of the server's computer snakes. */
  computer: boolean;
  team: number | null;
}

/** What the server's owner has switched on, alike in every room. */
export interface Features {
  /** Whether people can type to each other. Emotes are always on. */
  chat: boolean;
  /** Whether people can send the set phrases. */
  phrases: boolean;
  /** Whether someone reads the reports that players send. */
  reports: boolean;
}

/** What features add to the description of every room. */
export interface FeatureInfo extends ShelfInfo {
  cup: CupInfo | null;
  /** The winners of the room's latest cups, newest first. */
  champions: Champion[];
}

/** A set game for one player, which its room plays again and again. */
export type Challenge = DailyChallenge | StageChallenge;

export interface RoomInfo extends Features, FeatureInfo {
  code: string;
  url: string;
  socketUrl: string;
  name: string;
  listed: boolean;
  /** Whether it is listed or ever has been, so that strangers may be in it or have its link. */
  wasListed: boolean;
  locked: boolean;
  /** Whether people run the room from the page. Its starts are announced first, and programs do not overrule its host. */
  attended: boolean;
  phase: Phase;
  /** Whether every player is out of the round, so that its ticks come faster. */
  fastForward: boolean;
  preset: PresetId;
  settings: Settings;
  players: MemberInfo[];
  spectators: MemberInfo[];
  /** The ids of those who wait for a seat, the next one first. */
  queue: string[];
  /** Those whom the host has removed, and who are still kept out. */
  kicked: { id: string; name: string }[];
  /** Every snake that would play if a match started now. */
  lineUp: LineUpEntry[];
  standings: Standing[];
  /** How often the running match has been paused. */
  pauses: number;
  /** The ids of the players for whom a stand-in has steered too long in that match for their scores to rank. */
  assisted: string[];
  /** Set while enough players are ready for a match to start without the host. */
  startsInMs: number | null;
  /** The id of whoever has put that start off. */
  heldBy: string | null;
  /** Where a big screen hosts a party, the player who may pick the game from their phone. */
  pickerId: string | null;
  /** The latest match to end. */
  lastMatch: LastMatch | null;
  /** With one, the room has a single seat and its game cannot be changed. */
  challenge: Challenge | null;
  /** Whether its settings are a newcomer's gentle first game. Any change of game clears this. */
  firstGame: boolean;
  /** Whether the running match counts for a score board, or between matches whether the next one will. */
  ranked: boolean;
  /** How often play may go on after a pause in such a match, and still rank. */
  pausesAllowed: number;
}

/** A room as it is described to someone who is about to join it. */
export interface RoomAtDoor extends RoomInfo {
  /** For an asker who has shown a secret: whether a lock would let them in. */
  known?: boolean;
}

/** What can be learnt of a room without opening it. */
export interface RoomPreview extends Pick<RoomInfo, "code" | "name"> {
  /** How many of its players are there now. */
  present: number;
}

/** A `turn` message as the server received it. */
export interface Arrival {
  direction: Direction;
  /** The tick that it was aimed at, if any. */
  tick: number | null;
  /** When it came, on the clock of a snapshot's `time`. */
  time: number;
}

export type Speech =
  | { type: "chat"; id: string; name: string; text: string; phrase?: Phrase }
  | { type: "emote"; id: string; name: string; emote: Emote };

export type ServerMessage =
  | {
      type: "welcome";
      playerId: string;
      token: string;
      role: Role;
      room: RoomInfo;
      seatLost: boolean;
      length: number | null;
    }
  | { type: "room"; room: RoomInfo }
  | { type: "room-changes"; changes: Partial<RoomInfo> }
  | Snapshot
  | ({ type: "error" } & RefusalBody<RefusalCode | "room-failed" | "name-hidden">)
  | { type: "pong"; id: number; time: number; heldMs: number }
  | { type: "ack"; tick: number }
  | { type: "arrivals"; turns: Arrival[] }
  | { type: "idle"; benchedInMs: number }
  | Speech
  | { type: "names-reviewed" }
  | { type: "muted"; ids: string[] }
  | { type: "reported"; id: string }
  | { type: "announcement"; restartsInMs: number; text: string };
