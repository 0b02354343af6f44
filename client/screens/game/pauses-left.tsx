import type { JSX } from "preact";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { isRanked, MAX_RANKED_PAUSES } from "../../../shared/rules/ranking.ts";
import { plural } from "../../room/wording.ts";

function describePauses({ preset, settings, pauses }: RoomInfo): string {
  if (!isRanked(preset, settings)) return "";
  const left = MAX_RANKED_PAUSES - pauses;
  if (left < 0) return `After more than ${MAX_RANKED_PAUSES} pauses, this score will not rank.`;
  return left === 0
    ? "One more pause, and this score will not rank."
    : `You can take ${plural(left, "more pause")} and still rank.`;
}

export function PausesLeft({ room }: { room: RoomInfo }): JSX.Element {
  return <p class="quiet small">{describePauses(room)}</p>;
}
