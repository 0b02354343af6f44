import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { GameEvent } from "../../shared/rules/state.ts";
import { EFFECT_ICONS, PICKUP_ICONS } from "./pickup-icons.ts";

const scores = (event: GameEvent): boolean =>
  event.type === "eat" || event.type === "cut-off" || (event.type === "pickup" && event.kind === "golden");

/**
 * What a player is told of an event of their snake's. `gain` is the change in their score since the tick before, so
 * only one event of a tick shows it. Against waves the score is the wave, which no event earns.
 */
export function captionOf({ events, wave }: Snapshot, event: GameEvent, gain: number): string {
  const earners = events.filter((each) => each.id === event.id && scores(each));
  const earner = earners.find(({ type }) => type !== "eat") ?? earners[0];
  return [
    event.type === "pickup" && PICKUP_ICONS[event.kind].name,
    event.type === "cut-off" && "Cut-off",
    event.type === "spared" && EFFECT_ICONS.spared.name,
    event === earner && gain > 0 && !wave && `+${gain}`,
  ]
    .filter(Boolean)
    .join(" ");
}
