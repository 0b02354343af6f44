// Which keys a player may choose for steering, and what choosing one does.

import { t } from "../words/t.ts";
import { CONTROLS, type Control, commandFor, type Key, type KeySet, MODIFIERS } from "./keyboard.ts";

/** Why a key may not be chosen for steering, as a sentence; `null` if it may. */
export function whyKeyCannotSteer(key: Key): string | null {
  if (MODIFIERS.some(([flag]) => key[flag]) || key.key === "AltGraph")
    return t("Ctrl, Alt and the system key cannot steer, because they make the browser’s shortcuts.");
  if (key.key === "CapsLock")
    return t("Caps Lock cannot steer, because some systems report every second press.");
  if (key.code === "" || key.code === "Unidentified")
    return t("That key cannot steer, because the browser does not say which one it is.");
  const command = commandFor(key)?.type;
  if (command === "confirm") return t("Enter and Space cannot steer, because they start the game.");
  return command === "pause" ? t("That key cannot steer, because it pauses the game.") : null;
}

/** Binds the key `code` to one of a player's controls. If the key was in use, the two bindings swap keys. */
export function rebind(keySets: readonly KeySet[], player: number, control: Control, code: string): KeySet[] {
  const freed = keySets[player]?.[control] ?? code;
  return keySets.map((set, index) => {
    const next = { ...set };
    for (const each of CONTROLS) if (next[each] === code) next[each] = freed;
    if (index === player) next[control] = code;
    return next;
  });
}
