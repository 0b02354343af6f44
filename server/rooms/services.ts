import type { Clock } from "../../shared/clock.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { Think } from "./match.ts";
import type { EndedMatch } from "./results.ts";
import type { Room } from "./room.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Workload } from "./workload.ts";

export type LogError = (details: object, message: string) => void;

/** Whoever stores rooms. It is only told, so no room ever waits for it. */
export interface Keeper {
  changed(room: Room): void;
  /** Its match stays as it is until `nextTickAt`. */
  ticked(room: Room, nextTickAt: number): void;
  ended(room: Room, match: EndedMatch): void;
  closed(room: Room): void;
}

/** What a room needs from the server around it. */
export interface RoomServices {
  clock: Clock;
  scheduler: Scheduler;
  workload: Workload;
  keeper: Keeper;
  think: Think;
  newSeed(): number;
  logError: LogError;
  /** For a room on this node, or on the one at `nodeUrl`. */
  links(code: string, nodeUrl?: string): Pick<RoomInfo, "url" | "socketUrl">;
  chat: boolean;
}
