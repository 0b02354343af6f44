import type { Role } from "../../../shared/protocol/client-messages.ts";
import type { Hat, Look } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, ServerMessage } from "../../../shared/protocol/server-messages.ts";
import { TokenBucket } from "../../lib/token-bucket.ts";
import { LIMITS } from "../../limits.ts";
import type { AddressBudget } from "../../workload/workload.ts";
import type { Player } from "../match/spec.ts";
import type { EncodedTick } from "../match/tick-encoder.ts";

/** Where a socket comes from. */
export interface Source {
  address: string;
  /** Whether that address is a proxy's, which every player shares. */
  isProxy: boolean;
}

/** All that a room sees of a socket. */
export interface Client {
  /** The key of the player that it joined as, by its secret or by a seat's token. With neither, it is `null`. */
  readonly player: string | null;
  /** The hash of its secret, unless a token gave it its seat. */
  readonly device: string | null;
  /** The budget of its address, or `null` where addresses have no limits. */
  readonly budget: AddressBudget | null;
  readonly source: Source;
  /** Whether it takes `room-changes` in place of whole `room` messages. */
  readonly takesRoomChanges: boolean;
  /** Whether it answers no pings, or has gone silent without saying that its tab is hidden. */
  readonly seemsCut: boolean;
  /** Sends a message that is JSON already. */
  send(json: string): void;
  /** Sends the latest tick. `ackedStamp` is the stamp of this client's last handled turn. */
  show(latest: EncodedTick, ackedStamp: number | null): void;
  /** Finds out whether the ticks sent so far have arrived, and if so raises its member's `receivedTick`. */
  askReceipt(): void;
  close(code: number, reason: string): void;
}

/** What is stored of a member besides what the room tells everyone. Part of a released format. */
export interface SavedSeat {
  readonly id: string;
  tokenHash: string;
  identity: string;
  /** The device that holds its token. Where it is missing, that is the identity. */
  device?: string;
  /** Whether this is the room's creator: they have shown the host token, here or on another device. */
  showedHostToken: boolean;
}

/** Someone in a room, who plays or watches. A member outlives its socket. Change one only within its room's `update`. */
export interface Member extends Player, SavedSeat {
  identity: string;
  device: string;
  client: Client | null;
  away: boolean;
  /** The latest tick that is known to have reached them. Their socket sets it, once a probe has named a tick. */
  receivedTick: number | undefined;
  name: string;
  look: Look;
  hat: Hat | undefined;
  bot: boolean;
  role: Role;
  team: number | null;
  ready: boolean;
  /** Whether this spectator wants the next free seat. */
  waiting: boolean;
  /** Orders those who wait for a seat: the lowest is next. */
  queuedAt: number;
  idle: MemberInfo["idle"];
  screen: boolean;
  /** Whether this is a phone that shows no board, and steers by a big screen. */
  controller: boolean;
  /** Whether this is such a phone, and its big screen has gone. */
  lacksScreen: boolean;
  readonly allowances: Record<"chat" | "loggedChanges", TokenBucket>;
}

export function createMember(
  { id, tokenHash, identity, device = identity, showedHostToken }: SavedSeat,
  role: Role,
  shown: Omit<MemberInfo, "id" | "host" | "away">,
  queuedAt: number,
): Member {
  const { name, bot, colour, pattern, hat, ready, team, waiting, idle, screen = false } = shown;
  return {
    id,
    client: null,
    away: true,
    receivedTick: undefined,
    role,
    tokenHash,
    identity,
    device,
    showedHostToken,
    name,
    bot,
    screen,
    controller: false,
    lacksScreen: false,
    idle,
    look: { colour, pattern },
    hat,
    ready,
    team,
    waiting,
    queuedAt,
    allowances: { chat: new TokenBucket(LIMITS.chat), loggedChanges: new TokenBucket(LIMITS.loggedChanges) },
  };
}

export const isPlayer = ({ role }: Member): boolean => role === "player";

export function disconnect(member: Member): void {
  member.client = null;
  member.away = true;
}

export function tell({ client }: Member, message: ServerMessage): void {
  client?.send(JSON.stringify(message));
}
