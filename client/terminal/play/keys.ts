import type { Key } from "node:readline";
import type { Cancel, Clock } from "../../../shared/clock.ts";
import { BOOST } from "../../../shared/rules/pace.ts";
import { DEFAULT_KEY_SETS, type Input, inputFor } from "../../input/keyboard.ts";
import type { Session } from "../../session/session.ts";
import { FEATURES } from "../features.ts";
import { isBetweenMatches } from "../room/session.ts";

/** The browser's `code` for each key that Node names differently. */
const CODES: Record<string, string> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};
const LETTERS: Record<string, string> = { return: "Enter", space: " " };

function inputOf({ name = "", ctrl = false, meta = false }: Key): Input | null {
  // In raw mode these arrive as keys, not as a signal or the end of input.
  if (ctrl && (name === "c" || name === "d")) return { type: "leave" };
  const code = CODES[name] ?? `${/^\d$/.test(name) ? "Digit" : "Key"}${name.toUpperCase()}`;
  const key = { code, key: LETTERS[name] ?? name, ctrlKey: ctrl, altKey: meta, metaKey: false };
  return inputFor(key, DEFAULT_KEY_SETS, 1);
}

function confirm(session: Session): void {
  const { member, isPlayer } = session;
  if (!isPlayer) session.send({ type: "role", role: "player" });
  else if (isBetweenMatches(session) && !FEATURES.some((feature) => feature.startsMatches?.(session)))
    session.send(member?.host ? { type: "start" } : { type: "ready", ready: !member?.ready });
}

/**
 * A terminal does not say when a key is let go, so each press boosts for the moves that one segment buys. A held
 * key's repeats keep it going. Returns the function for a press, which says whether the game has a boost.
 */
export function createBurst(session: Pick<Session, "boost" | "snapshot">, clock: Clock): () => boolean {
  let cancelRelease: Cancel | undefined;
  return () => {
    const { snapshot } = session;
    if (snapshot?.phase !== "playing" || !session.boost(true)) return false;
    cancelRelease?.();
    // It lets go a little early, since a boost runs on until the snake is back on the beat.
    cancelRelease = clock.after((BOOST.moves - 2) * snapshot.tickMs, () => session.boost(false));
    return true;
  };
}

export function handleKey(session: Session, key: Key, burst: () => boolean): void {
  if (key.name === "space" && burst()) return;
  if (FEATURES.some((feature) => feature.takeKey?.(session, key.name ?? ""))) return;
  const input = session.hasEnded ? null : inputOf(key);
  if (input?.type === "steer") session.steer(input.direction);
  if (input?.type === "leave") session.leave();
  if (input?.type === "confirm") confirm(session);
  if (input?.type === "emote") session.send(input);
  if (input?.type === "pause" && !isBetweenMatches(session))
    session.send({ type: "pause", paused: session.snapshot?.phase !== "paused" });
}
