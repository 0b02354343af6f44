// How a room and the rest of the server see each other. Only the registry knows the `Room` class itself.
import type { EventEmitter } from "node:events";
import type { Clock } from "../../shared/clock.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import type { Hat } from "../../shared/protocol/constants.ts";
import type { Place } from "../../shared/protocol/records.ts";
import type { Features, RoomInfo, ServerMessage, Speech } from "../../shared/protocol/server-messages.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Log } from "../lib/log.ts";
import type { Scheduler } from "../workload/scheduler.ts";
import type { Meter, Workload } from "../workload/workload.ts";
import type { Command } from "./commands.ts";
import type { Checkpoint, CheckpointMark } from "./match/checkpoint.ts";
import type { Match, Think } from "./match/match.ts";
import type { MatchResult } from "./match/spec.ts";
import type { Client, Member } from "./members/member.ts";
import type { Naming } from "./members/profiles.ts";
import type { RoomState, SavedRoom } from "./saved.ts";
import type { Setup } from "./setup.ts";

/** What a room needs from the server around it. */
export interface RoomServices {
  clock: Clock;
  /** Milliseconds since 1970, for what must outlast this process. */
  wallTime(): number;
  scheduler: Scheduler;
  workload: Workload;
  think: Think;
  newSeed(): number;
  log: Log;
  /** The addresses of a room on this node, or on the one at `nodeUrl`. */
  links(code: string, nodeUrl?: string): Pick<RoomInfo, "url" | "socketUrl">;
  features: Features;
  names: NameRules;
  /** Gives a room that is opening its director, which must leave the room alone until its first `review`. */
  direct(room: DirectedRoom, saved: SavedRoom): Director;
}

/** The server's rules on what people type. A room is public if it has ever been listed. */
export interface NameRules extends Naming {
  /** The setup that a room gets when its host wants this one. */
  limitSetup(wanted: Setup, before: Setup): Setup;
  /** Whether any name may be shown otherwise than it was typed. */
  screens(isPublic: boolean): boolean;
  /** Whether the word filter hides this name. */
  hides(name: string, isPublic: boolean): boolean;
  /** Plain data, with every `name` in it as it is shown. */
  show<T>(data: T, isPublic: boolean): T;
  showRoom<T extends RoomState>(room: T): T;
  showChat(line: string, isPublic: boolean): string;
}

/** Runs a room through a programme of matches, in place of its host. */
export interface Director {
  /** While it is, nothing starts a match by itself, and no match counts for a preset's score board. */
  readonly isInCharge: boolean;
  describe(): Pick<RoomInfo, "cup" | "champions">;
  save(): unknown;
  /** Sees each command first, and may throw a `Refusal`. Returns whether it has dealt with it. */
  handle(member: Member, command: Command): boolean;
  /** Asked as each match starts. What it returns replaces that part of the room's setup. */
  nextGame?(): Partial<Setup>;
  /** Called after every change to the room. */
  review(): void;
}

/** A room as its director sees it. Outside `handle` and `review`, a change must be made within `update`. */
export interface DirectedRoom {
  readonly events: EventEmitter<RoomEvents>;
  readonly setup: Setup;
  readonly players: readonly Member[];
  /** Those who wait for a seat. */
  readonly queue: readonly Member[];
  readonly inMatch: boolean;
  /** Throws a `Refusal` unless the member is the host. */
  requireHost(member: Member, action: string): void;
  update(change: () => void): void;
  /** Stops any match, and shows the lobby of this game. */
  prepare(game: Pick<Setup, "preset" | "settings">): void;
  /** Does nothing but tell the members, if the server is too busy. */
  start(entrants?: readonly string[]): void;
}

/** A room as a socket sees it. `join` and `handle` throw a `Refusal` for the sender. */
export interface JoinableRoom {
  /** Returns `null` if the room has failed. */
  join(client: Client, request: MessageOf<"join">): Member | null;
  handle(member: Member, command: Command): void;
  /** Puts on a hat that is known to be earned. */
  giveHat(member: Member, hat: Hat): void;
  disconnect(member: Member, client: Client): void;
}

/** Something that a feature wants stored in its room's transaction. */
export interface FeatureRecord {
  feature: string;
  data: unknown;
}

/** What anyone may listen for. A room never waits for its listeners. */
export interface RoomEvents {
  /** Something in the room's description has changed. */
  changed: [];
  matchEnded: [result: MatchResult];
  recorded: [record: FeatureRecord];
  /** The member with this id was kicked or banned. */
  expelled: [id: string];
  spoken: [speech: Speech];
  closed: [];
}

/** A room as a moderator sees it. */
export interface ModeratedRoom extends JoinableRoom {
  readonly code: string;
  readonly events: Pick<EventEmitter<RoomEvents>, "on">;
  readonly members: readonly Member[];
  /** Its recent work, in milliseconds a second. */
  readonly load: number;
  /** The running or just finished match. */
  readonly match: Pick<Match, "id" | "replayTick"> | null;
  describe(): RoomInfo;
  /** With the names that its people are not shown. */
  describeAsTyped(): RoomInfo;
  /** `hasPass` lets the client in whatever the host has done to keep them out. */
  join(client: Client, request: MessageOf<"join">, hasPass?: boolean): Member | null;
  broadcast(message: ServerMessage): void;
  /** Removes a member as the host would, and tells them why. */
  expel(member: Member, reason: Refusal): void;
  /** Returns to the lobby, and tells everyone why. */
  stopMatch(reason: Refusal): void;
  close(code: number, reason: string): void;
}

/** A room as whoever stores it sees it. */
export interface StorableRoom {
  readonly code: string;
  readonly events: Pick<EventEmitter<RoomEvents>, "on">;
  /** Whether a match is moving, and so needs regular checkpoints. */
  readonly ticking: boolean;
  readonly meter: Meter;
  save(): SavedRoom;
  /** What to add to the `stored` match, or `null` if none is running. `withState` asks for more than its log. */
  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint | null;
  /** Tells the players that a match's replay and scores can now be read, their best scores by id, and if its run was another's. */
  markSaved(matchId: string, bests: Record<string, Place>, isRepeat: boolean): void;
  /** Stops the room as it stands, so that it can be saved and opened again. */
  close(code: number, reason: string): void;
}
