import type { CupInfo } from "../../../shared/features/cup/cup.ts";
import type { RoomProps } from "../../room/room-props.ts";

export interface CupProps extends RoomProps {
  /** The value of `room.cup`, which is known to be there. */
  cup: CupInfo;
}
