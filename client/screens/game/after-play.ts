// The parts of a room that nobody needs before the first crash. They are one chunk, which `later.ts` fetches.
export { CrashCoach } from "./crash-coach.tsx";
export { ControllerResults, ResultsCard } from "./results-card.tsx";
