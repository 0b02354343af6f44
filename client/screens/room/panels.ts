// The parts of a room that nobody needs until they ask for them. They are one chunk, which `later.ts` fetches.
export { Invite } from "../room-parts/invite.tsx";
export { PanelDialog } from "./panel-dialog.tsx";
