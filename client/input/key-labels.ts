import { Observable } from "../platform/observable.ts";

const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** What is printed on each key. Few browsers tell, and none over plain HTTP, so it also learns from typing. */
class KeyLabels extends Observable {
  readonly #letters = new Map<string, string>();

  async learn(): Promise<void> {
    addEventListener("keydown", ({ code, key, altKey }) => {
      if (/^\p{L}$/u.test(key) && !altKey) this.#set(code, key);
    });
    const layout = await (navigator as WithLayout).keyboard?.getLayoutMap().catch(() => null);
    for (const [code, letter] of layout ?? []) if (!this.#letters.has(code)) this.#set(code, letter);
  }

  of(code: string): string {
    return (
      ARROWS[code] ?? this.#letters.get(code) ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ")
    );
  }

  #set(code: string, letter: string): void {
    if (this.#letters.get(code) === letter.toUpperCase()) return;
    this.#letters.set(code, letter.toUpperCase());
    this.notify();
  }
}

export const keyLabels = new KeyLabels();
