import type { FastifyInstance } from "fastify";
import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import type { Directory } from "../cluster/directory.ts";
import type { AdminRoutes } from "../http/admin.ts";
import type { Page } from "../http/page.ts";
import type { RouteParts } from "../http/parts.ts";
import type { Preview } from "../http/previews.ts";
import type { RoomHooks, RoomServices } from "../rooms/interfaces.ts";
import type { RoomState } from "../rooms/saved.ts";
import type { Change } from "../rooms/setup.ts";
import type { Site } from "../site/site.ts";

/** What a feature is made from. It must leave them alone until it is started or asked. */
export interface FeatureParts extends RouteParts {
  services: RoomServices;
  directory: Directory;
  /** Asks every feature's `admit`. */
  admit(address: string, identity: string | null): void;
}

/** What a feature adds to the server. `app/features.ts` lists them. */
export interface Feature {
  rooms?: RoomHooks;
  /** Throws a `Refusal` for someone who may not make or enter a room. */
  admit?(address: string, identity: string | null): void;
  /** A request for a room, with the feature's own field in it turned into a game. */
  setUp?(request: RoomSetup & Change): RoomSetup & Change;
  addRoutes?(app: FastifyInstance, site: Site): void;
  addAdminRoutes?(admin: AdminRoutes): void;
  pages?: Page[];
  /** What a link to a room says in a chat, if this feature runs the room. */
  previewRoom?(room: RoomState): Partial<Preview> | undefined;
  start?(): Promise<void>;
  stop?(): Promise<void>;
}
