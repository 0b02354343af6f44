import { lazy } from "../parts/lazy.tsx";

export const LazyEditor = lazy("editor", async () => (await import("./editor.tsx")).Editor);
