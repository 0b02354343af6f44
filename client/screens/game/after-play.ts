// The parts of a room that nobody needs before the first crash or pause. They are one chunk, which `later.ts` fetches.
export { CrashCoach } from "./crash-coach.tsx";
export { PausesLeft } from "./pauses-left.tsx";
export { ControllerResults, ResultsCard } from "./results-card.tsx";
