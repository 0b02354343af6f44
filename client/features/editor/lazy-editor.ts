import { lazy } from "../../ui/lazy.tsx";

export const LazyEditor = lazy(async () => (await import("./editor.tsx")).Editor);
