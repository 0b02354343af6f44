// What the routes of the core and of the features have in common.
import type { IncomingHttpHeaders } from "node:http";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";
import type { ClusterNode } from "../cluster/cluster-node.ts";
import type { Guards } from "../guards/guards.ts";
import { hashSecret } from "../lib/secrets.ts";
import type { NameRules } from "../rooms/interfaces.ts";

/** The server's rules on names, as routes need them. */
interface ShownNames extends NameRules {
  /** Whether the server has only generated names, and no public rooms. */
  readonly isClassroom: boolean;
  showName(name: string, isPublic: boolean): string;
  /** Like `show`, for data whose own `name` is a room's. */
  showNamed<T extends { name: string }>(data: T, isPublic: boolean): T;
  /** Like `show`, for a score board, which anyone can read. */
  showBoard<T>(board: T): T;
}

export interface RouteParts {
  node: ClusterNode;
  guards: Guards;
  names: ShownNames;
}

/** The form of every stored record's id. Anything else is not worth a query. */
export const RECORD_ID = /^\w{1,40}$/;

/** The identity of whoever asks, if they have shown a secret. */
export function askerOf({ [SECRET_HEADER]: secret }: IncomingHttpHeaders): string | null {
  return typeof secret === "string" ? hashSecret(secret) : null;
}
