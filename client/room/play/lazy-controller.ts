import { lazy } from "../../ui/lazy.tsx";

export const LazyController = lazy(async () => (await import("./controller.tsx")).Controller);
