// How a room and the rest of the server see each other. Only the registry knows the `Room` class itself.
import type { EventEmitter } from "node:events";
import type { Clock } from "../../shared/clock.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import type { Place } from "../../shared/protocol/records.ts";
import type { Features, RoomInfo, ServerMessage, Speech } from "../../shared/protocol/server-messages.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Log } from "../lib/log.ts";
import type { Scheduler } from "../workload/scheduler.ts";
import type { Workload } from "../workload/workload.ts";
import type { Command } from "./commands.ts";
import type { Checkpoint, CheckpointMark } from "./match/checkpoint.ts";
import type { Match, Think } from "./match/match.ts";
import type { MatchResult } from "./match/spec.ts";
import type { Client, Member } from "./members/member.ts";
import type { SavedRoom } from "./saved.ts";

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
}

/** A room as a socket sees it. `join` and `handle` throw a `Refusal` for the sender. */
export interface JoinableRoom {
  /** Returns `null` if the room has failed. */
  join(client: Client, request: MessageOf<"join">): Member | null;
  handle(member: Member, command: Command): void;
  disconnect(member: Member, client: Client): void;
}

/** What anyone may listen for. A room never waits for its listeners. */
export interface RoomEvents {
  /** Something in the room's description has changed. */
  changed: [];
  matchEnded: [result: MatchResult];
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
  save(): SavedRoom;
  /** What to add to the `stored` match, or `null` if none is running. `withState` asks for more than its log. */
  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint | null;
  /** Tells the players that a match's replay and scores can now be read, and their best scores by id. */
  markSaved(matchId: string, bests: Record<string, Place>): void;
  /** Stops the room as it stands, so that it can be saved and opened again. */
  close(code: number, reason: string): void;
}
