import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isDialogOpen } from "../../input/focus.ts";
import { keyLabel } from "../../input/key-labels.ts";
import { hasTouch } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { GameArt } from "../../room/lobby/game-art.tsx";
import { t } from "../../words/t.ts";
import type { CupProps } from "./parts.tsx";
import { optionFor } from "./progress.ts";
import "./cup-games.css";

const HINTED_KEYS = ["left", "up", "right"] as const;

/** The choice of the next game. Each player at this screen has a vote, which their steering casts. */
export function Vote({ state, actions, cup: { options } }: CupProps): JSX.Element {
  useLayoutEffect(
    () =>
      actions.lendSteering((seat, direction) => {
        if (!isDialogOpen())
          actions.send({ type: "vote", option: optionFor(direction, options.length) }, seat);
        return true;
      }),
    [actions, options.length],
  );
  const [keySet] = preferences.value.keySets;
  const keys = state.mode === "normal" && !hasTouch() && keySet ? HINTED_KEYS.map((key) => keySet[key]) : [];
  const counts = options.map(({ voters }) => voters.length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const winning = total > 0 ? counts.indexOf(Math.max(...counts)) : -1;
  return (
    <section class="card vote" aria-label={t("Vote")}>
      <h2>{state.mode === "party" ? t("Vote on your phone") : t("Vote for the next game")}</h2>
      {options.map(({ title, summary, preset, voters }, option) => (
        <button
          key={title}
          type="button"
          class={option === winning ? "winning" : ""}
          style={{ "--share": `${(100 * voters.length) / Math.max(1, total)}%` }}
          aria-pressed={state.ownIds.value.some((id) => voters.includes(id))}
          onClick={() => actions.send({ type: "vote", option })}
        >
          <GameArt preset={preset} />
          <span class="about">
            <b>
              {t(title)} {keys[option] && <kbd>{keyLabel(keys[option])}</kbd>}
            </b>
            <span>{t(summary)}</span>
          </span>
          <span
            class="votes"
            role="img"
            aria-label={t("{votes, plural, one {# vote} other {# votes}}", { votes: voters.length })}
            translate={false}
          >
            {voters.length}
          </span>
        </button>
      ))}
    </section>
  );
}
