// What to tell a player about their crash. Directions are as they look on this screen.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { modeTextOf } from "../../games/text.ts";
import { screenDirection } from "../../input/orientation.ts";
import { t } from "../../words/t.ts";
import type { LateTurn } from "./key-timing.ts";
import type { Crash } from "./recorder.ts";
import { type Rescue, RescueSearch } from "./rescue.ts";
import type { Pit } from "./what-if.ts";

export interface Coaching {
  rescue: Rescue | null;
  /** In a game's own words, what led to the crash. */
  lesson: string | null;
  advice: string;
  /** Set only if a turn that would have saved the snake was pressed in time and arrived late. */
  network: string | null;
}

function describeRescue({ side, moves: [move], movesEarlier }: Rescue): string {
  return t(
    "{turn, select, up {Turning up} down {Turning down} left {Turning left} right {Turning right} other {Going straight on}} {moves, plural, =0 {at the last moment} one {one move earlier} other {# moves earlier}} would have saved you.",
    { turn: side === "straight" || !move ? "straight" : screenDirection(move), moves: movesEarlier },
  );
}

export function coach(crash: Crash, lateTurns: readonly LateTurn[], pit: Pit): Coaching {
  const search = new RescueSearch(crash, pit);
  const lesson =
    modeTextOf(pit.settings)?.lesson?.(crash.snapshots.at(-2) as Snapshot, crash.death, pit.settings) ?? null;
  for (const { direction, tick, lateMs } of lateTurns) {
    const rescue = search.by(direction, tick);
    if (!rescue) continue;
    const network = t("You pressed in time, but the network delivered it {ms} ms late.", {
      ms: Math.ceil(lateMs),
    });
    return { rescue, lesson, advice: describeRescue(rescue), network };
  }
  const rescue = search.latest();
  const comfort =
    crash.death.cause === "hunger"
      ? t("No way to a fruit turned up in those last moves. Next time, head for one a little sooner.")
      : t("No way out turned up in those last moves. It happens to the best snakes.");
  return { rescue, lesson, advice: rescue ? describeRescue(rescue) : comfort, network: null };
}
