import type { JSX } from "preact";
import { firstTickMs } from "../../../shared/rules/pace.ts";
import { clockTime } from "../../room/wording/format.ts";
import { IconButton } from "../../ui/icon.tsx";
import { shownName } from "../../words/names.ts";
import { languageTag, t } from "../../words/t.ts";
import { type ReplayPlayer, SPEEDS } from "./replay-player.ts";

/**
 * A mark on the timeline for each death. They are for the pointer only: the keyboard has the buttons for the
 * previous and next death.
 */
export function DeathMarks({ player }: { player: ReplayPlayer }): JSX.Element {
  const lastTick = player.lastTick.value;
  return (
    <div class="death-marks" aria-hidden="true">
      {player.playback.deaths.map(({ tick, name, event }) => (
        <button
          key={`${tick} ${event.id}`}
          type="button"
          tabIndex={-1}
          title={t("{name} dies", { name: shownName(name) })}
          style={{ left: `${(100 * (tick - 1)) / Math.max(1, lastTick - 1)}%` }}
          onClick={() => player.showDeath(tick)}
        />
      ))}
    </div>
  );
}

/** The slider and the time, which are all that an ordinary tick redraws. */
function Position({ player }: { player: ReplayPlayer }): JSX.Element {
  const tick = player.tick.value;
  const time = clockTime(player.snapshot.value?.time ?? 0);
  const duration = clockTime(player.playback.durationMs);
  return (
    <>
      <div class="timeline">
        <DeathMarks player={player} />
        <input
          type="range"
          aria-label={t("Moment")}
          aria-valuetext={t("{time} of {duration}, tick {tick}", { time, duration, tick })}
          min={1}
          max={player.lastTick.value}
          value={tick}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="position" translate={false}>
        {time}{" "}
        <span class="quiet">
          / {duration} · {t("tick {tick}", { tick })}
        </span>
      </p>
    </>
  );
}

export function StepButtons({ player }: { player: ReplayPlayer }): JSX.Element {
  const playing = player.playing.value;
  return (
    <>
      <IconButton icon="back" label={t("Step back (←)")} onClick={() => player.step(-1)} />
      <IconButton
        class="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? t("Pause (Space)") : t("Play (Space)")}
        onClick={() => player.togglePlaying()}
      />
      <IconButton icon="forward" label={t("Step forward (→)")} onClick={() => player.step(1)} />
    </>
  );
}

export function SpeedSelect({ player }: { player: ReplayPlayer }): JSX.Element {
  return (
    <select
      aria-label={t("Speed")}
      title={t("Speed (↑ ↓)")}
      value={player.speed.value}
      onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
    >
      {SPEEDS.map((each) => (
        <option key={each} value={each}>
          {each.toLocaleString(languageTag())}×
        </option>
      ))}
    </select>
  );
}

/** The timeline, and the buttons that move along it. */
export function PlaybackControls({ player }: { player: ReplayPlayer }): JSX.Element {
  return (
    <section class="playback-controls" aria-label={t("Playback")}>
      <Position player={player} />
      <div class="row buttons">
        <IconButton
          icon="previous"
          label={t("Previous death (P)")}
          onClick={() => player.showPreviousDeath()}
        />
        <StepButtons player={player} />
        <IconButton icon="next" label={t("Next death (N)")} onClick={() => player.showNextDeath()} />
      </div>
      <SpeedSelect player={player} />
    </section>
  );
}

const JUMP_MS = 5000;

function changeSpeed(player: ReplayPlayer, by: number): void {
  player.setSpeed(SPEEDS[(SPEEDS as readonly number[]).indexOf(player.speed.value) + by]);
}

function jump(player: ReplayPlayer, way: number): void {
  player.seek(player.tick.value + way * Math.round(JUMP_MS / firstTickMs(player.playback.replay.settings)));
}

const COMMANDS: Record<string, (player: ReplayPlayer) => void> = {
  " ": (player) => player.togglePlaying(),
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  PageUp: (player) => jump(player, -1),
  PageDown: (player) => jump(player, 1),
  Home: (player) => player.seek(1),
  End: (player) => player.seek(Infinity),
  ArrowDown: (player) => changeSpeed(player, -1),
  ArrowUp: (player) => changeSpeed(player, 1),
  p: (player) => player.showPreviousDeath(),
  n: (player) => player.showNextDeath(),
};

/** Lets a key control the replay, unless a focused list, dialog or button needs it. */
export function obeyKey(player: ReplayPlayer, event: KeyboardEvent): void {
  const { key, target } = event;
  const command = COMMANDS[key] ?? COMMANDS[key.toLowerCase()];
  const kept =
    target instanceof Element && target.closest(`select, dialog${key === " " ? ", button, summary" : ""}`);
  if (!command || kept || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  command(player);
}

/** Obeys the keys of the whole page. Returns the way to stop. */
export function listenToViewerKeys(player: ReplayPlayer): () => void {
  const onKey = (event: KeyboardEvent): void => obeyKey(player, event);
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
