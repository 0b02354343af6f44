import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { View } from "../../session/view.ts";

/** At a round's end, adds the snakes that died in its last tick, as they lay `before`. Otherwise the board could end empty. */
export function withJustCrashed(view: View, before: Snapshot | undefined): View {
  const { outcome, snakes } = view.snapshot;
  if (!outcome || !before) return view;
  const crashed = before.snakes
    .filter(({ id, alive }) => alive && snakes.some((now) => now.id === id && !now.alive))
    .map((snake) => ({ snake, points: snake.body, facing: snake.direction }));
  return { ...view, snakes: [...crashed, ...view.snakes] };
}
