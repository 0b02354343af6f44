// What the board shows: the match as it is now, or its best seconds while its results are up.
import type { Clock } from "../../../shared/clock.ts";
import type { SnakeSnapshot } from "../../../shared/protocol/snapshot.ts";
import type { Picture } from "../../board/picture.ts";
import type { Device } from "../../platform/device.ts";
import type { Session } from "../../session/session.ts";
import type { View } from "../../session/view.ts";
import { t } from "../../words/t.ts";
import { HighlightLoader } from "../highlight/highlight-loader.ts";
import type { RoomParts } from "./state.ts";

/** The match whose results are showing, once its replay can be fetched. */
function savedMatchId({ room, snapshot, hasEnded }: Session): string | null {
  // A cut connection empties the snapshots for a moment, which does not end the results.
  const showsResults = !hasEnded && room?.phase === "results" && (snapshot?.phase ?? "results") === "results";
  return showsResults && room.lastMatch?.saved ? room.lastMatch.id : null;
}

type Followable = Pick<SnakeSnapshot, "id" | "alive" | "bot" | "team">;

/**
 * Whom to show to those who are out: the snake that they picked, or else a person's, from their own team if there is
 * one. With neither, the board follows the leader.
 */
export function snakeToFollow<T extends Followable>(
  snakes: readonly T[],
  ownIds: readonly string[],
  pickedId: string | null,
): T | undefined {
  const ownTeam = snakes.find(({ id }) => ownIds.includes(id))?.team;
  const living = snakes.filter(({ alive }) => alive);
  // By id, so that the view stays with one friend however the scores go.
  const friends = living.filter(({ bot }) => !bot).sort((a, b) => (a.id < b.id ? -1 : 1));
  return (
    living.find(({ id }) => id === pickedId) ?? friends.find(({ team }) => team === ownTeam) ?? friends[0]
  );
}

/** Returns the function that the canvas calls on every frame. */
export function createPicture(
  { seats, chat, followedId, director, lead }: RoomParts,
  clock: Clock,
  device?: Device,
): () => Picture | null {
  const { session } = seats.main;
  const highlights = new HighlightLoader(clock, device?.fetchReplay);
  seats.onEvent(() => highlights.follow(director.value?.runsItself ? null : savedMatchId(session)));

  /** `ids` are the snakes to mark as this screen's own. */
  function pictureOf(view: View | null, ids: readonly string[]): Picture | null {
    const { room, terrain } = session;
    if (!view || !room || !terrain) return null;
    const snakes = view.snapshot.snakes.filter(({ id }) => ids.includes(id));
    return {
      view,
      settings: room.settings,
      preset: room.preset,
      terrain,
      own: new Map(snakes.map(({ id, name }) => [id, id === seats.you.value ? t("You") : name])),
      wearers: room.players,
      crowned: director.value?.crowned?.ids,
      leaders: lead.ids,
      emoji: chat.emoji(),
    };
  }

  function highlightPicture(): Picture | null {
    const { highlight, startsAt } = highlights;
    const shownForMs = clock.now() - startsAt;
    if (!highlight || shownForMs < 0) return null;
    const view = device?.reducedMotion() ? highlight.still : highlight.viewAt(shownForMs);
    const picture = pictureOf(view, seats.ids.value);
    return picture && { ...picture, past: true, leaders: [], starId: highlight.starId };
  }

  function livePicture(): Picture | null {
    const others = seats.all.value.slice(1).map((seat) => seat.session);
    const ids = seats.isWatching.value && followedId.value ? [followedId.value] : seats.ids.value;
    const picture = pictureOf(session.view(others), ids);
    if (!picture || !seats.isWatching.value || !seats.main.isPlayer.value) return picture;
    // The drawn tick is a little old, so the view stays on the player's own snake until it has shown the crash.
    const { snakes } = picture.view.snapshot;
    const isIn = snakes.some(({ id, alive }) => alive && seats.ids.value.includes(id));
    return isIn
      ? picture
      : { ...picture, starId: snakeToFollow(snakes, seats.ids.value, followedId.value)?.id };
  }

  return () => highlightPicture() ?? livePicture();
}
