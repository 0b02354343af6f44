import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useRef } from "preact/hooks";
import type { DailyChallenge } from "../../../shared/features/daily/daily.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { SoloGame } from "../../room/lobby/game-art.tsx";
import { MapPreview } from "../../room/lobby/map-preview.tsx";
import { Game } from "../../room/play/game.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { isLastChance, pausesLeft } from "../../room/wording/results.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../words/t.ts";
import { linkedGhost, loadRuns } from "./ghosts.ts";
import { type Day, dayPath, loadDay } from "./load-day.ts";
import { MedalTrack } from "./medals.tsx";
import { useNewHats } from "./new-hats.ts";
import { withGhosts } from "./paint-ghosts.ts";
import type { GhostRun } from "./race.ts";
import { RaceStrip } from "./race-strip.tsx";
import { DailyResults } from "./results.tsx";
import { dateOf, TWIST_LINES } from "./words.ts";

const challengeOf = (room: RoomInfo): DailyChallenge => room.challenge as DailyChallenge;

/** The day's twist before the attempt starts, and then the progress towards the medals. */
function Target({ state, room, day }: RoomProps & { day: Day | undefined }): JSX.Element {
  if ((pausesLeft(room) ?? 0) < 0 && !isLastChance(room))
    return <p class="hint">{t("Paused too often or for too long, so it will not rank.")}</p>;
  if (!day || !state.progress.value?.underWay) return <p class="goal">{day && t(TWIST_LINES[day.twist])}</p>;
  return <MedalTrack medals={day.medals} score={state.standings.value.snakes[0]?.score ?? 0} />;
}

/** One attempt after another. The board stays on the screen throughout, so that a retry shows at once. */
export function DailyRoom(props: RoomProps): JSX.Element {
  const { state, room } = props;
  const challenge = challengeOf(room);
  // Each stored attempt may have changed the board, and with it the ghosts.
  const savedId = useRef<string | undefined>(undefined);
  if (room.lastMatch?.saved) savedId.current = room.lastMatch.id;
  const afterId = savedId.current;
  const { value } = useLoaded(
    useCallback(
      async () => ({ ...(await loadDay({ day: challenge.day, ghost: linkedGhost() })), afterId }),
      [challenge.day, afterId],
    ),
  );
  const day = value?.day === challenge.day ? value : undefined;

  const newHats = useNewHats(afterId, room.phase === "results");

  const runs = useSignal<GhostRun[]>([]);
  const elapsedMs = useSignal(0);
  useEffect(() => {
    let wanted = true;
    if (!day) runs.value = [];
    else
      void loadRuns(day.ghosts, runs.peek()).then((loaded) => {
        if (wanted) runs.value = loaded;
      });
    return () => {
      wanted = false;
    };
  }, [day]);
  const racing = useMemo(() => {
    const onMoment = (ms: number): void => {
      elapsedMs.value = ms;
    };
    return { ...state, picture: withGhosts(state.picture, () => runs.peek(), onMoment) };
  }, [state]);

  return (
    <div class="daily-room">
      <Game
        {...props}
        state={racing}
        goal={
          <>
            <RaceStrip {...props} runs={runs} elapsedMs={elapsedMs} />
            <Target {...props} day={day} />
          </>
        }
        results={
          <DailyResults
            {...props}
            day={day}
            newHats={newHats}
            isCounted={day?.afterId === room.lastMatch?.id}
          />
        }
      />
    </div>
  );
}

export function DailyInvitation({ room }: { room: RoomInfo }): JSX.Element {
  const { day } = challengeOf(room);
  return (
    <SoloGame art={<MapPreview room={room} />} title={t("Daily challenge")} path={dayPath({ day })}>
      {dateOf(day)}
    </SoloGame>
  );
}
