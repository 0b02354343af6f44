import type { Role } from "../../../shared/protocol/client-messages.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import type { ServerMessage } from "../../../shared/protocol/server-messages.ts";
import type { AddressBudget } from "../../workload/workload.ts";
import type { Player } from "../match/roster.ts";
import type { EncodedTick } from "../match/tick-encoder.ts";

/** All that a room sees of a socket. */
export interface Client {
  /** The budget of its address, or `null` where addresses have no limits. */
  readonly budget: AddressBudget | null;
  /** Whether it takes `room-changes` in place of whole `room` messages. */
  readonly takesRoomChanges: boolean;
  /** Whether it answers no pings, or has gone silent without saying that its tab is hidden. */
  readonly seemsCut: boolean;
  /** Sends a message that is JSON already. */
  send(json: string): void;
  /** Sends the latest tick. `ackedStamp` is the stamp of this client's last handled turn. */
  show(latest: EncodedTick, ackedStamp: number | null): void;
  close(code: number, reason: string): void;
}

/** Someone in a room, who plays or watches. A member outlives its socket, and only `Members` changes one. */
export interface Member extends Player {
  readonly role: Role;
  /** Whether this spectator wants the next free seat. */
  readonly waiting: boolean;
  readonly hat: Hat | undefined;
  readonly screen: boolean;
  /** Whether this is a phone that shows no board, and the big screen that it played on has gone. */
  readonly lacksScreen: boolean;
  readonly ready: boolean;
  readonly showedHostToken: boolean;
  readonly client: Client | null;
}

export function tell({ client }: Member, message: ServerMessage): void {
  client?.send(JSON.stringify(message));
}
