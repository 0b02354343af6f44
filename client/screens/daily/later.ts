import { lazy } from "../parts/lazy.tsx";

const screens = (): Promise<typeof import("./screens.ts")> => import("./screens.ts");

export const LazyDaily = lazy("daily challenge", async () => (await screens()).DailyPage);
export const LazyDailyRoom = lazy("daily challenge", async () => (await screens()).DailyRoom);
