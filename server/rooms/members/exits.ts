// The ways in which a member loses their place at once.
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import type { Refusal } from "../../../shared/refusal.ts";
import { type Member, tell } from "./member.ts";
import type { SeatedRoom } from "./members.ts";

/** Frees one place, and closes its socket. With a `reason`, its page is told, and does not come back by itself. */
export function dismiss({ members }: SeatedRoom, member: Member, reason?: Refusal): void {
  const { client } = member;
  if (reason) tell(member, { type: "error", ...reason.body });
  members.remove(member, "left");
  client?.close(reason ? CLOSE_CODES.kicked : CLOSE_CODES.left, "left");
}

/**
 * Removes a person against their will, from every tab and device. Once their hour is over, a lock still keeps them out,
 * unless it was only an acting host who removed them.
 */
export function expel(room: SeatedRoom, target: Member, reason: Refusal, byActingHost = false): void {
  // A ban has its own term, so the room does not add its hour.
  const isBan = reason.code === "banned";
  for (const member of room.members.seatsOf(target.identity).reverse()) {
    const { client } = member;
    tell(member, { type: "error", ...reason.body });
    room.members.remove(member, isBan ? "banned" : byActingHost ? "left" : "kicked", !isBan);
    room.director.expelled?.(member.id);
    client?.close(CLOSE_CODES.kicked, "removed by the host");
  }
}
