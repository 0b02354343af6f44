import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { hindsightOf } from "../../../shared/games/engine.ts";
import { grownTo } from "../../../shared/rules/crowd.ts";
import { BoardCanvas } from "../../board/board-canvas.tsx";
import type { Picture } from "../../board/picture.ts";
import { isTurned } from "../../input/orientation.ts";
import { reducedMotion } from "../../platform/appearance.ts";
import type { RoomProps } from "../../room/room-props.ts";
import { computedByValue } from "../../room/state/state.ts";
import { Timeline } from "../../session/view.ts";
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

const IMPACT_SHOWN_MS = 1500;

const lateTurns = computedByValue(() =>
  lastCrash.value ? lateTurnsOf({ ...lastCrash.value, arrivals: lastArrivals.value }) : [],
);

/** The close-up's picture after any time of showing. */
function filmOf(crash: Crash, pit: Pit, rescue: Rescue | null): (shownForMs: number) => Picture {
  const momentAt = slowMotion(crash, pit.terrain);
  const { id, cause, by } = crash.death;
  const route = rescue?.route.slice(0, rescue.movesEarlier + 2 + ROUTE_SHOWN_MOVES);
  const scene = { ...pit, own: new Map([[id, ""]]), closeUp: true, emoji: new Map() };
  const { view: last } = momentAt(Infinity);
  const hunter =
    hindsightOf(pit.settings)?.hunts.includes(cause) && last.snapshot.snakes.find((each) => each.id === by);
  if (!hunter) {
    // The sign could hide the way out, which says more.
    const impact = { ...scene, route, view: last, emoji: new Map(route ? [] : [[id, "💥"]]) };
    return (ms) => {
      const { view, hasCrashed } = momentAt(ms);
      return hasCrashed ? impact : { ...scene, route, view };
    };
  }
  // A hunter strikes far from the head, so the camera follows the hunter, and then goes back to the way out.
  const impact = { ...scene, view: last, crash: hunter.body[0] };
  const snapshot = crash.snapshots.find(({ tick }) => tick + 1 === rescue?.tick);
  const timeline = new Timeline();
  if (snapshot) timeline.add({ ...snapshot, events: [] });
  const earlier = snapshot && timeline.at(snapshot.time + snapshot.tickMs);
  const wayOut = earlier ? { ...scene, route, view: earlier } : impact;
  return (ms) => {
    const { view, hasCrashed } = momentAt(ms);
    if (!hasCrashed) return { ...scene, view, starId: hunter.id };
    return momentAt(Math.max(0, ms - IMPACT_SHOWN_MS)).hasCrashed ? wayOut : impact;
  };
}

function CloseUp({ crash, pit, rescue }: { crash: Crash; pit: Pit; rescue: Rescue | null }): JSX.Element {
  const [askedFor, setAskedFor] = useState<{ crash: Crash } | null>(null);
  const began = useMemo(
    () => (askedFor?.crash !== crash && reducedMotion() ? -Infinity : performance.now()),
    [crash, askedFor],
  );
  const pictureAt = useMemo(() => filmOf(crash, pit, rescue), [crash, pit, rescue]);
  const fromStart = useCallback((now: number) => pictureAt(now - began), [pictureAt, began]);
  return (
    <div class="close-up">
      <BoardCanvas pictureAt={fromStart} label={t("The crash, slowed down")} />
      <IconButton icon="again" label={t("Show it again")} onClick={() => setAskedFor({ crash })} />
    </div>
  );
}

/** The latest crash in slow motion, with the move that would have avoided it. The cause is told elsewhere. */
export function CrashCoach({ state, room: { settings, preset } }: RoomProps): JSX.Element | null {
  const [crash, terrain] = [lastCrash.value, state.terrain.value];
  // Settings are a new object in every message about the room, but the terrain changes only when they really do.
  const pit = useMemo(() => terrain && { settings: grownTo(settings, terrain), terrain, preset }, [terrain]);
  const coaching = useMemo(
    () => crash && pit && coach(crash, lateTurns.value, pit),
    [crash, lateTurns.value, pit, isTurned.value, languageTag()],
  );
  if (!crash || !pit || !coaching) return null;
  return (
    <>
      <CloseUp crash={crash} pit={pit} rescue={coaching.rescue} />
      {coaching.lesson && <p>{coaching.lesson}</p>}
      <p class="advice">{coaching.advice}</p>
      {coaching.network && <p class="lag">{coaching.network}</p>}
    </>
  );
}
