import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";
import type { Picture } from "../../board/painter.ts";
import { reducedMotion } from "../../platform/appearance.ts";
import { describeFate, fateOf } from "../../room/key-fates.ts";
import type { Crash } from "../../room/last-moments.ts";
import { slowMotion } from "../../room/slow-motion.ts";
import { describeDeath } from "../../room/wording.ts";
import { BoardCanvas } from "../parts/board-canvas.tsx";
import { IconButton } from "../parts/icon.tsx";
import type { RoomProps } from "../room/room-props.ts";

type CrashProps = RoomProps & { crash: Crash };

const ARROWS: Record<Direction, string> = { up: "↑", right: "→", down: "↓", left: "←" };
const KEYS_LISTED = 4;
/** In the game's time. */
const KEY_SHOWN_MS = 200;
/** Where small-screens.css leaves the side panel room for this. */
const ROOMY = "(min-width: 801px) and (min-height: 481px)";

function CloseUp({ table, room: { settings }, crash }: CrashProps): JSX.Element {
  const [askedFor, setAskedFor] = useState<{ crash: Crash } | null>(null);
  const terrain = table.main.terrain as Terrain;
  // Each message about the room brings equal settings anew. Only a change brings a new terrain.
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

function KeyList({ crash }: { crash: Crash }): JSX.Element {
  const crashedAt = (crash.snapshots.at(-1) as Snapshot).time;
  if (crash.presses.length === 0) return <p class="quiet">You pressed no key in those seconds.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Key pressed</th>
          <th scope="col">Reached server</th>
        </tr>
      </thead>
      <tbody>
        {crash.presses.slice(-KEYS_LISTED).map((press, index) => {
          const fate = fateOf(crash, press);
          const seconds = (Math.abs(crashedAt - press.time) / 1000).toFixed(2);
          return (
            <tr key={index} data-fate={fate.type}>
              <td>
                <span role="img" aria-label={press.direction}>
                  <kbd>{ARROWS[press.direction]}</kbd>
                </span>{" "}
                {seconds} s {press.time < crashedAt ? "before" : "after"}
              </td>
              <td>{describeFate(fate)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Beside the board where there is room, and otherwise over it on request. It never takes the focus. */
export function WhyDidIDie(props: CrashProps): JSX.Element {
  const { table, crash } = props;
  const [open, setOpen] = useState(() => matchMedia(ROOMY).matches);
  const { isOnBoard } = table;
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
          <b>{describeDeath(crash.snapshots.at(-1) as Snapshot, crash.death, table.you)}.</b>
          <KeyList crash={crash} />
        </>
      )}
    </section>
  );
}
