import type { FastifyInstance } from "fastify";
import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import type { Page } from "../http/page.ts";
import type { RouteParts } from "../http/parts.ts";
import type {
  DirectedRoom,
  Director,
  JoinableRoom,
  ModeratedRoom,
  RoomServices,
} from "../rooms/interfaces.ts";
import type { SavedRoom } from "../rooms/saved.ts";
import type { Change } from "../rooms/setup.ts";
import type { Site } from "../site/site.ts";

/** What a feature is made from. It must leave them alone until it is started or asked. */
export interface FeatureParts extends RouteParts {
  services: RoomServices;
}

/** Where a socket comes from. */
export interface Visitor {
  address: string;
  /** Whether that address is a proxy's, which every player shares. */
  isProxy: boolean;
}

/** What a feature adds to the server. `app/features.ts` lists them. */
export interface Feature {
  /** The director for a room that is opening, if the room is this feature's. */
  direct?(room: DirectedRoom, saved: SavedRoom): Director | undefined;
  /** Stands between a socket and `inner`, which is the room behind the features that are listed earlier. */
  guard?(inner: JoinableRoom, room: ModeratedRoom, visitor: Visitor): JoinableRoom;
  /** Throws a `Refusal` for someone who may not make or enter a room. */
  admit?(address: string, identity: string | null): void;
  /** A request for a room, with the feature's own field in it turned into a game. */
  setUp?(request: RoomSetup & Change): RoomSetup & Change;
  addRoutes?(app: FastifyInstance, site: Site): void;
  pages?: Page[];
  start?(): Promise<void>;
  stop?(): Promise<void>;
}
