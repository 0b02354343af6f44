import type { Feature } from "../feature.ts";
import { addFrameRoute } from "./frame.ts";

export const workshopFeature = (): Feature => ({
  pages: [{ path: "/workshop" }],
  addRoutes(app) {
    addFrameRoute(app);
  },
});
