import type { JSX } from "preact";
import { MEDALS, type Medal, type Medals } from "../../../shared/features/daily/daily.ts";
import { t } from "../../words/t.ts";
import { describeStreak, MEDAL_WORDS } from "./words.ts";
import "./daily.css";

const RIBBON = "M4 1h6l2 4 2-4h6l-5 9H9z";

/** So that medals differ without colour: a dot, a diamond and a star. */
const EMBLEMS: Record<Medal, string> = {
  bronze: "M10.3 15.5a1.7 1.7 0 1 0 3.4 0 1.7 1.7 0 1 0-3.4 0",
  silver: "M12 11l3.3 4.5L12 20l-3.3-4.5z",
  gold: "M12 10l1.5 3.5 3.8.3-2.9 2.5.9 3.7-3.3-2-3.3 2 .9-3.7-2.9-2.5 3.8-.3z",
};

/** A medal on its ribbon. One not yet earned is pale, and its ribbon is hollow. `null` is for when nobody knows. */
export function MedalPicture({
  medal,
  earned = true,
}: {
  medal: Medal;
  earned?: boolean | null;
}): JSX.Element {
  const { name, unearned } = MEDAL_WORDS[medal];
  return (
    <svg
      class={earned ? "daily-medal earned" : "daily-medal"}
      data-place={MEDALS.length - MEDALS.indexOf(medal)}
      viewBox="0 0 24 24"
      role="img"
      aria-hidden={earned === null}
      aria-label={t(earned ? name : unearned)}
    >
      <path class="ribbon" d={RIBBON} />
      <circle cx="12" cy="15.5" r="7.5" />
      <path class="emblem" d={EMBLEMS[medal]} />
    </svg>
  );
}

/** The three targets, each with a bar that fills as the score goes from the one before to it. */
export function MedalTrack({ medals, score }: { medals: Medals; score: number }): JSX.Element {
  const targets = MEDALS.map((medal) => medals[medal]);
  return (
    <ol class="medal-track" aria-label={t("Medals")}>
      {MEDALS.map((medal, index) => {
        const from = targets[index - 1] ?? 0;
        return (
          <li key={medal}>
            <progress
              aria-label={t(MEDAL_WORDS[medal].name)}
              max={medals[medal] - from}
              value={Math.max(0, score - from)}
            />
            <MedalPicture medal={medal} earned={score >= medals[medal]} />
            <small aria-hidden="true">{t(MEDAL_WORDS[medal].name)}</small>
            <b translate={false}>{medals[medal]}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** A `brief` one shows only the number. */
export function Streak({ days, brief = false }: { days: number; brief?: boolean }): JSX.Element | null {
  return days > 0 ? (
    <span class="streak">
      <span aria-hidden="true">🔥{brief && days}</span>{" "}
      <span class={brief ? "unseen" : ""}>{describeStreak(days)}</span>
    </span>
  ) : null;
}
