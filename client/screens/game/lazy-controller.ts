import { lazy } from "../parts/lazy.tsx";

export const LazyController = lazy("controller", async () => (await import("./controller.tsx")).Controller);
