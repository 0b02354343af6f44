// The marks and figures beside a snake's name, in the standings, the results and the lobby.

import type { JSX } from "preact";
import { isCooperative } from "../../../shared/games/index.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import { hasPoints } from "../../../shared/rules/ranking.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { Tally } from "../../../shared/rules/state.ts";
import { Icon } from "../../ui/icon.tsx";
import { t } from "../../words/t.ts";
import type { StandingsRow } from "../state/figures.ts";
import { HELP_NAMES } from "../wording/powers.ts";
import { playedForRounds } from "../wording/room.ts";

/** Marks a player who has a helping hand, with the sign that their tag has on the board. */
export function HelpingHand({ settings, id }: { settings: Settings; id: string }): JSX.Element | null {
  const help = helpFor(settings, id);
  const label = help && t("Helping hand: {help}", { help: t(HELP_NAMES[help]) });
  return label ? (
    <span class="hand" role="img" aria-label={label} title={label}>
      +
    </span>
  ) : null;
}

export const describeCutOffs = (count: number): string =>
  t("{count, plural, one {# cut-off} other {# cut-offs}}", { count });

export const describeRoundsWon = (count: number): string =>
  t("{count, plural, one {# round won} other {# rounds won}}", { count });

/** Team-mates and friends stand or fall together, so they have no place of their own. */
export const shownPlace = ({ place }: StandingsRow, settings: Settings): number | undefined =>
  settings.teams === null && !isCooperative(settings) ? place : undefined;

export function CutOffs({ count }: { count: number }): JSX.Element {
  const label = describeCutOffs(count);
  return (
    <span class="cut-offs" role="img" aria-label={label} title={label}>
      <Icon name="cut" />
      {count}
    </span>
  );
}

export function WinsAndScore({
  tally,
  settings,
}: {
  tally: Tally & { cutOffs?: number };
  settings: Settings;
}): JSX.Element {
  const { roundsToWin } = settings;
  const pips =
    roundsToWin > 5 ? `${tally.wins}/${roundsToWin}` : "●".repeat(tally.wins).padEnd(roundsToWin, "○");
  return (
    <span class="figures" translate={false}>
      {playedForRounds(settings) && (
        <span class="pips" role="img" aria-label={describeRoundsWon(tally.wins)}>
          {pips}
        </span>
      )}
      {isCooperative(settings) ? (
        <CutOffs count={tally.cutOffs ?? 0} />
      ) : (
        hasPoints(settings) && <b>{tally.score}</b>
      )}
    </span>
  );
}
