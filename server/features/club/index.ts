import type { Feature, FeatureParts } from "../feature.ts";
import { CLUB_HOOKS } from "./hooks.ts";
import { clubPage } from "./page.ts";
import { addClubRoutes } from "./routes.ts";

export function clubFeature(parts: FeatureParts): Feature {
  return {
    rooms: CLUB_HOOKS,
    pages: [clubPage(parts)],
    addRoutes: (app) => addClubRoutes(app, parts),
  };
}
