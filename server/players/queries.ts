// What a server asks its database about players.

import type { Store, StoredFeature } from "../store/feature.ts";
import { changePlayers, join, recentChanges } from "./changes.ts";
import { resolveDevice } from "./records.ts";

const joinPlayers = (store: Store, from: string, to: string, now: number): Promise<string> =>
  changePlayers(store, now, (changing) => join(changing, from, to));

const QUERIES = { resolveDevice, recentChanges, joinPlayers };

declare module "../store/queries.ts" {
  interface Queries extends Readonly<typeof QUERIES> {}
}

export const storedPlayers: StoredFeature = { queries: QUERIES };
