import type { Cancel } from "../../shared/clock.ts";
import type { Role } from "../../shared/protocol/client-messages.ts";
import type { Look } from "../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import { TurnSchedule } from "../../shared/rules/turn-schedule.ts";
import type { Feed } from "./feed.ts";
import { LIMITS } from "./limits.ts";
import { TokenBucket } from "./token-bucket.ts";
import type { Account } from "./workload.ts";

/** All that a room sees of a socket. */
export interface Client {
  /** Its address's, or `null` where addresses have no limits. */
  readonly account: Account | null;
  /** A message, already JSON. */
  send(json: string): void;
  /** The latest tick. `ackedStamp` is the stamp of this client's last handled turn. */
  show(feed: Feed, ackedStamp: number | null): void;
  close(code: number, reason: string): void;
}

/** Someone in a room. A member outlives its socket. */
export interface Member {
  readonly id: string;
  readonly tokenHash: string;
  /** Whose records these are: the hash of the player's secret, or else of the token. */
  readonly identity: string;
  readonly bot: boolean;
  readonly chatAllowance: TokenBucket;
  turns: TurnSchedule;
  name: string;
  look: Look;
  role: Role;
  /** A spectator who wants the next free seat. */
  waiting: boolean;
  team: number | null;
  showedHostToken: boolean;
  ready: boolean;
  client: Client | null;
  /** Connected, but not looking or not heard from. */
  absent: boolean;
  /** Stops the wait that would free this member's seat. */
  cancelHold: Cancel | null;
  /** Play since the member last steered. */
  idleMs: number;
}

/** What a member takes along to the room's next server. */
type Lasting = Omit<Member, "chatAllowance" | "turns" | "client" | "absent" | "cancelHold" | "idleMs">;

export function createMember(lasting: Lasting): Member {
  return {
    ...lasting,
    chatAllowance: new TokenBucket(LIMITS.chat),
    turns: new TurnSchedule(),
    client: null,
    absent: false,
    cancelHold: null,
    idleMs: 0,
  };
}

export function isAway({ client, absent }: Member): boolean {
  return client === null || absent;
}

export function tell({ client }: Member, message: ServerMessage): void {
  client?.send(JSON.stringify(message));
}
