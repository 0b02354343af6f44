import { lazy, lazyExtra } from "../../ui/lazy.tsx";

const afterPlay = (): Promise<typeof import("./after-play.ts")> => import("./after-play.ts");

export const LazyResults = lazy(async () => (await afterPlay()).ResultsCard);
export const LazyControllerResults = lazy(async () => (await afterPlay()).ControllerResults);
export const LazyCrashCoach = lazy(async () => (await afterPlay()).CrashCoach);
export const LazyPausesLeft = lazyExtra(async () => (await afterPlay()).PausesLeft);
