import { type ReadonlySignal, signal } from "@preact/signals";
import { friendlyName } from "../../shared/friendly-names.ts";
import {
  COLOURS,
  type Colour,
  HATS,
  type Hat,
  PATTERNS,
  type Pattern,
} from "../../shared/protocol/constants.ts";
import type { PlayerProfile } from "../../shared/protocol/players.ts";
import { type KeySet, readKeySets } from "../input/keyboard.ts";
import { readStored, writeStored } from "./storage.ts";

/** Whether the server takes only generated names and set phrases, and lists no rooms. It says so in the page's head. */
export const isClassroom = globalThis.document?.querySelector('meta[name="snakepit-classroom"]') != null;

export const THEME_CHOICES = ["auto", "light", "dark", "retro"] as const;
export const STEERING_CHOICES = ["directions", "turns"] as const;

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
  /** Each is from 0 to 100. `muted` silences both. */
  effectsVolume: number;
  musicVolume: number;
  pad: boolean;
  /** By the four directions of the screen, or by turning left and right. */
  steering: (typeof STEERING_CHOICES)[number];
  vibration: boolean;
  keySets: KeySet[];
}

export const PROFILE_FIELDS = ["name", "colour", "pattern", "hat"] as const;

/** The preferences that belong to the player, and that the server keeps for all their devices. */
export type Profile = Pick<Preferences, (typeof PROFILE_FIELDS)[number]>;

export const randomName = (): string => friendlyName((bound) => Math.floor(Math.random() * bound));

const volumeIn = (stored: unknown): number | null =>
  typeof stored === "number" && stored >= 0 && stored <= 100 ? stored : null;

/** Reads each stored field on its own, so that one invalid field does not lose the others. */
function load(): Preferences {
  const stored = readStored("localStorage", "preferences");
  const name = typeof stored.name === "string" ? stored.name : "";
  return {
    // A classroom's name comes from the server.
    name: isClassroom ? "" : name.trim() ? name : randomName(),
    colour: COLOURS.find((colour) => colour === stored.colour),
    pattern: PATTERNS.find((pattern) => pattern === stored.pattern),
    hat: HATS.find((hat) => hat === stored.hat),
    theme: THEME_CHOICES.find((theme) => theme === stored.theme) ?? "auto",
    language: typeof stored.language === "string" ? stored.language : undefined,
    muted: stored.muted === true,
    effectsVolume: volumeIn(stored.effectsVolume) ?? 100,
    musicVolume: volumeIn(stored.musicVolume) ?? 70,
    pad: stored.pad === true,
    steering: stored.steering === "turns" ? "turns" : "directions",
    vibration: stored.vibration !== false,
    keySets: readKeySets(stored.keySets),
  };
}

const current = signal(load());

export const preferences: ReadonlySignal<Preferences> = current;

/** False while the name is only a suggestion. */
let isNameChosen = current.peek().name === readStored("localStorage", "preferences").name;
let tellOfChoice: (() => void) | undefined;

export function onProfileChosen(listener: () => void): void {
  tellOfChoice = listener;
}

/** What the player has picked. In a classroom, the server picks the name. */
export function chosenProfile(): Partial<Profile> {
  const { name, colour, pattern, hat } = current.peek();
  return { name: (isNameChosen && !isClassroom && name.trim()) || undefined, colour, pattern, hat };
}

/** Stores a suggested name, so that the player keeps it. A classroom leaves a name that was typed for other days. */
export function keepName(): void {
  if (!isClassroom && !isNameChosen) changePreferences({ name: current.peek().name });
}

/** Only the changes are stored, over what is there now, which another tab may have written. */
function store(changes: object): void {
  writeStored("localStorage", "preferences", { ...readStored("localStorage", "preferences"), ...changes });
}

export function changePreferences(changes: Partial<Preferences>): void {
  current.value = { ...current.peek(), ...changes };
  isNameChosen ||= "name" in changes;
  store(changes);
  if (PROFILE_FIELDS.some((field) => field in changes)) tellOfChoice?.();
}

/** Takes these fields from the server. `null` forgets a choice. */
export function takeProfile(fields: Partial<PlayerProfile>): void {
  const taken = Object.fromEntries(
    Object.entries(fields).map(([field, value]) => [field, value ?? undefined]),
  );
  const { name: _, ...look } = taken;
  store(isClassroom ? look : taken);
  if ("name" in fields) {
    isNameChosen = !!fields.name;
    taken.name ??= randomName();
  }
  current.value = { ...current.peek(), ...taken };
}
