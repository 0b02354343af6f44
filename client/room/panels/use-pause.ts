import { useLayoutEffect } from "preact/hooks";
import type { RoomProps } from "../room-props.ts";

/** Pauses the game of someone who plays alone, so that they do not crash while a dialog hides the board. */
export function usePauseBehindDialog({ state, actions }: RoomProps): void {
  useLayoutEffect(() => {
    if (!state.canPause.peek() || state.room.peek()?.phase === "paused") return undefined;
    actions.setPaused(true);
    return () => state.canPause.peek() && actions.setPaused(false);
  }, [state, actions]);
}
