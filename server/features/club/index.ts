import type { Feature, FeatureParts } from "../feature.ts";
import { CLUB_HOOKS } from "./hooks.ts";
import { addClubRoutes } from "./routes.ts";

export function clubFeature(parts: FeatureParts): Feature {
  return {
    rooms: CLUB_HOOKS,
    pages: [{ path: "/club/:code" }],
    addRoutes: (app) => addClubRoutes(app, parts),
  };
}
