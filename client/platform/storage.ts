// Storage may be blocked, full or edited by hand. The game then carries on without a memory.

type Area = "localStorage" | "sessionStorage";

export function readStored(area: Area, key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(window[area].getItem(`snakepit.${key}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** `null` forgets. */
export function writeStored(area: Area, key: string, value: object | null): void {
  try {
    if (value) window[area].setItem(`snakepit.${key}`, JSON.stringify(value));
    else window[area].removeItem(`snakepit.${key}`);
  } catch {
    // See above.
  }
}
