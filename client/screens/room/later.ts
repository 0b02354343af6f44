// The parts of a room that a game started with Play does not need at once. They stay out of the first load.
import { useEffect } from "preact/hooks";
import { lazy } from "../parts/lazy.tsx";

/** Long enough to leave the network to the match's start. */
const FETCH_AFTER_MS = 3000;

const afterPlay = (): Promise<typeof import("../game/after-play.ts")> => import("../game/after-play.ts");
const lobby = (): Promise<typeof import("../lobby/any-lobby.tsx")> => import("../lobby/any-lobby.tsx");

export const LazyLobby = lazy("lobby", async () => (await lobby()).AnyLobby);
export const LazyResults = lazy("results", async () => (await afterPlay()).ResultsCard);
export const LazyControllerResults = lazy("results", async () => (await afterPlay()).ControllerResults);
export const LazyCrashCoach = lazy("close-up", async () => (await afterPlay()).CrashCoach);

/** Fetches these parts while the match runs, so that they are there when it ends. */
export function useFetchAhead(): void {
  useEffect(() => {
    // A failure is reported by the part that is then missing.
    const timer = setTimeout(() => Promise.allSettled([afterPlay(), lobby()]), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}
