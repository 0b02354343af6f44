// What has the focus, in the terms that decide where a key goes.

/**
 * `tick-box` is a checkbox or a radio button. `button` also stands for a link or a summary, and `none` for anything
 * that needs no keys.
 */
export type Focus = "empty-chat" | "chat" | "field" | "dialog" | "select" | "tick-box" | "button" | "none";

export const CHAT_FIELD = ".chat input";
const CONTROLS = "button, a, summary, label, input";

export const isField = (focus: Focus): boolean =>
  focus === "empty-chat" || focus === "chat" || focus === "field";

export const isDialogOpen = (): boolean => document.querySelector("dialog[open]") !== null;

/** The control that was last clicked or tapped. It has the focus only as a side effect. */
let clicked: Element | null = null;

/** Notes whether controls get the focus by pointer or by Tab, until `signal` aborts. */
export function watchFocus(signal: AbortSignal): void {
  const onPointer = ({ target }: Event): void => {
    // A dialog hands the focus back to the button that opened it, so that button is the one to remember.
    if (target instanceof Element && !isDialogOpen()) clicked = target.closest(CONTROLS);
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    if (key === "Tab") clicked = null;
  };
  addEventListener("pointerdown", onPointer, { signal });
  addEventListener("keydown", onKey, { signal });
}

export function currentFocus(): Focus {
  const element = document.activeElement ?? document.body;
  if (element.matches(CHAT_FIELD)) return (element as HTMLInputElement).value ? "chat" : "empty-chat";
  if (element.matches(":read-write")) return "field";
  if (isDialogOpen()) return "dialog";
  if (element.matches("select")) return "select";
  if (clicked?.contains(element)) return "none";
  if (element.matches("[type=checkbox], [type=radio]")) return "tick-box";
  return element.matches("button, a, summary") ? "button" : "none";
}
