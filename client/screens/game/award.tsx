import type { JSX } from "preact";
import { describeAward, tookPart } from "../../room/award-words.ts";
import type { RoomProps } from "../room-parts/room-props.ts";

/** A snake's award, once the match's story is known. Every person has one, and a computer snake may. */
export function AwardOf({ state, id }: RoomProps & { id: string }): JSX.Element | null {
  const story = state.story.value;
  const award = story?.awards.get(id);
  const isPerson = story?.performances.some((each) => each.id === id && !each.computer);
  if (!award && !isPerson) return null;
  const { emoji, title, reason } = award ? describeAward(award) : tookPart();
  return (
    <p class="award">
      <i aria-hidden="true">{emoji}</i> <b>{title}</b> <span>{reason}</span>
    </p>
  );
}
