import type { JSX } from "preact";
import { helpFor } from "../../../shared/rules/help.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { t } from "../../words/t.ts";
import { HELP_NAMES } from "../wording/powers.ts";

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
