// What a running server asks of its database.
import { isOnBoard, namesInReplay, renamedReplay, roomOfMatches } from "./audience.ts";
import { finishErasures } from "./casts.ts";
import { blame } from "./damage.ts";
import type { Database } from "./database.ts";
import type { Store, StoredFeature } from "./feature.ts";
import { claim, disown, renew, retire, setAsideMatch } from "./leases.ts";
import { describeReplay, judgeMatches, listMatches, readReplayFile } from "./matches.ts";
import { adoptOlderRooms } from "./older-rooms.ts";
import { OWNER_QUERIES } from "./owner-key.ts";
import { finishRemovals, removeName, removeScore } from "./removal.ts";
import { hidingRemoved, renameInClaim, renameInFile } from "./renaming.ts";
import { prune } from "./retention.ts";
import { listedElsewhere, placeRoom, readRoom, writeRooms } from "./rooms.ts";

const CORE_QUERIES = {
  /** Frees what a killed server left, if it is certain that none is running. */
  clearDeadLeases: async (database: Database): Promise<void> =>
    database.alone ? retire(database, "all") : undefined,
  renew,
  retire,
  claim: hidingRemoved(claim, renameInClaim),
  disown,
  setAsideMatch,
  placeRoom,
  writeRooms,
  describeReplay,
  judgeMatches,
  readRoom: hidingRemoved(readRoom),
  listedElsewhere: hidingRemoved(listedElsewhere),
  listMatches: hidingRemoved(listMatches),
  readReplayFile: hidingRemoved(readReplayFile, renameInFile),
  prune,
  roomOfMatches,
  isOnBoard,
  namesInReplay,
  renamedReplay,
  removeName,
  finishRemovals,
  finishErasures,
  adoptOlderRooms,
  removeScore,
  ...OWNER_QUERIES,
  close: (database: Database): Promise<void> => database.close(),
};

/**
 * Every query by name. Each feature extends this with its own.
 * @public
 */
export interface Queries extends Readonly<typeof CORE_QUERIES> {}

type ArgumentsOf<Name extends keyof Queries> =
  Parameters<Queries[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/** Runs queries, whether the database is open in this thread or in another. */
export interface StoreClient {
  query<Name extends keyof Queries>(
    name: Name,
    ...args: ArgumentsOf<Name>
  ): Promise<Awaited<ReturnType<Queries[Name]>>>;
}

export function directClient(database: Database, features: readonly StoredFeature[]): StoreClient {
  const queries: Record<keyof Queries, (store: Store, ...args: unknown[]) => Promise<never>> = Object.assign(
    {},
    CORE_QUERIES,
    ...features.map((feature) => feature.queries),
  );
  return {
    query: (name, ...args) =>
      queries[name]({ ...database, features }, ...args).catch((error) => blame(name, error)),
  };
}
