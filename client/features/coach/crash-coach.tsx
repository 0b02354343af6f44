import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { grownTo } from "../../../shared/rules/crowd.ts";
import { BoardCanvas } from "../../board/board-canvas.tsx";
import type { Picture } from "../../board/painter.ts";
import { isTurned } from "../../input/orientation.ts";
import { reducedMotion } from "../../platform/appearance.ts";
import type { RoomProps } from "../../room/room-props.ts";
import { computedByValue } from "../../room/state/state.ts";
import { IconButton } from "../../ui/icon.tsx";
import { languageTag, t } from "../../words/t.ts";
import { coach } from "./coach.ts";
import { lateTurnsOf } from "./key-timing.ts";
import { type Crash, lastArrivals, lastCrash } from "./recorder.ts";
import type { Rescue } from "./rescue.ts";
import { slowMotion } from "./slow-motion.ts";
import type { Pit } from "./what-if.ts";

/** How far past the crash a way out is drawn, in moves. */
const ROUTE_SHOWN_MOVES = 5;

const lateTurns = computedByValue(() =>
  lastCrash.value ? lateTurnsOf({ ...lastCrash.value, arrivals: lastArrivals.value }) : [],
);

function CloseUp({ crash, pit, rescue }: { crash: Crash; pit: Pit; rescue: Rescue | null }): JSX.Element {
  const [askedFor, setAskedFor] = useState<{ crash: Crash } | null>(null);
  const began = useMemo(
    () => (askedFor?.crash !== crash && reducedMotion() ? -Infinity : performance.now()),
    [crash, askedFor],
  );
  const pictureAt = useMemo(() => {
    const momentAt = slowMotion(crash, pit.terrain);
    const { id } = crash.death;
    const route = rescue?.route.slice(0, rescue.movesEarlier + 2 + ROUTE_SHOWN_MOVES);
    const scene = { ...pit, own: new Map([[id, ""]]), closeUp: true, route };
    // The sign could hide the way out, which says more.
    const impact = { ...scene, view: momentAt(Infinity).view, emoji: new Map(route ? [] : [[id, "💥"]]) };
    return (now: number): Picture => {
      const { view, hasCrashed } = momentAt(now - began);
      return hasCrashed ? impact : { ...scene, view, emoji: new Map() };
    };
  }, [crash, pit, rescue, began]);
  return (
    <div class="close-up">
      <BoardCanvas pictureAt={pictureAt} label={t("The crash, slowed down")} />
      <IconButton icon="again" label={t("Show it again")} onClick={() => setAskedFor({ crash })} />
    </div>
  );
}

/** The latest crash in slow motion, with the move that would have avoided it. The cause is told elsewhere. */
export function CrashCoach({ state, room: { settings } }: RoomProps): JSX.Element | null {
  const [crash, terrain] = [lastCrash.value, state.terrain.value];
  // Settings are a new object in every message about the room, but the terrain changes only when they really do.
  const pit = useMemo(() => terrain && { settings: grownTo(settings, terrain), terrain }, [terrain]);
  const coaching = useMemo(
    () => crash && pit && coach(crash, lateTurns.value, pit),
    [crash, lateTurns.value, pit, isTurned.value, languageTag()],
  );
  if (!crash || !pit || !coaching) return null;
  return (
    <>
      <CloseUp crash={crash} pit={pit} rescue={coaching.rescue} />
      <p class="advice">{coaching.advice}</p>
      {coaching.network && <p class="lag">{coaching.network}</p>}
    </>
  );
}
