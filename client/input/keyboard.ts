import { EMOTES, type Emote } from "../../shared/protocol/constants.ts";
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";

export type KeySet = Record<Direction, string>;

/** The steering keys of the first to the fourth player at a keyboard. */
export const DEFAULT_KEY_SETS: KeySet[] = [
  { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight" },
  { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD" },
  { up: "KeyI", left: "KeyJ", down: "KeyK", right: "KeyL" },
  { up: "KeyT", left: "KeyF", down: "KeyG", right: "KeyH" },
];

export const MAX_LOCAL_PLAYERS = DEFAULT_KEY_SETS.length;

export type Input =
  | { type: "steer"; player: number; direction: Direction }
  | { type: "emote"; emote: Emote }
  | { type: "leave" | "pause" | "mute" | "confirm" | "chat" };

type Key = Pick<KeyboardEvent, "code" | "key" | "ctrlKey" | "metaKey" | "altKey">;

const SHORTCUTS: Record<string, Input> = {
  q: { type: "leave" },
  x: { type: "leave" },
  p: { type: "pause" },
  m: { type: "mute" },
  c: { type: "chat" },
  " ": { type: "confirm" },
  enter: { type: "confirm" },
};

export function isKeySets(value: unknown): value is KeySet[] {
  return (
    Array.isArray(value) &&
    value.length === MAX_LOCAL_PLAYERS &&
    value.every((set) => DIRECTIONS.every((direction) => typeof set?.[direction] === "string"))
  );
}

/**
 * What a key means, if anything. Someone alone at the keyboard steers with the first two sets. A key that steers
 * is never also a shortcut.
 */
export function inputFor(key: Key, keySets: readonly KeySet[], playerCount: number): Input | null {
  if (key.ctrlKey || key.metaKey || key.altKey) return null;
  for (const [index, set] of keySets.slice(0, Math.max(2, playerCount)).entries()) {
    const direction = DIRECTIONS.find((each) => set[each] === key.code);
    if (direction) return { type: "steer", player: playerCount > 1 ? index : 0, direction };
  }
  const emote = EMOTES[Number(/^Digit(\d)$/.exec(key.code)?.[1]) - 1];
  if (emote) return { type: "emote", emote };
  // A shortcut follows its letter, or its usual place on a layout with no Latin letters.
  const letter = /^[ -~]+$/.test(key.key) ? key.key : key.code.replace(/^Key/, "");
  return SHORTCUTS[letter.toLowerCase()] ?? null;
}

/** Binds the key `code` to one player's direction. If the key was in use, the two bindings swap keys. */
export function rebind(
  keySets: readonly KeySet[],
  player: number,
  direction: Direction,
  code: string,
): KeySet[] {
  const freed = keySets[player]?.[direction] ?? code;
  return keySets.map((set, index) => {
    const next = { ...set };
    for (const each of DIRECTIONS) if (next[each] === code) next[each] = freed;
    if (index === player) next[direction] = code;
    return next;
  });
}

/**
 * Whether the focused element needs this key. Fields and dialogs need every key; buttons and links need Space
 * and Enter.
 */
function belongsToFocus(target: EventTarget | null, input: Input): boolean {
  const keepers = input.type === "confirm" ? ", button, a, summary" : "";
  return target instanceof Element && target.closest(`input, select, textarea, dialog${keepers}`) !== null;
}

/**
 * Passes each meaningful key to `handle`, which returns whether it used the key. If not, the browser gets it.
 * Returns the way to stop.
 */
export function listenToKeyboard(
  keySets: () => readonly KeySet[],
  playerCount: () => number,
  handle: (input: Input) => boolean,
): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const input = inputFor(event, keySets(), playerCount());
    if (!input || belongsToFocus(event.target, input)) return;
    // A held key counts only once. Otherwise holding Q would both ask to leave and confirm it.
    if (event.repeat || handle(input)) event.preventDefault();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
