import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { RoomActions } from "./actions.ts";
import type { RoomState } from "./state.ts";

export type CupPanel = "cup" | "new-cup";
export type Panel = "invite" | "people" | "chat" | "options" | "leave" | "crash" | CupPanel;

/** What every part of a room's screen is given. Only `room` ever changes, and no tick changes it. */
export interface RoomProps {
  state: RoomState;
  actions: RoomActions;
  /** The value of `state.room`, which is known to be there by now. */
  room: RoomInfo;
  openPanel(panel: Panel): void;
}
