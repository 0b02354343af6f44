import type { Cancel, Clock } from "../../../shared/clock.ts";
import { BOOST } from "../../../shared/rules/pace.ts";
import type { Session } from "../../session/session.ts";

/**
 * A terminal does not say when a key is let go, so a press boosts for as long as one segment pays for. Another press,
 * or a held key's repeat, renews that. The function that this returns says whether there is a boost to use.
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
