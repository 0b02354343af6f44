// What each key means.
import { EMOTES, type Emote } from "../../shared/protocol/constants.ts";
import { DIRECTIONS, type Direction } from "../../shared/rules/geometry.ts";

/** What each of a player's keys can do. */
export const CONTROLS = [...DIRECTIONS, "boost"] as const;
export type Control = (typeof CONTROLS)[number];
export type KeySet = Record<Control, string>;

/** The keys of the first to the fourth player at a keyboard. None is Shift, since tapping it opens a Windows dialog. */
export const DEFAULT_KEY_SETS: KeySet[] = [
  { up: "ArrowUp", left: "ArrowLeft", down: "ArrowDown", right: "ArrowRight", boost: "Slash" },
  { up: "KeyW", left: "KeyA", down: "KeyS", right: "KeyD", boost: "KeyE" },
  { up: "KeyI", left: "KeyJ", down: "KeyK", right: "KeyL", boost: "KeyO" },
  { up: "KeyT", left: "KeyF", down: "KeyG", right: "KeyH", boost: "KeyY" },
];

export const MAX_LOCAL_PLAYERS = DEFAULT_KEY_SETS.length;

export type Command =
  { type: "emote"; emote: Emote } | { type: "leave" | "pause" | "mute" | "confirm" | "chat" | "retry" };

/** What a player asks for, by any device. */
export type Input =
  { type: "steer"; player: number; direction: Direction } | { type: "boost"; player: number } | Command;

export type Key = Pick<KeyboardEvent, "code" | "key" | "ctrlKey" | "metaKey" | "altKey">;

const SHORTCUTS: Record<string, Command> = {
  q: { type: "leave" },
  x: { type: "leave" },
  p: { type: "pause" },
  escape: { type: "pause" },
  m: { type: "mute" },
  c: { type: "chat" },
  r: { type: "retry" },
  " ": { type: "confirm" },
  enter: { type: "confirm" },
};

/** The flag that each modifier sets in a key's event, and how the modifier's own `code` begins. */
export const MODIFIERS = [
  ["ctrlKey", "Control"],
  ["altKey", "Alt"],
  ["metaKey", "Meta"],
] as const;

/** Letters that are not shortcuts. There are more than the other bindings can use up. */
const SPARE_KEYS = [..."UZVBNWASDIJKLTFGH"].map((letter) => `Key${letter}`);

/** The key sets in a stored value, or the defaults. A set with no boost key gets one that is not in use. */
export function readKeySets(value: unknown): KeySet[] {
  const isWhole =
    Array.isArray(value) &&
    value.length === MAX_LOCAL_PLAYERS &&
    value.every((set) => DIRECTIONS.every((direction) => typeof set?.[direction] === "string"));
  if (!isWhole) return DEFAULT_KEY_SETS;
  const taken = value.flatMap((set) => CONTROLS.map((control) => set[control]));
  const usual = DEFAULT_KEY_SETS.map(({ boost }) => boost);
  const spare = SPARE_KEYS.filter((code) => !taken.includes(code) && !usual.includes(code));
  return value.map((set, player) => {
    if (typeof set.boost === "string") return set;
    return { ...set, boost: taken.includes(usual[player]) ? spare.shift() : usual[player] };
  });
}

export function commandFor({ code, key }: Key): Command | null {
  const emote = EMOTES[Number(/^Digit(\d)$/.exec(code)?.[1]) - 1];
  if (emote) return { type: "emote", emote };
  // A shortcut follows its letter, or its usual place on a layout with no Latin letters.
  const letter = /^[ -~]+$/.test(key) ? key : code.replace(/^Key/, "");
  return SHORTCUTS[letter.toLowerCase()] ?? null;
}

/** The sets that steer. Someone alone at the keyboard has the first two. */
export const setsInUse = (keySets: readonly KeySet[], playerCount: number): KeySet[] =>
  keySets.slice(0, Math.max(2, playerCount));

/**
 * What a key means, if anything. A key that steers is never also a shortcut, and nor is a boost key while there is
 * a boost to use. Someone alone also boosts with Space.
 */
export function inputFor(
  key: Key,
  keySets: readonly KeySet[],
  playerCount: number,
  hasBoost = false,
): Input | null {
  const sets = setsInUse(keySets, playerCount);
  const held = MODIFIERS.filter(([flag]) => key[flag]);
  // A key with a modifier is the browser's, unless stored preferences have that modifier steer.
  const codes = sets.flatMap((set) => DIRECTIONS.map((direction) => set[direction]));
  if (held.some(([, name]) => !codes.some((code) => code.startsWith(name)))) return null;
  for (const [index, set] of sets.entries()) {
    const direction = DIRECTIONS.find((each) => set[each] === key.code);
    const player = playerCount > 1 ? index : 0;
    if (direction) return { type: "steer", player, direction };
    const boosts = set.boost === key.code || (playerCount === 1 && key.key === " ");
    if (hasBoost && boosts) return { type: "boost", player };
  }
  return held.length > 0 ? null : commandFor(key);
}
