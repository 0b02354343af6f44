// What is printed on each key, so that an AZERTY player is told ZQSD and not WASD.
import { signal } from "@preact/signals";
import { t } from "../words/t.ts";
import { CONTROLS, type Key, type KeySet } from "./keyboard.ts";

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };
const US_SIGNS: Record<string, string> = {
  Slash: "/",
  Period: ".",
  Comma: ",",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
  Backquote: "`",
};

/** How the default keys are usually labelled where the browser's language is spoken. */
const GUESSES: [RegExp, Record<string, string>][] = [
  [/^(de|cs|hu|..-CH)\b/, { Slash: "-", KeyY: "Z", KeyZ: "Y" }],
  [/^(es|it|sv|da|nb|fi|pt-PT)\b/, { Slash: "-" }],
  [/^fr(-FR)?$/, { Slash: "!", KeyW: "Z", KeyZ: "W", KeyA: "Q", KeyQ: "A" }],
];

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** By the key's `code`. */
const letters = signal<Record<string, string>>({});

function learn(code: string, letter: string): void {
  const label = letter.toUpperCase();
  if (letters.value[code] !== label) letters.value = { ...letters.value, [code]: label };
}

/** Few browsers tell the keyboard's layout, and none over plain HTTP, so this starts from a guess and watches what is typed. */
export async function learnKeyLabels(): Promise<void> {
  letters.value = GUESSES.find(([tags]) => tags.test(navigator.language))?.[1] ?? {};
  addEventListener("keydown", ({ code, key, altKey, shiftKey }) => {
    const isLabel = /^\p{L}$/u.test(key) || (code in US_SIGNS && key?.length === 1 && !shiftKey);
    if (isLabel && !altKey) learn(code, key);
  });
  const layout = await (navigator as WithLayout).keyboard?.getLayoutMap().catch(() => null);
  for (const [code, letter] of layout ?? []) learn(code, letter);
}

/** A component that calls this is redrawn when a better label is learnt. */
export function keyLabel(code: string): string {
  if (code === "Space") return t("Space");
  if (code === "ShiftLeft") return t("Left Shift");
  if (code === "ShiftRight") return t("Right Shift");
  return (
    ARROWS[code] ??
    letters.value[code] ??
    US_SIGNS[code] ??
    code
      .replace(/^(Key|Digit)/, "")
      .replace(/^Numpad(.*)/, (_, key) => t("Num {key}", { key }))
      .replace(/([a-z])([A-Z])/g, "$1 $2")
  );
}

const codesOf = (sets: readonly KeySet[]): string[] =>
  sets.flatMap((set) => CONTROLS.map((control) => set[control]));

/** A label may be a wrong guess, so an unbound key that types it stands for the key that bears it. */
export function asLabelled({ code, key, ctrlKey, metaKey, altKey }: Key, sets: readonly KeySet[]): Key {
  const codes = codesOf(sets);
  const meant = codes.includes(code) ? code : codes.find((each) => keyLabel(each) === key.toUpperCase());
  return { code: meant ?? code, key, ctrlKey, metaKey, altKey };
}

/** Whether a shortcut's letter steers or boosts instead. Without Latin letters, a shortcut goes by its usual place. */
export const isBound = (letter: string, sets: readonly KeySet[]): boolean =>
  codesOf(sets).some((code) =>
    /^[ -~]+$/.test(keyLabel(code)) ? keyLabel(code) === letter : code === `Key${letter}`,
  );
