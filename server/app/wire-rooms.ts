import type { Cancel } from "../../shared/clock.ts";
import type { RoomSetup } from "../../shared/protocol/client-messages.ts";
import { ClusterNode } from "../cluster/cluster-node.ts";
import { Directory } from "../cluster/directory.ts";
import type { Feature, FeatureParts } from "../features/feature.ts";
import type { Guards } from "../guards/guards.ts";
import { keepRoomsFollowing } from "../players/following.ts";
import { Players } from "../players/players.ts";
import type { RoomHooks, RoomServices } from "../rooms/interfaces.ts";
import type { Change } from "../rooms/setup.ts";
import type { Retention } from "../store/limits.ts";
import type { StoreClient } from "../store/queries.ts";
import { startUpkeep } from "../store/upkeep.ts";
import { createFeatures, type FeatureOptions, featuresOf, NamePolicy } from "./features.ts";

export type RoomsOptions = FeatureOptions & Partial<Retention>;

/** What the rooms take from outside: the real things in a server, and a manual clock in a test. */
interface Surroundings extends Omit<RoomServices, "hooks" | "names" | "features"> {
  store: StoreClient;
  guards: Guards;
  /** Where sockets reach this node, if it was told. */
  url: string | null;
}

interface WiredRooms extends FeatureParts {
  features: Feature[];
  setUp(request: RoomSetup): Change;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** Everything behind the routes and sockets. It sets no timer and asks the database nothing until it is started. */
export function wireRooms(
  { store, guards, url, ...around }: Surroundings,
  options: RoomsOptions = {},
): WiredRooms {
  const names: NamePolicy = new NamePolicy(options, () => node.store);
  const hooks: RoomHooks[] = [];
  const services: RoomServices = { ...around, names, features: featuresOf(options), hooks };
  const node = new ClusterNode({ services, store, url });
  const players = new Players(node);
  const directory = new Directory(node, services);
  const admit: FeatureParts["admit"] = (address, identity) => {
    for (const feature of features) feature.admit?.(address, identity);
  };
  const parts = { node, directory, admit, players, services, guards, names };
  const features = createFeatures(parts);
  keepRoomsFollowing(node, players, services);
  hooks.push(players.sightings.hooks, ...features.flatMap(({ rooms }) => rooms ?? []));
  let stopUpkeep: Cancel | undefined;
  return {
    ...parts,
    features,
    setUp: (request) => features.reduce((asked, each) => each.setUp?.(asked) ?? asked, request),
    async start() {
      await node.start();
      await players.start();
      stopUpkeep = startUpkeep({ ...around, store, isReachable: () => node.lease.isFresh }, options);
      for (const feature of features) await feature.start?.();
    },
    async stop() {
      stopUpkeep?.();
      players.stop();
      await Promise.all([...features.map((feature) => feature.stop?.()), node.stop()]);
    },
  };
}
