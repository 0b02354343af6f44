import type { ComponentChildren, JSX } from "preact";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { nextRingClosesAtMs } from "../../../shared/rules/terrain.ts";
import { WALL_WARNING_MS } from "../../board/painter.ts";
import { clockTime, hasPoints } from "../../room/wording.ts";
import type { Session } from "../../session/session.ts";
import { Swatch } from "../parts/swatch.tsx";

const LAST_SECONDS_MS = 10_000;

function Stat({
  label,
  urgent,
  children,
}: {
  label: string;
  urgent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`stat ${urgent ? "urgent" : ""}`}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function PlayerStats({
  session,
  settings,
}: {
  session: Session;
  settings: Settings;
}): JSX.Element | null {
  const { snake, member } = session;
  const owner = snake ?? member;
  if (!owner) return null;
  return (
    <div class="player-stats">
      <span class="who">
        <Swatch of={owner} />
        <bdi class="name">{owner.name}</bdi>
      </span>
      {snake && (
        <dl>
          {hasPoints(settings) && <Stat label="Score">{snake.score}</Stat>}
          <Stat label={settings.showLevel ? "Level" : "Segments"}>{session.segments}</Stat>
          <Stat label="Lives">{snake.lives ?? "∞"}</Stat>
          {settings.hunger !== null && (
            <Stat label="Hunger">
              <meter
                aria-label="Moves until starving"
                min={0}
                low={settings.hunger / 4}
                optimum={settings.hunger}
                max={settings.hunger}
                value={snake.health ?? 0}
              />
            </Stat>
          )}
        </dl>
      )}
    </div>
  );
}

export function MatchClock({
  snapshot,
  settings,
}: {
  snapshot: Snapshot | undefined;
  settings: Settings;
}): JSX.Element {
  const { elapsedMs = 0, round = 1, closedRings = 0 } = snapshot ?? {};
  const leftMs = (settings.roundMs ?? Infinity) - elapsedMs;
  const wallsInMs = nextRingClosesAtMs(settings, closedRings) - elapsedMs;
  return (
    <dl class="match-clock">
      {settings.roundsToWin > 1 && <Stat label="Round">{round}</Stat>}
      {wallsInMs < Infinity && (
        <Stat label="Walls in" urgent={wallsInMs < WALL_WARNING_MS}>
          {clockTime(wallsInMs)}
        </Stat>
      )}
      {leftMs < Infinity && (
        <Stat label="Time" urgent={leftMs < LAST_SECONDS_MS}>
          {clockTime(leftMs)}
        </Stat>
      )}
    </dl>
  );
}
