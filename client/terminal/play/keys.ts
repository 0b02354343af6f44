import type { Key } from "node:readline";
import { type Action, actionFor, DEFAULT_KEY_SETS } from "../../input/keys.ts";
import type { Session } from "../../session/session.ts";
import { isBetweenMatches } from "../room/visit.ts";

/** Node's names for keys, as a browser's. */
const CODES: Record<string, string> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};
const LETTERS: Record<string, string> = { return: "Enter", space: " " };

function actionOf({ name = "", ctrl = false, meta = false }: Key): Action | null {
  // In raw mode these arrive as keys, not as a signal or the end of input.
  if (ctrl && (name === "c" || name === "d")) return { type: "leave" };
  const code = CODES[name] ?? `${/^\d$/.test(name) ? "Digit" : "Key"}${name.toUpperCase()}`;
  const key = { code, key: LETTERS[name] ?? name, ctrlKey: ctrl, altKey: meta, metaKey: false };
  return actionFor(key, DEFAULT_KEY_SETS, 1);
}

function confirm(session: Session): void {
  const { member, isPlayer } = session;
  if (!isPlayer) session.send({ type: "role", role: "player" });
  else if (isBetweenMatches(session))
    session.send(member?.host ? { type: "start" } : { type: "ready", ready: !member?.ready });
}

export function handleKey(session: Session, key: Key): void {
  const action = session.hasEnded ? null : actionOf(key);
  if (action?.type === "steer") session.steer(action.direction);
  if (action?.type === "leave") session.leave();
  if (action?.type === "confirm") confirm(session);
  if (action?.type === "emote") session.send(action);
  if (action?.type === "pause" && !isBetweenMatches(session))
    session.send({ type: "pause", paused: session.snapshot?.phase !== "paused" });
}
