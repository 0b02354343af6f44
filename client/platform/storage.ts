// Storage may be blocked, full or edited by hand. The game then works as usual, but remembers nothing.

type Area = "localStorage" | "sessionStorage";

export function readStored(area: Area, key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(window[area].getItem(`snakepit.${key}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** A value of `null` removes the key. */
export function writeStored(area: Area, key: string, value: object | null): void {
  try {
    if (value) window[area].setItem(`snakepit.${key}`, JSON.stringify(value));
    else window[area].removeItem(`snakepit.${key}`);
  } catch {
    // The value then lasts only until the page closes.
  }
}

/** The text of the map last worked on in the editor. */
export function readDraft(): string | null {
  const { text } = readStored("localStorage", "map");
  return typeof text === "string" ? text : null;
}

export function writeDraft(text: string): void {
  writeStored("localStorage", "map", { text, isDraft: true });
}
