// What a match shows to and from those who are out of it.
import type { JSX } from "preact";
import { t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { snakeToFollow } from "../state/picture.ts";
import { isolate } from "../wording/format.ts";
import { Emotes } from "./chat.tsx";
import { Cheers } from "./cheers.tsx";

/** While friends play on: whom the view follows, a way to switch, and emotes to cheer with. */
function CheerBar({ state, actions }: RoomProps): JSX.Element | null {
  const { snakes } = state.standings.value;
  const followed = snakeToFollow(snakes, state.ownIds.value, state.followedId.value);
  if (!followed) return null;
  // By id, since an order that changed with the scores could skip a snake.
  const ids = snakes.flatMap(({ id, alive }) => (alive ? id : [])).sort();
  const nextId = ids[(ids.indexOf(followed.id) + 1) % ids.length] ?? null;
  return (
    <section class="cheer-bar" aria-label={t("Cheer them on!")}>
      <button type="button" onClick={() => actions.follow(nextId)}>
        {t("Following {name}. Switch", { name: isolate(followed.name) })}
      </button>
      <Emotes actions={actions} />
    </section>
  );
}

export function OutOfPlay(props: RoomProps): JSX.Element {
  const { state, room, director } = props;
  const isOut = state.isPlayer.value && state.isWatching.value && room.phase === "playing";
  return (
    <>
      {room.fastForward && <p class="banner fast-forward">{t("Fast-forwarding…")}</p>}
      {isOut && !room.fastForward && !director?.othersWatch && <CheerBar {...props} />}
      <Cheers {...props} />
    </>
  );
}
