import { lazy } from "../../ui/lazy.tsx";

const screens = (): Promise<typeof import("./screens.ts")> => import("./screens.ts");

export const LazyLadder = lazy(async () => (await screens()).LadderPage);
export const LazyCarry = lazy(async () => (await screens()).CarryPage);
export const LazyStageLobby = lazy(async () => (await screens()).StageLobby);
export const LazyStageGame = lazy(async () => (await screens()).StageGame);
export const LazyStageResults = lazy(async () => (await screens()).StageResults);
