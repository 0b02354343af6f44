// How a room and the rest of the server see each other.
import type { EventEmitter } from "node:events";
import type { Clock } from "../../shared/clock.ts";
import type { ClientMessage, MessageOf } from "../../shared/protocol/client-messages.ts";
import type { Place } from "../../shared/protocol/records.ts";
import type {
  FeatureInfo,
  Features,
  RoomInfo,
  ServerMessage,
  Speech,
} from "../../shared/protocol/server-messages.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Log } from "../lib/system.ts";
import type { Scheduler } from "../workload/scheduler.ts";
import type { Meter, Workload } from "../workload/workload.ts";
import type { History } from "./history.ts";
import type { Think } from "./match/autopilot.ts";
import type { Checkpoint, CheckpointMark } from "./match/checkpoint.ts";
import type { Finisher, MatchResult, StartOptions, Terms } from "./match/spec.ts";
import type { Client, Member } from "./members/member.ts";
import type { Naming, SeatedRoom } from "./members/members.ts";
import type { ReadyCheck } from "./members/ready-check.ts";
import type { RoomState, SavedRoom } from "./saved.ts";
import type { GameSetup, Setup } from "./setup.ts";

/** A member's message to their room. The others are about the socket, or steer a snake. */
export type Command = Exclude<
  ClientMessage,
  { type: "join" | "probe" | "resync" | "arrivals" | "turn" | "boost" }
>;

export type GameRequest = Pick<MessageOf<"configure">, "preset" | "shelved" | "resume">;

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
  readonly hooks: readonly RoomHooks[];
}

/** The server's rules on what people type. A room is public if it has ever been listed. */
export interface NameRules extends Naming {
  /** The setup that a room gets when its host wants this one. */
  limitSetup(wanted: Setup, before: Setup): Setup;
  /** Whether any name may be shown otherwise than it was typed. */
  screens(isPublic: boolean): boolean;
  /** Whether the word filter or the owner hides this name. */
  hides(name: string, isPublic: boolean): boolean;
  isBarred(name: string): boolean;
  /** It is a new object whenever the owner has allowed or barred a name. */
  readonly rulings: object;
  /** In a classroom, the player's own name, which `generatedFor` gives from then on. Elsewhere it is `null`. */
  deal(player: string, payer?: string): Promise<string | null>;
  /** Plain data, with every `name` in it as it is shown. */
  show<T>(data: T, isPublic: boolean): T;
  showRoom<T extends RoomState>(room: T): T;
  showChat(line: string, isPublic: boolean): string;
}

/** Says what a room's matches are. Every room has one at a time. */
export interface Director {
  /** How many people may play, if not as many as the settings allow. */
  readonly seats?: number;
  /** If so, neither ready players nor `autoStart` start a match. */
  readonly startsMatches?: boolean;
  /** The terms on which a match with this setup is played. */
  terms(setup: Setup): Terms;
  /** Asked as each match starts. What it returns replaces that part of the room's setup. */
  nextGame?(setup: Setup): Partial<Setup>;
  /** Returns whether it has taken the command. It may throw a `Refusal`. */
  handle?(room: OpenRoom, member: Member, command: Command): boolean;
  /** Called after every change to the room. */
  review?(room: OpenRoom): void;
  /** A person who had several snakes is among its finishers once. */
  matchEnded?(result: MatchResult): void;
  /** The member with this id was kicked or banned. */
  expelled?(id: string): void;
  idReplaced?: RoomHooks["idReplaced"];
  describe?(): Partial<FeatureInfo>;
  /** Stored in the room's row, as `SavedRoom.director`. */
  save?(): unknown;
  /** Called before another director takes over. It may throw a `Refusal`. */
  stepDown?(): void;
  /** Called when the room closes. */
  stop?(): void;
}

/** What one feature does in every room. */
export interface RoomHooks {
  /** The director of a room with this setup, if it is one of the feature's rooms. */
  direct?(setup: Setup): Director | undefined;
  /** The feature's fields in a room's description, given what was stored of them. */
  describe?(stored: Partial<FeatureInfo>): Partial<FeatureInfo>;
  /** Called before anything happens in a room that is opening. */
  opened?(room: OpenRoom, saved: SavedRoom): void;
  /** What it stores with the room but does not show. It comes back under the same keys, in `SavedRoom.kept`. */
  save?(room: OpenRoom): Record<string, unknown>;
  /** Called after every change to the room, once the director has had its turn. */
  review?(room: OpenRoom): void;
  /** The game that it keeps for this request, with its name if it has one. It may throw a `Refusal`. */
  findGame?(room: OpenRoom, request: GameRequest): (GameSetup & { name?: string }) | undefined;
  /** Throws a `Refusal` to keep a client out. Returns whether it has a pass, which overrules the host's lock and kicks. */
  admit?(room: OpenRoom, client: Client, request: MessageOf<"join">): boolean;
  joined?(room: OpenRoom, member: Member, request: MessageOf<"join">): void;
  /**
   * Whatever is kept under `id` now belongs under `lead`, which stands for the same person. With `null`, the person was
   * erased, and it must go. It is called again for the same id after each change to the room.
   */
  idReplaced?(room: OpenRoom, id: string, lead: string | null): void;
  /** Throws a `Refusal`, or lets the command through as it is. */
  guard?(member: Member, command: Readonly<Command>): void;
  /** Returns whether it has taken a command that the director left. It may throw a `Refusal`. */
  handle?(room: OpenRoom, member: Member, command: Command): boolean;
  /** Called after any command that was not refused. */
  handled?(room: OpenRoom, member: Member, command: Command): void;
}

/** A room's members as people, each of whom may have several seats. */
export interface RoomPeople {
  /** Those of these ids that the room knows, each with its identity. */
  playersOf(ids: readonly string[]): { id: string; player: string }[];
  /** The players, with each person once. */
  readonly players: Member[];
  /** The identities of all who are in the room, or whom it remembers from an earlier visit. */
  readonly regulars: string[];
  /** The id that stands for this member in tables. A program stands for itself. */
  idOf(member: Pick<Finisher, "id" | "identity" | "bot">): string;
  /** Each person's best result, under the id that stands for them. */
  bestOf(finishers: readonly Finisher[]): Finisher[];
  /** Mutes or unmutes the people with these ids, on all of the member's devices. Unknown ids are passed over. */
  mute(member: Member, ids: readonly string[], on: boolean): void;
}

/** A room as commands, directors and features see it. From a timer or a promise, change it only within `update`. */
export interface OpenRoom extends SeatedRoom {
  readonly code: string;
  readonly services: RoomServices;
  readonly events: EventEmitter<RoomEvents>;
  readonly setup: Setup;
  readonly director: Director;
  readonly history: History;
  readonly people: RoomPeople;
  readonly readyCheck: ReadyCheck;
  readonly players: readonly Member[];
  /** What features add to the description. It is stored with the room, and outlasts any director. */
  readonly featureInfo: FeatureInfo;
  /** Its recent work, in milliseconds a second. */
  readonly load: number;
  /** Whether the room's only player has asked for a pause. */
  pauseAsked: boolean;
  describe(): RoomInfo;
  /** With the names that its people are not shown. */
  describeAsTyped(): RoomInfo;
  configure(setup: Setup): void;
  handOver(director: Director): void;
  /** Stops any match, and shows the lobby of this game. */
  prepare(game: GameSetup): void;
  /** Does nothing but tell the members, if the server is too busy. */
  start(options?: StartOptions): void;
  returnToLobby(): void;
  /** Returns to the lobby, and tells everyone why. */
  stopMatch(reason: Refusal): void;
  /** Removes a member as the host would, and tells them why. */
  expel(member: Member, reason: Refusal): void;
  speak(speech: Speech): void;
  broadcast(message: ServerMessage): void;
}

/** A room as a socket sees it. `join` and `handle` throw a `Refusal` for the sender. */
export interface JoinableRoom {
  /** The key of the player whose seat this token holds, if it holds one. */
  playerWith(token: string): string | null;
  /** Returns `null` if the room has failed. */
  join(client: Client, request: MessageOf<"join">): Member | null;
  handle(member: Member, command: Command | MessageOf<"turn" | "boost">): void;
  /** Takes a solo match back to `seen`, the last tick that reached its player before a cut. */
  goBack(member: Member, seen: number): void;
  disconnect(member: Member, client: Client): void;
}

/** Something that a feature wants stored in its room's transaction. */
export interface FeatureRecord {
  feature: string;
  data: unknown;
  /** Whose names are in it, by their ids there. */
  cast?: { id: string; player: string }[];
}

/** What anyone may listen for. A room never waits for its listeners. */
export interface RoomEvents {
  /** Something that is stored of the room has changed. */
  changed: [];
  matchEnded: [result: MatchResult];
  recorded: [record: FeatureRecord];
  spoken: [speech: Speech];
  closed: [];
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
