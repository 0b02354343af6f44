import { preferences } from "../platform/preferences.ts";
import { type Action, actionFor } from "./keys.ts";

/** Fields and dialogs keep their keys; buttons and links keep Space and Enter. */
function belongsToFocus(target: EventTarget | null, action: Action): boolean {
  const keepers = action.type === "confirm" ? ", button, a, summary" : "";
  return target instanceof Element && target.closest(`input, select, textarea, dialog${keepers}`) !== null;
}

/** `act` returns whether it used the key; if not, the browser may. */
export function listenToKeyboard(localPlayers: () => number, act: (action: Action) => boolean): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const action = actionFor(event, preferences.current.keySets, localPlayers());
    if (!action || belongsToFocus(event.target, action)) return;
    // A held key counts once: it must not confirm its own request to leave.
    if (event.repeat || act(action)) event.preventDefault();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
