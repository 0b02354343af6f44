import { useEffect } from "preact/hooks";
import { lazy } from "../parts/lazy.tsx";

/** Long enough to leave the network to the match's start. */
const FETCH_AFTER_MS = 3000;

const load = (): Promise<typeof import("./after-play.ts")> => import("./after-play.ts");

export const LazyResults = lazy("results", async () => (await load()).ResultsCard);
export const LazyControllerResults = lazy("results", async () => (await load()).ControllerResults);
export const LazyCrashCoach = lazy("close-up", async () => (await load()).CrashCoach);

/** Fetches these parts while the match runs, so that they are there when it ends. */
export function useFetchAhead(): void {
  useEffect(() => {
    // A failure is reported by the part that is then missing.
    const timer = setTimeout(() => load().catch(() => {}), FETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}
