// Who is ahead, of a player and the earlier runs that they race.

import type { Ghost } from "../../../shared/features/daily/daily.ts";
import type { Timeline } from "../../session/view.ts";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";

export interface GhostRun extends Ghost {
  isOwn: boolean;
  /** Timed by the round's own clock. */
  timeline: Timeline;
}

export const nameOf = ({ isOwn, name }: GhostRun): string => (isOwn ? t("Your best") : shownName(name));

/** By how much a ghost had more than `score` at this moment of its round. One that has ended keeps its last score. */
export function leadOf({ timeline }: GhostRun, elapsedMs: number, score: number): number {
  return (timeline.at(elapsedMs)?.snapshot.snakes[0]?.score ?? 0) - score;
}

/** It stands under the ghost's name. */
export function describeLead(points: number): string {
  if (points === 0) return t("Tied");
  return points > 0 ? t("Leads by {points}", { points }) : t("Trails by {points}", { points: -points });
}
