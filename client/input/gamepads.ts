import type { Action } from "./keys.ts";
import { directionOf } from "./swipes.ts";

const STICK_THRESHOLD = 0.55;
/** Places in the standard gamepad layout. */
const BUTTONS = { 0: "confirm", 9: "pause", 12: "up", 13: "down", 14: "left", 15: "right" } as const;
type Input = (typeof BUTTONS)[keyof typeof BUTTONS];

function inputsOf({ buttons, axes }: Gamepad): Input[] {
  const pressed = Object.entries(BUTTONS).flatMap(([index, input]) =>
    buttons[Number(index)]?.pressed ? [input] : [],
  );
  const stick = directionOf(axes[0] ?? 0, axes[1] ?? 0, STICK_THRESHOLD);
  return stick ? [...pressed, stick] : pressed;
}

/** The first gamepad steers the first player at this screen, the second the second, and so on round. */
export function listenToGamepads(localPlayers: () => number, act: (action: Action) => void): () => void {
  const held = new Map<number, Input[]>();
  let frame = 0;
  const poll = (): void => {
    frame = requestAnimationFrame(poll);
    // Some browsers offer gamepads only over HTTPS.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    pads.forEach((pad, order) => {
      const inputs = inputsOf(pad);
      for (const input of inputs.filter((each) => !held.get(pad.index)?.includes(each))) {
        if (input === "confirm" || input === "pause") act({ type: input });
        else act({ type: "steer", player: order % localPlayers(), direction: input });
      }
      held.set(pad.index, inputs);
    });
  };
  poll();
  return () => cancelAnimationFrame(frame);
}
