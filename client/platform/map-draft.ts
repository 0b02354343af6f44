import { readStored, writeStored } from "./storage.ts";

/** The text of the map last worked on in the editor. */
export function readDraft(): string | null {
  const { text } = readStored("localStorage", "map");
  return typeof text === "string" ? text : null;
}

export function writeDraft(text: string): void {
  writeStored("localStorage", "map", { text });
}
