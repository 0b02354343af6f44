import type { JSX } from "preact";
import { MEDALS, type Medal, type Medals } from "../../../shared/protocol/daily.ts";
import { describeStreak, MEDAL_WORDS } from "./words.ts";
import "../../styles/medals.css";
import "../../styles/daily.css";

/** It shows its place as a number, so that medals differ without colour. One not yet earned is hollow. */
export function MedalDisc({ medal, earned = true }: { medal: Medal; earned?: boolean }): JSX.Element {
  const place = MEDALS.length - MEDALS.indexOf(medal);
  return (
    <span
      class={`medal-disc ${earned ? "earned" : ""}`}
      data-place={place}
      role="img"
      aria-label={MEDAL_WORDS[medal].name}
    >
      {place}
    </span>
  );
}

/** The three targets, each with a bar that fills as the score goes from the one before to it. */
export function MedalTrack({ medals, score }: { medals: Medals; score: number }): JSX.Element {
  const targets = MEDALS.map((medal) => medals[medal]);
  return (
    <ol class="medal-track" aria-label="Medals">
      {MEDALS.map((medal, index) => {
        const from = targets[index - 1] ?? 0;
        return (
          <li key={medal}>
            <progress
              aria-label={MEDAL_WORDS[medal].name}
              max={medals[medal] - from}
              value={Math.max(0, score - from)}
            />
            <MedalDisc medal={medal} earned={score >= medals[medal]} />
            <b translate={false}>{medals[medal]}</b>
          </li>
        );
      })}
    </ol>
  );
}

export function Streak({ days }: { days: number }): JSX.Element | null {
  return days > 0 ? (
    <span class="streak">
      <span aria-hidden="true">🔥</span> {describeStreak(days)}
    </span>
  ) : null;
}
