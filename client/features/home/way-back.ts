// Where someone who returns to a room belongs.
import type { Challenge } from "../../../shared/protocol/challenge.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { LADDER_PATH } from "../ladder/paths.ts";

/** Whether a match or a cup has begun, and is not over. */
export const isUnderWay = ({ phase, cup }: RoomInfo): boolean =>
  cup ? cup.stage !== "ceremony" : phase !== "lobby" && phase !== "results";

/** The page of that day, or of that rival. */
export const challengePath = (challenge: Challenge): string =>
  challenge.kind === "daily" ? `/daily?day=${challenge.day}` : `${LADDER_PATH}/${challenge.stage}`;

/** Into an attempt that waits, or else to the challenge's page. `null` if it is no challenge, or someone is playing it. */
export function wayBack(room: RoomInfo): "seat" | { path: string } | null {
  const { challenge, players } = room;
  if (!challenge || players.some(({ away }) => !away)) return null;
  return players.length > 0 && isUnderWay(room) ? "seat" : { path: challengePath(challenge) };
}
