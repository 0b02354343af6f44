import type { Feature, FeatureParts } from "../feature.ts";
import { addFrameRoute } from "./frame.ts";
import { addProgramRoutes } from "./programs/routes.ts";

export const workshopFeature = (parts: FeatureParts): Feature => ({
  pages: [{ path: "/workshop" }],
  addRoutes(app) {
    addFrameRoute(app);
    addProgramRoutes(app, parts);
  },
});
