// The ladder's screens are one chunk, which `later.ts` fetches.
export { CarryPage } from "./carry.tsx";
export { StageLobby, StageResults } from "./in-room.tsx";
export { LadderPage } from "./ladder-page.tsx";
export { StageGame } from "./stage-game.tsx";
