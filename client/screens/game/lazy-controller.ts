import { lazy } from "../parts/lazy.tsx";

export const LazyController = lazy(async () => (await import("./controller.tsx")).Controller);
