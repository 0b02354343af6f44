// The parts of a room that someone alone does not need until they ask. They are one chunk, which `later.ts` fetches.
export { Chat } from "../room-parts/chat.tsx";
export { Invite } from "../room-parts/invite.tsx";
export { PanelDialog } from "./panel-dialog.tsx";
