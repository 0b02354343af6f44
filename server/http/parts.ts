// What the routes of the core and of the features have in common.
import type { IncomingHttpHeaders } from "node:http";
import { z } from "zod";
import { parseOrRefuse, secretSchema } from "../../shared/protocol/client-messages.ts";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import type { Guards } from "../guards/guards.ts";
import type { LabelOf } from "../lib/csv.ts";
import type { Identity } from "../players/identity.ts";
import type { Players } from "../players/players.ts";
import type { NameRules } from "../rooms/interfaces.ts";

/** The server's rules on names, as routes need them. */
interface ShownNames extends NameRules {
  /** Whether the server has only generated names, and no public rooms. */
  readonly isClassroom: boolean;
  /** Throws a `Refusal` if nobody may take this name. */
  checkRename(wish: string | undefined): void;
  showName(name: string, isPublic: boolean): string;
  /** Like `show`, for data whose own `name` is a room's. */
  showNamed<T extends { name: string }>(data: T, isPublic: boolean): T;
  /** Like `show`, for a score board, which anyone can read. */
  showBoard<T>(board: T): T;
  /** For the owner's eyes alone. */
  readLabels(): Promise<LabelOf>;
}

export interface RouteParts {
  node: ClusterNode;
  players: Players;
  guards: Guards;
  names: ShownNames;
}

/** The form of every stored record's id. Anything else is not worth a query. */
export const RECORD_ID = /^\w{1,40}$/;

/** The key of the player who asks, if they have shown a secret. */
export async function playerOf(players: Players, headers: IncomingHttpHeaders): Promise<string | null> {
  const secret = headers[SECRET_HEADER];
  return typeof secret === "string" ? (await players.identify(secret)).player : null;
}

const headersSchema = z.object({ [SECRET_HEADER]: secretSchema });

/** Who asks, on a route that refuses anyone without a secret. */
export function requireAsker(players: Players, headers: IncomingHttpHeaders): Promise<Identity> {
  return players.identify(parseOrRefuse(headersSchema, headers, "bad-request")[SECRET_HEADER]);
}
