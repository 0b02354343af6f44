// A stage's match, with its stars above the board.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Feats, meets } from "../../../shared/features/ladder/goals.ts";
import type { RoomProps } from "../../room/room-props.ts";
import { stageOf } from "./in-room.tsx";
import { Count, Star } from "./stars.tsx";
import { NO_TALLY, tallied } from "./tally.ts";
import { describeGoal } from "./words.ts";

/** All three stars before the start, and then the lesson's, with how near it is. */
function StageGoal({
  state,
  room,
  feats,
}: RoomProps & { feats?: ReadonlySignal<Feats | null> }): JSX.Element {
  const stage = stageOf(room);
  const [, lesson] = stage.goals;
  const underWay = state.progress.value?.underWay;
  const soFar = feats?.value;
  return (
    <ul class="live-goals">
      {(underWay ? [lesson] : stage.goals).map((goal) => (
        <li key={goal.kind}>
          <Star earned={!!soFar && meets(goal, soFar)} />
          {describeGoal(goal, stage)} {underWay && soFar && <Count goal={goal} feats={soFar} />}
        </li>
      ))}
    </ul>
  );
}

export interface StageGameProps extends RoomProps {
  /** Handed in, because it loads the stage's results from this chunk. */
  Game: FunctionComponent<RoomProps & { goal: JSX.Element }>;
}

export function StageGame({ Game, ...props }: StageGameProps): JSX.Element {
  const { state } = props;
  const feats = useSignal<Feats | null>(null);
  useLayoutEffect(() => {
    let tally = NO_TALLY;
    return state.onSnapshot((snapshot) => {
      tally = tallied(tally, snapshot);
      feats.value = tally.feats;
    });
  }, [state]);
  return <Game {...props} goal={<StageGoal {...props} feats={feats} />} />;
}
