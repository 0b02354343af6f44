import type { Input } from "./keyboard.ts";
import { directionOf } from "./swipes.ts";

const STICK_THRESHOLD = 0.55;
/** What each button does, by its number in the standard gamepad layout. */
const BUTTONS = { 0: "confirm", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" } as const;
type Control = (typeof BUTTONS)[keyof typeof BUTTONS];

function controlsOf({ buttons, axes }: Gamepad): Control[] {
  const pressed = Object.entries(BUTTONS).flatMap(([index, control]) =>
    buttons[Number(index)]?.pressed ? [control] : [],
  );
  const stick = directionOf(axes[0] ?? 0, axes[1] ?? 0, STICK_THRESHOLD);
  return stick ? [...pressed, stick] : pressed;
}

/**
 * The first gamepad steers the first player at this screen, the second the second, and so on. With more pads
 * than players, the count starts again.
 */
export function listenToGamepads(playerCount: () => number, handle: (input: Input) => void): () => void {
  const held = new Map<number, Control[]>();
  let frame = 0;
  const poll = (): void => {
    frame = requestAnimationFrame(poll);
    // Some browsers offer gamepads only over HTTPS.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.forEach((pad, order) => {
      const controls = controlsOf(pad);
      for (const control of controls.filter((each) => !held.get(pad.index)?.includes(each))) {
        if (control === "confirm" || control === "pause") handle({ type: control });
        else handle({ type: "steer", player: order % playerCount(), direction: control });
      }
      held.set(pad.index, controls);
    });
  };
  poll();
  return () => cancelAnimationFrame(frame);
}
