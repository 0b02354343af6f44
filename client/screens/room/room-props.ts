import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Table } from "../../room/table.ts";

export type Panel = "invite" | "people" | "chat" | "options";

/** What every part of a room's screen is given. */
export interface RoomProps {
  table: Table;
  room: RoomInfo;
  open(panel: Panel): void;
}
