import type { CupInfo } from "../../../shared/protocol/cup.ts";
import type { RoomProps } from "../room-parts/room-props.ts";

export interface CupProps extends RoomProps {
  /** The value of `room.cup`, which is known to be there. */
  cup: CupInfo;
}
