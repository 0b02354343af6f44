import type { JSX } from "preact";
import type { StandingsRow } from "../state/figures.ts";
import { describeAward } from "./award-words.ts";

/** Every person who stayed to the end has an award, and a computer snake may. */
export function AwardOf({ snake: { award } }: { snake: StandingsRow }): JSX.Element | null {
  if (!award) return null;
  const { emoji, title, reason } = describeAward(award);
  return (
    <p class="award">
      <i aria-hidden="true">{emoji}</i> <b>{title}</b> <span>{reason}</span>
    </p>
  );
}
