import { lazy } from "../parts/lazy.tsx";

export const LazyEditor = lazy(async () => (await import("./editor.tsx")).Editor);
