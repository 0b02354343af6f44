import type { JSX } from "preact";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { hasTouch } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { countdownNumber, describeOutcome, describeWait } from "../../room/wording.ts";
import { KeyHint, Keys } from "../parts/keys.tsx";
import type { RoomProps } from "../room/room-props.ts";
import { TakeSeatButton } from "../room/start-button.tsx";
import { Results } from "./results.tsx";

type OverlayProps = RoomProps & { snapshot: Snapshot };

function HowToSteer({ table }: RoomProps): JSX.Element {
  const { keySets } = preferences.current;
  if (table.sessions.length > 1) {
    return (
      <>
        {table.sessions.map(({ playerId, member }, index) => (
          <span key={playerId}>
            <bdi>{member?.name}</bdi> <Keys set={keySets[index]} />
          </span>
        ))}
      </>
    );
  }
  if (hasTouch()) return <>Swipe to steer</>;
  return (
    <>
      Steer with <Keys set={keySets[0]} /> or <Keys set={keySets[1]} />
    </>
  );
}

/** One line at the foot of the board about this screen's own part in the game. */
function hint(props: OverlayProps): JSX.Element | string | null {
  const { table, snapshot } = props;
  const { snake, isPlayer, member } = table.main;
  if (table.mode === "party" || snapshot.outcome) return null;
  if (!isPlayer) {
    if (member?.waiting) return "The room is full. You get the next free seat.";
    return (
      <>
        Watching. Pick a snake in the standings to follow it.
        <TakeSeatButton table={table} />
      </>
    );
  }
  if (!snake) return "You join in the next round.";
  if (snake.alive)
    return snapshot.phase === "countdown" || snake.direction === null ? <HowToSteer {...props} /> : null;
  return describeWait(snake, table.commentary.deaths.get(snake.id));
}

function Centrepiece(props: OverlayProps): JSX.Element | null {
  const { table, snapshot } = props;
  if (snapshot.phase === "results") return <Results {...props} />;
  if (snapshot.phase === "paused") {
    return (
      <div class="card stack paused">
        <h2>Paused</h2>
        {table.canPause && (
          <button
            type="button"
            class="primary"
            onClick={() => table.main.send({ type: "pause", paused: false })}
          >
            Resume <KeyHint>P</KeyHint>
          </button>
        )}
      </div>
    );
  }
  if (snapshot.outcome) return <p class="banner">{describeOutcome(snapshot, table.you)}</p>;
  const count = countdownNumber(snapshot);
  return count === null ? null : (
    <p key={count} class="count" aria-hidden="true">
      {count}
    </p>
  );
}

/** Everything that lies over the board. */
export function Overlay(props: OverlayProps): JSX.Element {
  const line = hint(props);
  return (
    <div class="overlay">
      <ul class="feed" aria-hidden="true">
        {props.table.commentary.feed.map(({ key, text, own }) => (
          <li key={key} class={own ? "own" : ""}>
            {text}
          </li>
        ))}
      </ul>
      <Centrepiece {...props} />
      {line && <p class="hint">{line}</p>}
    </div>
  );
}
