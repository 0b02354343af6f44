import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Moment } from "../../../../shared/features/workshop/moment.ts";
import type { Language, Mark } from "../../../../shared/features/workshop/program.ts";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import type { Rescue } from "../../../../shared/features/workshop/rescue.ts";
import type { Death } from "../../../../shared/replay/playback.ts";
import type { Point } from "../../../../shared/rules/geometry.ts";
import { isSeatless } from "../../../../shared/rules/state.ts";
import { Swatch } from "../../../board/swatch.tsx";
import { realClock } from "../../../session/clock-sync.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";
import { DeathMarks, obeyKey, SpeedSelect, StepButtons } from "../../replay/playback-controls.tsx";
import { ReplayPlayer } from "../../replay/replay-player.ts";
import { BoutBoard } from "./bout-board.tsx";
import { Inquest, type ViewedBout } from "./inquest.ts";
import { Inspector } from "./inspector.tsx";
import { write } from "./notation.ts";
import { pauseAt } from "./tick-line.tsx";
import { type Headline, Verdict } from "./verdict.tsx";
import "../../replay/replay.css";
import "./viewer.css";

const NO_MARKS: Mark[] = [];

interface BoutViewerProps {
  /** The viewer starts afresh for new `answers`, or without those for a new replay. */
  bout: ViewedBout;
  /** A new number starts it afresh too, with the same bout. */
  showing?: number;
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
  /** Takes the place of the bout's result. */
  headline?: Headline | undefined;
  /** Buttons for the moment on the board. */
  actions?(momentHere: () => Promise<Moment>): ComponentChildren;
  onSpeed?(speed: number): void;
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
          onInput={(event) => pauseAt(player, event.currentTarget.valueAsNumber)}
        />
      </div>
      <SpeedSelect player={player} />
    </div>
  );
}

/** The rescue from this death; `undefined` while it is being sought. */
function useRescue(inquest: Inquest | null, death: Death | null): Rescue | null | undefined {
  const seek = useCallback(
    async () => ({ death, rescue: inquest && death && (await inquest.rescueFrom(death)) }),
    [inquest, death],
  );
  const { value } = useLoaded(seek);
  return value?.death === death ? value.rescue : undefined;
}

export function BoutViewer(props: BoutViewerProps): JSX.Element {
  const { bout, side, language, autoplay = false, speed, bare, headline, actions, onEnded } = props;
  const player = useMemo(() => {
    const created = new ReplayPlayer(bout.replay, realClock.now, props.tick || 1);
    created.playing.value = autoplay;
    created.setSpeed(speed);
    return created;
  }, [bout.answers ?? bout.replay, props.showing]);
  useLayoutEffect(() => player.extend(bout.replay, !!bout.isPartial), [player, bout.replay, bout.isPartial]);
  useEffect(() => player.setSpeed(speed), [player, speed]);
  const tick = player.tick.value;
  const chosenSpeed = player.speed.value;
  useEffect(() => void props.onSpeed?.(chosenSpeed), [chosenSpeed]);

  const inquest = useMemo(
    () => (side === undefined || bare ? null : new Inquest(bout, side)),
    [bout.replay, bout.answers, bout.isPartial, side, bare],
  );
  useEffect(() => () => inquest?.close(), [inquest]);
  const death = (!bout.isPartial && headline?.tone !== "won" && inquest?.deathAround(tick)) || null;
  const rescue = useRescue(inquest, death);

  const ownId = side === undefined ? null : idOfSide(side);
  const notes = {
    marks: inquest?.answers.get(inquest.askedTickAt(tick) ?? -1)?.marks ?? NO_MARKS,
    writeCell: (cell: Point) => write(cell, language ?? "python"),
  };
  const route = rescue?.tick === tick && !player.playing.value ? rescue.route : undefined;
  const hasBegun = !!inquest && (inquest.lastTick > 1 || inquest.answers.size > 0);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it.
    <div
      class={`bout-viewer ${bare ? "bare" : ""}`}
      tabIndex={-1}
      onKeyDown={(event) => obeyKey(player, event)}
    >
      <Snakes player={player} ownId={ownId} />
      <BoutBoard
        player={player}
        ownId={ownId}
        notes={bare ? undefined : notes}
        route={route}
        onEnded={onEnded}
      />
      {!bare && (hasBegun || !inquest) && <Controls player={player} />}
      {hasBegun && (
        <Verdict player={player} inquest={inquest} death={death} rescue={rescue} headline={headline} />
      )}
      {inquest && actions?.(() => inquest.momentAt(tick))}
      {inquest && language && <Inspector player={player} inquest={inquest} language={language} tick={tick} />}
    </div>
  );
}
