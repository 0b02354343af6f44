// The figures above the board.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { isCooperative } from "../../../shared/games/index.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { Swatch } from "../../board/swatch.tsx";
import type { OwnFigure } from "../../games/mode-text.ts";
import { modeTextOf } from "../../games/text.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { type Clocks, countsLives, type PlayerFigures } from "../state/figures.ts";
import "./hud.css";

interface StatProps {
  label: string;
  urgent?: boolean;
  class?: string;
  children: ComponentChildren;
}

function Stat({ label, urgent, class: name = "", children }: StatProps): JSX.Element {
  return (
    <div class={`stat ${name} ${urgent ? "urgent" : ""}`}>
      <dt>{label}</dt>
      {/* A browser that translates the page replaces its text nodes, and the figures would stop changing. */}
      <dd translate={false}>{children}</dd>
    </div>
  );
}

export function ModeStats({ figures }: { figures: readonly OwnFigure[] }): JSX.Element {
  return (
    <>
      {figures.map(({ label, value, urgent }) => (
        <Stat key={label} label={label} urgent={urgent}>
          {value}
        </Stat>
      ))}
    </>
  );
}

interface PlayerStatsProps {
  figures: ReadonlySignal<PlayerFigures | null>;
  settings: Settings;
  /** Comes after the figures. */
  children?: ComponentChildren;
}

export function PlayerStats({ figures, settings, children }: PlayerStatsProps): JSX.Element | null {
  const player = figures.value;
  if (!player) return null;
  const { name, snake } = player;
  return (
    <section class="player-stats" aria-label={name}>
      <span class="who">
        <Swatch of={player} />
        <bdi class="name" translate={false}>
          {shownName(name)}
        </bdi>
      </span>
      {snake && (
        <dl>
          {hasPoints(settings) && !isCooperative(settings) && (
            <Stat label={modeTextOf(settings)?.score?.heading() ?? t("Score")}>{snake.score}</Stat>
          )}
          {snake.ofMode ? (
            <ModeStats figures={snake.ofMode} />
          ) : (
            <Stat label={settings.showLevel ? t("Level") : t("Segments")}>{snake.segments}</Stat>
          )}
          {countsLives(settings) && !isCooperative(settings) && <Stat label={t("Lives")}>{snake.lives}</Stat>}
          {settings.hunger !== null && (
            <Stat label={t("Energy")}>
              <meter
                aria-label={t("Moves until starving")}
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
      {snake && children}
    </section>
  );
}

interface MatchClockProps {
  clocks: ReadonlySignal<Clocks | null>;
  /** Come before its own figures. */
  children?: ComponentChildren;
}

export function MatchClock({ clocks, children }: MatchClockProps): JSX.Element {
  const { round = null, wallsIn, timeLeft, finale, figures } = clocks.value ?? {};
  return (
    <dl class="match-clock">
      {children}
      {round !== null && <Stat label={t("Round")}>{round}</Stat>}
      {figures?.map(({ label, text, urgent }) => (
        <Stat key={label} label={label} urgent={urgent}>
          {text}
        </Stat>
      ))}
      {wallsIn && (
        <Stat label={t("Walls in")} urgent={wallsIn.urgent}>
          {wallsIn.text}
        </Stat>
      )}
      {timeLeft && (
        <Stat label={t("Time")} urgent={timeLeft.urgent} class={finale ? "finale" : ""}>
          {timeLeft.text}
        </Stat>
      )}
    </dl>
  );
}
