// The parts of a room that someone alone does not need until they ask. They are one chunk, which `later.ts` fetches.
export { Chat } from "./chat.tsx";
export { Invite } from "./invite.tsx";
export { PanelDialog } from "./panel-dialog.tsx";
