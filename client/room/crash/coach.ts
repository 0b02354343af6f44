// What to tell a player about their crash. Directions are the snake's own, because the board may be shown turned.
import type { LateTurn } from "./key-timing.ts";
import type { Crash } from "./recorder.ts";
import { type Rescue, RescueSearch, type Side } from "./rescue.ts";
import type { Pit } from "./what-if.ts";

export interface Coaching {
  rescue: Rescue | null;
  advice: string;
  /** Set only if a turn that would have saved the snake was pressed in time and arrived late. */
  network: string | null;
}

const MOVES: Record<Side, string> = {
  left: "A left turn",
  right: "A right turn",
  straight: "Going straight on",
};

function describeRescue({ side, movesEarlier }: Rescue): string {
  const when = ["at the last moment", "one move earlier"][movesEarlier] ?? `${movesEarlier} moves earlier`;
  return `${MOVES[side]} ${when} would have saved you.`;
}

export function coach(crash: Crash, lateTurns: readonly LateTurn[], pit: Pit): Coaching {
  const search = new RescueSearch(crash, pit);
  for (const { direction, tick, lateMs } of lateTurns) {
    const rescue = search.by(direction, tick);
    if (!rescue) continue;
    const network = `You pressed in time, but the network delivered it ${Math.ceil(lateMs)} ms late.`;
    return { rescue, advice: describeRescue(rescue), network };
  }
  const rescue = search.latest();
  const comfort =
    crash.death.cause === "hunger"
      ? "No way to a fruit turned up in those last moves. Next time, head for one a little sooner."
      : "No way out turned up in those last moves. It happens to the best snakes.";
  return { rescue, advice: rescue ? describeRescue(rescue) : comfort, network: null };
}
