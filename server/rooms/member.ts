import type { Cancel } from "../../shared/clock.ts";
import type { Role } from "../../shared/protocol/client-messages.ts";
import type { Look } from "../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../shared/protocol/server-messages.ts";
import { TurnSchedule } from "../../shared/rules/turns.ts";
import type { Feed } from "./feed.ts";
import { LIMITS } from "./limits.ts";
import { TokenBucket } from "./token-bucket.ts";
import type { Account } from "./workload.ts";

/** All that a room sees of a socket. */
export interface Client {
  /** Its address's, or `null` where addresses have no limits. */
  readonly account: Account | null;
  /** The newest that it reads, or `null` if it takes no deltas. */
  readonly deltaFormat: number | null;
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

/** Spelled out, because V8 gives each spread object a shape of its own, and every tick reads every member. */
export function createMember(lasting: Lasting): Member {
  return {
    client: null,
    turns: new TurnSchedule(),
    role: lasting.role,
    absent: false,
    idleMs: 0,
    id: lasting.id,
    tokenHash: lasting.tokenHash,
    identity: lasting.identity,
    bot: lasting.bot,
    name: lasting.name,
    look: lasting.look,
    waiting: lasting.waiting,
    team: lasting.team,
    showedHostToken: lasting.showedHostToken,
    ready: lasting.ready,
    chatAllowance: new TokenBucket(LIMITS.chat),
    cancelHold: null,
  };
}

export function isAway({ client, absent }: Member): boolean {
  return client === null || absent;
}

export function tell({ client }: Member, message: ServerMessage): void {
  client?.send(JSON.stringify(message));
}
