import type { JSX } from "preact";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { MAX_RANKED_PAUSES } from "../../../shared/rules/ranking.ts";
import { t } from "../../words/t.ts";
import { isLastChance, pausesLeft } from "../wording/results.ts";

function describePauses(room: RoomInfo): string {
  const left = pausesLeft(room);
  if (isLastChance(room)) return t("If you play on after this pause, this score will not rank.");
  // A daily attempt says the rest above the board.
  if (left === null || room.challenge) return "";
  if (left < 0)
    return t("After more than {count, plural, one {# pause} other {# pauses}}, this score will not rank.", {
      count: MAX_RANKED_PAUSES,
    });
  return left === 0
    ? t("One more pause, and this score will not rank.")
    : t("You can take {count, plural, one {# more pause} other {# more pauses}} and still rank.", {
        count: left,
      });
}

export function PausesLeft({ room }: { room: RoomInfo }): JSX.Element {
  return <p class="quiet small">{describePauses(room)}</p>;
}
