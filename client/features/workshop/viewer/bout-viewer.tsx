import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Language, Mark } from "../../../../shared/features/workshop/program.ts";
import { type Bout, idOfSide } from "../../../../shared/features/workshop/referee.ts";
import { isSeatless } from "../../../../shared/rules/state.ts";
import { Swatch } from "../../../board/swatch.tsx";
import { realClock } from "../../../session/clock-sync.ts";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";
import { DeathMarks, obeyKey, SpeedSelect, StepButtons } from "../../replay/playback-controls.tsx";
import { ReplayPlayer } from "../../replay/replay-player.ts";
import { BoutBoard } from "./bout-board.tsx";
import "../../replay/replay.css";
import "./viewer.css";

const NO_MARKS: Mark[] = [];

export interface BoutViewerProps {
  /** A replay is enough. The viewer starts afresh for new `answers`, or without those for a new replay. */
  bout: Pick<Bout, "replay"> & Partial<Bout>;
  /** The side that is the viewer's own. */
  side?: number;
  /** The language of that side's program. */
  language?: Language;
  /** The tick to open at. */
  tick?: number;
  autoplay?: boolean;
  speed?: number;
  /** Only the names and the board, which fill the parent's height, as on a big screen. */
  bare?: boolean;
  /** Called when playing reaches the end. */
  onEnded?(): void;
}

function Snakes({ player, ownId }: { player: ReplayPlayer; ownId: string | null }): JSX.Element {
  const snakes = player.snapshot.value?.snakes.filter((snake) => !isSeatless(snake));
  return (
    <ul class="bout-snakes">
      {snakes?.map((snake) => (
        <li key={snake.id} class="row">
          <Swatch of={snake} />
          <bdi class="name">{shownName(snake.name)}</bdi>
          {snake.id === ownId && <span class="bout-you">{t("You")}</span>}
          <span class="quiet">{snake.score}</span>
        </li>
      ))}
    </ul>
  );
}

function Controls({ player }: { player: ReplayPlayer }): JSX.Element {
  return (
    <div class="bout-controls row">
      <StepButtons player={player} />
      <div class="timeline grow">
        <DeathMarks player={player} />
        <input
          type="range"
          aria-label={t("Moment")}
          aria-valuetext={t("tick {tick}", { tick: player.tick.value })}
          min={1}
          max={player.lastTick.value}
          value={player.tick.value}
          onInput={(event) => player.step(event.currentTarget.valueAsNumber - player.tick.value)}
        />
      </div>
      <SpeedSelect player={player} />
    </div>
  );
}

export function BoutViewer(props: BoutViewerProps): JSX.Element {
  const { bout, side, tick, autoplay = false, speed, bare, onEnded } = props;
  const player = useMemo(() => {
    const created = new ReplayPlayer(bout.replay, realClock.now, tick || 1);
    created.playing.value = autoplay;
    return created;
  }, [bout.answers ?? bout.replay]);
  useLayoutEffect(() => player.extend(bout.replay, !!bout.isPartial), [player, bout.replay, bout.isPartial]);
  useEffect(() => player.setSpeed(speed), [player, speed]);

  const ownId = side === undefined ? null : idOfSide(side);
  const marks = bout.answers?.[side ?? -1]?.get(player.tick.value)?.marks ?? NO_MARKS;
  const notes = bare ? undefined : { marks, writeCell: String };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div
      class={`bout-viewer ${bare ? "bare" : ""}`}
      tabIndex={-1}
      onKeyDown={(event) => obeyKey(player, event)}
    >
      <Snakes player={player} ownId={ownId} />
      <BoutBoard player={player} ownId={ownId} notes={notes} onEnded={onEnded} />
      {!bare && <Controls player={player} />}
    </div>
  );
}
