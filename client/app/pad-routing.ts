// Where a gamepad's press goes: to a seat while it steers, and otherwise to the menus.
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";
import { isDialogOpen } from "../input/focus.ts";
import { listenToGamepads, type PadControl } from "../input/gamepads.ts";
import { dropFocus, hasPadFocus, moveFocus, pressFocused, watchOtherDevices } from "../input/pad-focus.ts";
import { type OpenRoom, openRoom } from "../input/routing.ts";
import { router } from "../platform/router.ts";

/** A player goes on steering for a moment after a match ends, which must not move the focus. */
const SETTLE_MS = 700;
let steeredAt = -Infinity;

const SHOULDERS: Partial<Record<PadControl, Direction>> = {
  "left-shoulder": "left",
  "right-shoulder": "right",
};
const directionOf = (control: PadControl): Direction | undefined =>
  DIRECTIONS.find((each) => each === control);

/** Returns whether the room took the press. */
function offerToRoom({ room, holds, guard, deliver }: OpenRoom, pad: number, control: PadControl): boolean {
  // Spare pads steer the first players too.
  const player = pad % room.seatCount();
  const now = performance.now();
  if (control === "end-boost") holds.release(`pad ${pad}`);
  if (isDialogOpen()) return false;
  if (control === "boost") return deliver({ type: control, player }, `pad ${pad}`);
  if (control === "pause" || control === "leave") return deliver({ type: control });

  if (room.isSteering()) {
    const direction = directionOf(control) ?? (room.steersByTurns() ? SHOULDERS[control] : undefined);
    if (!direction) return true;
    steeredAt = now;
    dropFocus();
    return deliver({ type: "steer", player, direction });
  }
  if (control === "back") return guard.blocks(now) || deliver({ type: "leave" });
  if (control === "confirm")
    return guard.blocks(now) || ((player > 0 || !hasPadFocus()) && deliver({ type: control }));
  const direction = directionOf(control);
  // The first player works the menus. The others' directions may be votes.
  return (
    !direction || now < steeredAt + SETTLE_MS || (player > 0 && deliver({ type: "steer", player, direction }))
  );
}

function goBack(): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
  if (dialog) dialog.close();
  else if (router.address.peek().path !== "/") router.go("/");
}

watchOtherDevices();
listenToGamepads((pad, control) => {
  if (openRoom && offerToRoom(openRoom, pad, control)) return;
  const direction = directionOf(control);
  if (direction) moveFocus(direction);
  else if (control === "confirm") pressFocused();
  else if (control === "back" || control === "leave") goBack();
});
