// The server's features. Their queries are listed in stored-features.ts.

import { claimsFeature } from "../features/claims/index.ts";
import { clubFeature } from "../features/club/index.ts";
import { shelfFeature } from "../features/club/shelf/index.ts";
import { cookieFeature } from "../features/cookie/index.ts";
import { cupFeature } from "../features/cup/index.ts";
import { dailyFeature } from "../features/daily/index.ts";
import { editorFeature } from "../features/editor/index.ts";
import type { Feature, FeatureParts } from "../features/feature.ts";
import { ladderFeature } from "../features/ladder/index.ts";
import { moderationFeature } from "../features/moderation/index.ts";
import type { NamePolicy } from "../features/moderation/name-policy.ts";
import type { ModerationOptions } from "../features/moderation/options.ts";
import { recentRoomsFeature } from "../features/recent-rooms/index.ts";
import { scoresFeature } from "../features/scores/index.ts";
import { workshopFeature } from "../features/workshop/index.ts";
import { tournamentFeature } from "../features/workshop/tournament/index.ts";

export { NamePolicy } from "../features/moderation/name-policy.ts";
export { featuresOf } from "../features/moderation/options.ts";

export type FeatureOptions = ModerationOptions;

/** A room gets the first director that is offered for it. */
export const createFeatures = (parts: FeatureParts & { names: NamePolicy }): Feature[] => [
  moderationFeature(parts),
  scoresFeature(parts),
  dailyFeature(parts),
  ladderFeature(parts),
  cupFeature(parts),
  clubFeature(parts),
  shelfFeature,
  editorFeature(parts),
  claimsFeature(parts),
  recentRoomsFeature(parts),
  workshopFeature(parts),
  tournamentFeature(parts),
  cookieFeature,
];
