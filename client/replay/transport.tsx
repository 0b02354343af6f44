import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clockTime } from "../room/wording.ts";
import { IconButton } from "../screens/parts/icon.tsx";
import { type Projector, SPEEDS } from "./projector.ts";

/** For the pointer. The keyboard has the buttons for the previous and next death. */
function DeathMarks({ projector }: { projector: Projector }): JSX.Element {
  const { deaths, lastTick } = projector.playback;
  const marks = useMemo(
    () =>
      deaths.map(({ tick, name, event }) => (
        <button
          key={`${tick} ${event.id}`}
          type="button"
          tabIndex={-1}
          title={`${name} dies`}
          style={{ left: `${(100 * (tick - 1)) / Math.max(1, lastTick - 1)}%` }}
          onClick={() => projector.showDeath(tick)}
        />
      )),
    [projector, deaths, lastTick],
  );
  return (
    <div class="death-marks" aria-hidden="true">
      {marks}
    </div>
  );
}

/** The timeline, and the buttons that move along it. */
export function Transport({ projector }: { projector: Projector }): JSX.Element {
  const { playback, playing, speed, tick, snapshot } = projector;
  const [time, duration] = [clockTime(snapshot?.time ?? 0), clockTime(playback.durationMs)];
  return (
    <section class="transport" aria-label="Playback">
      <div class="timeline">
        <DeathMarks projector={projector} />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${time} of ${duration}, tick ${tick}`}
          min={1}
          max={playback.lastTick}
          value={tick}
          onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="position">
        {time}{" "}
        <span class="quiet">
          / {duration} · tick {tick}
        </span>
      </p>
      <div class="row buttons">
        <IconButton
          icon="previous"
          label="Previous death (P)"
          onClick={() => projector.showPreviousDeath()}
        />
        <IconButton icon="back" label="Step back (←)" onClick={() => projector.step(-1)} />
        <IconButton
          class="primary"
          icon={playing ? "pause" : "play"}
          label={`${playing ? "Pause" : "Play"} (Space)`}
          onClick={() => projector.togglePlaying()}
        />
        <IconButton icon="forward" label="Step forward (→)" onClick={() => projector.step(1)} />
        <IconButton icon="next" label="Next death (N)" onClick={() => projector.showNextDeath()} />
      </div>
      <select
        aria-label="Speed"
        title="Speed (↑ ↓)"
        value={speed}
        onChange={(event) => projector.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </section>
  );
}
