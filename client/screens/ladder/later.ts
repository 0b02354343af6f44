import { lazy } from "../parts/lazy.tsx";

const screens = (): Promise<typeof import("./screens.ts")> => import("./screens.ts");

export const LazyLadder = lazy("ladder", async () => (await screens()).LadderPage);
export const LazyCarry = lazy("page", async () => (await screens()).CarryPage);
export const LazyStageLobby = lazy("lobby", async () => (await screens()).StageLobby);
export const LazyStageGame = lazy("game", async () => (await screens()).StageGame);
export const LazyStageGoal = lazy(null, async () => (await screens()).StageGoal);
export const LazyStageResults = lazy("results", async () => (await screens()).StageResults);
