import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { BOOST } from "../../shared/rules/pace.ts";
import type { GameEvent } from "../../shared/rules/state.ts";
import { hasPart } from "../../shared/rules/state.ts";
import { t } from "../words/t.ts";

const scores = (event: GameEvent): boolean =>
  event.type === "eat" || event.type === "cut-off" || (event.type === "pickup" && event.kind === "golden");

/**
 * What a player is told of an event of their snake's. `gain` is the change in their score since the tick before, so
 * only one event of a tick shows it. No event earns the shared score of a cooperative game.
 */
export function captionOf({ events, snakes }: Snapshot, event: GameEvent, gain: number): string {
  const earners = events.filter((each) => each.id === event.id && scores(each));
  const earner = earners.find(({ type }) => type !== "eat") ?? earners[0];
  return [
    event.type === "cut-off" && t("Cut-off"),
    event === earner && gain > 0 && !snakes.some(hasPart) && `+${gain}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What a snake has just paid to boost, or "". Only a payment adds more fuel than a fruit does. */
export function costOf(was: SnakeSnapshot, is: SnakeSnapshot): string {
  if (!is.boosting || is.fuel - was.fuel <= BOOST.perFruit) return "";
  return is.score < was.score ? `−${was.score - is.score}` : t("−1 segment");
}
