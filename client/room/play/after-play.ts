// The parts of a room that nobody needs before the first crash or pause. They are one chunk, which `later.ts` fetches.
export { CrashCoach } from "../../features/coach/crash-coach.tsx";
export { ControllerResults, ResultsCard } from "../results/results-card.tsx";
export { PausesLeft } from "./pauses-left.tsx";
