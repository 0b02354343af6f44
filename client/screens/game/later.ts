import { lazy } from "../parts/lazy.tsx";

const afterPlay = (): Promise<typeof import("./after-play.ts")> => import("./after-play.ts");

export const LazyResults = lazy("results", async () => (await afterPlay()).ResultsCard);
export const LazyControllerResults = lazy("results", async () => (await afterPlay()).ControllerResults);
export const LazyCrashCoach = lazy("close-up", async () => (await afterPlay()).CrashCoach);
export const LazyPausesLeft = lazy(null, async () => (await afterPlay()).PausesLeft);
