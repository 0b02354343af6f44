import { lazy } from "../../ui/lazy.tsx";

const screens = (): Promise<typeof import("./screens.ts")> => import("./screens.ts");

export const LazyDaily = lazy(async () => (await screens()).DailyPage);
export const LazyDailyRoom = lazy(async () => (await screens()).DailyRoom);
