import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";
import type { Picture } from "../../board/painter.ts";
import { reducedMotion } from "../../platform/appearance.ts";
import { describeTiming } from "../../room/crash/key-timing.ts";
import type { Crash } from "../../room/crash/recorder.ts";
import { slowMotion } from "../../room/crash/slow-motion.ts";
import { describeDeath } from "../../room/wording.ts";
import { BoardCanvas } from "../parts/board-canvas.tsx";
import { IconButton } from "../parts/icon.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";

type CrashProps = RoomProps & { crash: Crash };

const ARROWS: Record<Direction, string> = { up: "↑", right: "→", down: "↓", left: "←" };
/** How long a key's arrow shows in the close-up, in the game's time rather than the slowed one. */
const KEY_SHOWN_MS = 200;
/** The screens on which small-screens.css leaves room for this panel beside the board. */
const ROOMY = "(min-width: 801px) and (min-height: 481px)";

function CloseUp({ state, room: { settings }, crash }: CrashProps): JSX.Element {
  const [askedFor, setAskedFor] = useState<{ crash: Crash } | null>(null);
  const terrain = state.terrain.value as Terrain;
  // This depends on `terrain` rather than `settings`. Settings are a new object in every message about the room,
  // which would restart the close-up.
  const pictureAt = useMemo(() => {
    const momentAt = slowMotion(crash, terrain);
    const began = askedFor?.crash !== crash && reducedMotion() ? -Infinity : performance.now();
    const { id } = crash.death;
    return (now: number): Picture => {
      const { view, time, hasCrashed } = momentAt(now - began);
      const press = crash.presses.findLast((each) => each.time <= time && time - each.time < KEY_SHOWN_MS);
      const sign = hasCrashed ? "💥" : press && ARROWS[press.direction];
      const emoji = new Map(sign ? [[id, sign]] : []);
      return { view, settings, terrain, own: new Map([[id, ""]]), emoji, closeUp: true };
    };
  }, [crash, askedFor, terrain]);
  return (
    <div class="close-up">
      <BoardCanvas pictureAt={pictureAt} label="The crash, slowed down" />
      <IconButton icon="again" label="Show it again" onClick={() => setAskedFor({ crash })} />
    </div>
  );
}

function KeyList({ state }: RoomProps): JSX.Element {
  const keys = state.keysBeforeCrash.value;
  if (keys.length === 0) return <p class="quiet">You pressed no key in those seconds.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Key pressed</th>
          <th scope="col">Reached server</th>
        </tr>
      </thead>
      <tbody>
        {keys.map(({ direction, beforeCrashMs, timing }, index) => {
          const seconds = (Math.abs(beforeCrashMs) / 1000).toFixed(2);
          return (
            <tr key={index} data-timing={timing.type}>
              <td>
                <span role="img" aria-label={direction}>
                  <kbd>{ARROWS[direction]}</kbd>
                </span>{" "}
                {seconds} s {beforeCrashMs > 0 ? "before" : "after"}
              </td>
              <td>{describeTiming(timing)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/**
 * The panel is open beside the board where there is room, and otherwise opens over it on request. It never takes
 * the focus.
 */
function CrashPanel(props: CrashProps): JSX.Element {
  const { state, crash } = props;
  const [open, setOpen] = useState(() => matchMedia(ROOMY).matches);
  const isOnBoard = state.isOnBoard.value;
  useEffect(() => {
    if (isOnBoard && !matchMedia(ROOMY).matches) setOpen(false);
  }, [isOnBoard]);
  return (
    <section class={`why ${open ? "open" : ""}`} aria-label="Your last crash">
      <button type="button" class="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        Why did I die?
      </button>
      {open && (
        <>
          <CloseUp {...props} />
          <b>{describeDeath(crash.snapshots.at(-1) as Snapshot, crash.death, state.you.value)}.</b>
          <KeyList {...props} />
        </>
      )}
    </section>
  );
}

/** Explains the latest death at this screen, once there has been one in this match. */
export function WhyDidIDie(props: RoomProps): JSX.Element | null {
  const crash = props.state.crash.value;
  return crash && <CrashPanel {...props} crash={crash} />;
}
