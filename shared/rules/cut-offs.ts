import { isCooperative, modeOf } from "../games/index.ts";
import type { Settings } from "./settings.ts";
import { areFoes, type GameEvent, type Snake } from "./state.ts";

/** A game or a snapshot, just after a tick. */
interface Tick {
  snakes: readonly Pick<Snake, "id" | "team" | "part">[];
  events: readonly GameEvent[];
}

export function diedIn({ events }: Tick, id: string): boolean {
  return events.some((event) => event.type === "death" && event.id === id);
}

/** Whether the rules count cut-offs themselves. */
export const countsCutOffs = (settings: Settings): boolean =>
  settings.killPoints > 0 || isCooperative(settings) || !!modeOf(settings)?.countsCutOffs;

/**
 * The ids of the snakes that cut a foe off in this tick, once for each foe. In a game that does not count
 * cut-offs, any snake that a foe ran into or was caught by counts, if it survived.
 */
export function cutOffsIn(tick: Tick, settings: Settings): string[] {
  if (countsCutOffs(settings)) return tick.events.flatMap(({ type, id }) => (type === "cut-off" ? id : []));
  return tick.events.flatMap((event) => {
    if (event.type !== "death" || event.cause === "head-on") return [];
    const [victim, cutter] = [event.id, event.by].map((id) => tick.snakes.find((snake) => snake.id === id));
    return victim && cutter && areFoes(victim, cutter) && !diedIn(tick, cutter.id) ? cutter.id : [];
  });
}
