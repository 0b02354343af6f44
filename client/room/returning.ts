// Coming back to a room: whether there is a game to go back to, and how long ago the last visit was.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { languageTag } from "../words/t.ts";
import { joinUnits } from "../words/units.ts";
import type { Director } from "./room-props.ts";

/** Whether a match, or a run of matches, has begun and is not over. */
export const isUnderWay = ({ phase }: RoomInfo, director?: Director | null): boolean =>
  director?.isUnderWay ?? (phase !== "lobby" && phase !== "results");

/**
 * Where someone who returns to a game for one player goes: into the attempt that waits, or else to that game's page.
 * `null` for any other room, and while someone is playing.
 */
export function wayBack(room: RoomInfo, director?: Director | null): "seat" | { path: string } | null {
  const { players } = room;
  if (!director?.soloPath || players.some(({ away }) => !away)) return null;
  return players.length > 0 && isUnderWay(room, director) ? "seat" : { path: director.soloPath };
}

const UNIT_MS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
const UNITS = ["day", "hour", "minute"] as const;

/** Such as "5 minutes ago", in the largest unit that has passed, and a minute at the least. */
export function timeAgo(passedMs: number): string {
  const unit = UNITS.find((each) => passedMs >= UNIT_MS[each]) ?? "minute";
  const count = Math.max(1, Math.floor(passedMs / UNIT_MS[unit]));
  return joinUnits(new Intl.RelativeTimeFormat(languageTag()).format(-count, unit));
}
