import type { Direction } from "../../shared/rules/geometry.ts";
import { directionOf } from "./pointers.ts";

export type PadControl =
  | Direction
  | "confirm"
  | "back"
  | "leave"
  | "pause"
  | "boost"
  | "end-boost"
  | "left-shoulder"
  | "right-shoulder";

const STICK_THRESHOLD = 0.55;
/** What each button does, by its number in the standard gamepad layout. */
const BUTTONS: Record<number, PadControl> = {
  0: "confirm",
  1: "back",
  4: "left-shoulder",
  5: "right-shoulder",
  8: "leave",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

/** A, B and the triggers. */
const BOOST_BUTTONS = [0, 1, 6, 7];

/** Outside the standard layout, a D-pad is often a "hat": one axis, with these positions spread from -1 to 1. */
const HAT_AXIS = 9;
const HAT_POSITIONS: Direction[][] = [
  ["up"],
  ["up", "right"],
  ["right"],
  ["right", "down"],
  ["down"],
  ["down", "left"],
  ["left"],
  ["left", "up"],
];

/** A hat at rest reads above 1, or 0 until it is first touched. Neither is near a position. */
function hatDirections(value: number): Direction[] {
  const position = ((value + 1) / 2) * (HAT_POSITIONS.length - 1);
  const nearest = Math.round(position);
  return (Math.abs(position - nearest) < 0.2 && HAT_POSITIONS[nearest]) || [];
}

/** What is held on the buttons, on the stick and on the hat. They are kept apart so that none masks another. */
function heldOn({ buttons, axes, mapping }: Gamepad): PadControl[][] {
  const stick = directionOf(axes[0] ?? 0, axes[1] ?? 0, STICK_THRESHOLD);
  return [
    buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []),
    stick ? [stick] : [],
    mapping === "standard" ? [] : hatDirections(axes[HAT_AXIS] ?? 0),
    BOOST_BUTTONS.some((index) => buttons[index]?.pressed) ? ["boost"] : [],
  ];
}

/** The pad that has a number, or that last had it. */
interface Slot {
  id: string;
  index: number;
  held: PadControl[][];
}

/** Numbers the gamepads from 0 as they appear. A pad keeps its number when another drops out. */
export class Gamepads {
  readonly #slots: Slot[] = [];

  /** What has been pressed since the last call, and each boost that has been let go or unplugged. */
  read(pads: readonly Gamepad[]): { pad: number; control: PadControl }[] {
    const boosting = this.#boosting();
    const present: Slot[] = [];
    const presses = pads.flatMap((gamepad) => {
      const pad = this.#numberOf(gamepad, pads);
      const before = this.#slots[pad]?.held;
      const held = heldOn(gamepad);
      const slot = { id: gamepad.id, index: gamepad.index, held };
      this.#slots[pad] = slot;
      present.push(slot);
      const pressed = held.flatMap((part, at) => part.filter((control) => !before?.[at]?.includes(control)));
      return pressed.map((control) => ({ pad, control }));
    });
    for (const slot of this.#slots) if (!present.includes(slot)) slot.held = [];
    const ended = boosting.filter((pad) => !this.#boosting().includes(pad));
    return [...presses, ...ended.map((pad) => ({ pad, control: "end-boost" as const }))];
  }

  #boosting(): number[] {
    return this.#slots.flatMap(({ held }, pad) => (held.flat().includes("boost") ? pad : []));
  }

  /** A pad keeps its number. A new one takes a missing pad's, of the same model if possible, or else the next. */
  #numberOf(gamepad: Gamepad, connected: readonly Gamepad[]): number {
    const belongsTo = (slot: Slot, { id, index }: Gamepad): boolean => slot.id === id && slot.index === index;
    const isFree = (slot: Slot): boolean => !connected.some((other) => belongsTo(slot, other));
    const slot =
      this.#slots.find((each) => belongsTo(each, gamepad)) ??
      this.#slots.find((each) => isFree(each) && each.id === gamepad.id) ??
      this.#slots.find(isFree);
    return slot ? this.#slots.indexOf(slot) : this.#slots.length;
  }
}

/** Pads are read on a timer, since asking for animation frames would keep an idle page drawing. */
const READ_EVERY_MS = { withPads: 10, without: 500 };

/** Reports each press on a gamepad, for as long as the page is open. */
export function listenToGamepads(onPress: (pad: number, control: PadControl) => void): void {
  const gamepads = new Gamepads();
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    setTimeout(poll, pads.length > 0 ? READ_EVERY_MS.withPads : READ_EVERY_MS.without);
    for (const { pad, control } of gamepads.read(pads)) onPress(pad, control);
  };
  poll();
}
