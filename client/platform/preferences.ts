import { type ReadonlySignal, signal } from "@preact/signals";
import { friendlyName, isFriendlyName } from "../../shared/friendly-names.ts";
import {
  COLOURS,
  type Colour,
  HATS,
  type Hat,
  PATTERNS,
  type Pattern,
} from "../../shared/protocol/constants.ts";
import { type KeySet, readKeySets } from "../input/keyboard.ts";
import { readStored, writeStored } from "./storage.ts";

/** Whether the server takes only generated names and set phrases, and lists no rooms. It says so in the page's head. */
export const isClassroom = globalThis.document?.querySelector('meta[name="snakepit-classroom"]') != null;

export const THEME_CHOICES = ["auto", "light", "dark", "retro"] as const;

interface Preferences {
  name: string;
  /** Until the player picks a colour or a pattern, each room picks one for them. */
  colour?: Colour;
  pattern?: Pattern;
  hat?: Hat | null;
  theme: (typeof THEME_CHOICES)[number];
  /** A language tag. Until the player picks one, the browser does. */
  language?: string;
  muted: boolean;
  pad: boolean;
  keySets: KeySet[];
}

export type Profile = Pick<Preferences, "name" | "colour" | "pattern" | "hat">;

export const randomName = (): string => friendlyName((bound) => Math.floor(Math.random() * bound));

/** Reads each stored field on its own, so that one invalid field does not lose the others. */
function load(): Preferences {
  const stored = readStored("localStorage", "preferences");
  const name = typeof stored.name === "string" ? stored.name : "";
  return {
    name: (isClassroom ? isFriendlyName(name) : name.trim()) ? name : randomName(),
    colour: COLOURS.find((colour) => colour === stored.colour),
    pattern: PATTERNS.find((pattern) => pattern === stored.pattern),
    hat: HATS.find((hat) => hat === stored.hat),
    theme: THEME_CHOICES.find((theme) => theme === stored.theme) ?? "auto",
    language: typeof stored.language === "string" ? stored.language : undefined,
    muted: stored.muted === true,
    pad: stored.pad === true,
    keySets: readKeySets(stored.keySets),
  };
}

const current = signal(load());

export const preferences: ReadonlySignal<Preferences> = current;

/** Stores a suggested name, so that the player keeps it. A classroom leaves a name that was typed for other days. */
export function keepName(): void {
  const { name } = current.peek();
  const stored = readStored("localStorage", "preferences");
  if (!isClassroom || !stored.name) changePreferences({ name });
}

/** Only the changes are stored, over what is there now, which another tab may have written. */
export function changePreferences(changes: Partial<Preferences>): void {
  current.value = { ...current.peek(), ...changes };
  writeStored("localStorage", "preferences", { ...readStored("localStorage", "preferences"), ...changes });
}
