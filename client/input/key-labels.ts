// What is printed on each key, so that an AZERTY player is told ZQSD and not WASD.
import { signal } from "@preact/signals";
import { t } from "../words/t.ts";

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** By the key's `code`. */
const letters = signal<Record<string, string>>({});

function learn(code: string, letter: string): void {
  const label = letter.toUpperCase();
  if (letters.value[code] !== label) letters.value = { ...letters.value, [code]: label };
}

/** Few browsers tell the keyboard's layout, and none over plain HTTP, so this also watches what is typed. */
export async function learnKeyLabels(): Promise<void> {
  addEventListener("keydown", ({ code, key, altKey, shiftKey }) => {
    const isLabel = /^\p{L}$/u.test(key) || (code === "Slash" && key.length === 1 && !shiftKey);
    if (isLabel && !altKey) learn(code, key);
  });
  const layout = await (navigator as WithLayout).keyboard?.getLayoutMap().catch(() => null);
  for (const [code, letter] of layout ?? []) if (!(code in letters.value)) learn(code, letter);
}

/** A component that calls this is redrawn when a better label is learnt. */
export function keyLabel(code: string): string {
  if (code === "Space") return t("Space");
  return (
    ARROWS[code] ??
    letters.value[code] ??
    code
      .replace(/^(Key|Digit)/, "")
      .replace(/^Slash/, "/")
      .replace(/^Numpad(.*)/, (_, key) => t("Num {key}", { key }))
  );
}
