import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { Director, Feature } from "./feature.tsx";
import type { RoomActions } from "./state/actions.ts";
import type { RoomState } from "./state/state.ts";

/** What every part of a room's screen is given. Only `room` and `director` ever change, and no tick changes them. */
export interface RoomProps {
  state: RoomState;
  actions: RoomActions;
  /** The value of `state.room`, which is known to be there by now. */
  room: RoomInfo;
  features: readonly Feature[];
  /** `null` in free play. */
  director: Director | null;
  /** Opens a dialog: one of `panel-dialog.tsx`, or a feature's. */
  openPanel(name: string): void;
}

export interface DialogProps extends RoomProps {
  onClose(): void;
}
