// The features that keep rows in the database. Its thread loads these, and none of their routes.

import { storedClaims } from "../features/claims/queries.ts";
import { storedClubs } from "../features/club/queries.ts";
import { storedCups } from "../features/cup/queries.ts";
import { storedDaily } from "../features/daily/queries.ts";
import { storedMaps } from "../features/editor/queries.ts";
import { storedLadder } from "../features/ladder/queries.ts";
import { storedPupils } from "../features/moderation/pupil-queries.ts";
import { storedModeration } from "../features/moderation/queries.ts";
import { storedRulings } from "../features/moderation/ruling-queries.ts";
import { storedRecentRooms } from "../features/recent-rooms/queries.ts";
import { storedScores } from "../features/scores/queries.ts";
import { storedPrograms } from "../features/workshop/programs/queries.ts";
import { storedTournaments } from "../features/workshop/tournament/queries.ts";
import { storedPlayers } from "../players/queries.ts";
import type { Database } from "../store/database.ts";
import type { StoredFeature } from "../store/feature.ts";
import { directClient, type StoreClient } from "../store/queries.ts";

const STORED_FEATURES: StoredFeature[] = [
  storedPlayers,
  storedScores,
  storedCups,
  storedClubs,
  storedRecentRooms,
  storedLadder,
  storedDaily,
  storedModeration,
  storedRulings,
  storedPupils,
  storedClaims,
  storedMaps,
  storedPrograms,
  storedTournaments,
];

/** Runs every query of the core and the features on a database that is open in this thread. */
export const clientOf = (database: Database): StoreClient => directClient(database, STORED_FEATURES);
