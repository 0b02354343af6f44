import { areFoes, type Entrant, type GameEvent } from "../../../shared/rules/state.ts";

/** A game or a snapshot, just after a tick. */
interface Tick {
  snakes: readonly Pick<Entrant, "id" | "team">[];
  events: readonly GameEvent[];
}

export function diedIn({ events }: Tick, id: string): boolean {
  return events.some((event) => event.type === "death" && event.id === id);
}

/** The ids of the snakes that cut a foe off in this tick, once for each foe: it ran into them, and they lived. */
export function cutOffsIn(tick: Tick): string[] {
  return tick.events.flatMap((event) => {
    if (event.type !== "death" || event.cause !== "body") return [];
    const [victim, cutter] = [event.id, event.by].map((id) => tick.snakes.find((snake) => snake.id === id));
    return victim && cutter && areFoes(victim, cutter) && !diedIn(tick, cutter.id) ? cutter.id : [];
  });
}
