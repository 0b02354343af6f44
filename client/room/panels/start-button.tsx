import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { msg } from "../../../shared/words.ts";
import { takeFocus } from "../../ui/hooks.ts";
import { KeyHint } from "../../ui/keys.tsx";
import { listOf, rich, t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { isolate } from "../wording/format.ts";
import { describeQueue } from "../wording/room.ts";

const NAMED_IN_WAIT = 3;

/** Why the match has not started yet. */
function describeWait({ state, room }: RoomProps): string {
  const { players, spectators, heldBy, startsInMs } = room;
  if (state.member.value?.waiting) return describeQueue(room, state.member.value.id);
  const holder = [...players, ...spectators].find(({ id }) => id === heldBy);
  if (holder)
    return state.ownIds.value.includes(holder.id)
      ? t("You asked for more time.")
      : t("{name} asked for more time.", { name: isolate(holder.name) });
  if (startsInMs === null)
    return state.isHost.value ? "" : t("The host starts, or the players do when they are ready.");
  const present = players.filter(({ away }) => !away);
  const awaited = present.filter(({ ready }) => !ready).map(({ name }) => isolate(name));
  if (awaited.length === 0)
    return room.phase === "lobby" ? t("All are ready. Others can still join.") : t("All are ready.");
  const ready = t("{ready} of {players} ready.", {
    ready: present.length - awaited.length,
    players: present.length,
  });
  return awaited.length > NAMED_IN_WAIT
    ? ready
    : `${ready} ${t("Waiting for {names}.", { names: listOf(awaited) })}`;
}

/** For someone who was made a spectator because they did not steer. */
export const IDLED = msg("You lost your seat for not steering.");

export function TakeSeatButton({ state, actions, director }: RoomProps): JSX.Element | null {
  if (state.onlookers.value.length === 0) return null;
  const rejoin = state.member.value?.idle && director?.words?.rejoin;
  return (
    <button type="button" class={rejoin ? "primary" : ""} onClick={actions.takeSeat}>
      {rejoin || t("Take a seat")}
    </button>
  );
}

function HoldButton({ state, actions, room }: RoomProps): JSX.Element | null {
  if (room.startsInMs === null || !(state.isHost.value || state.anyonePlays.value)) return null;
  const holds = state.ownIds.value.some((id) => id === room.heldBy);
  return (
    <button type="button" class="small" onClick={() => actions.holdStart(!holds)}>
      {holds ? t("Stop waiting") : t("Wait a minute")}
    </button>
  );
}

interface StartProps extends RoomProps {
  label: string;
  /** Goes above the button. */
  children?: ComponentChildren;
}

/** For the host, the button that starts a match. For another player, the one that says they are ready. */
export function StartButton({ label, children, ...props }: StartProps): JSX.Element {
  const { state, actions, room } = props;
  const isHost = state.isHost.value;
  const startsAt = useDeadline(room.startsInMs, room);
  const readyLabel = state.isReady.value ? t("Ready ✓") : room.phase === "lobby" ? t("I’m ready") : label;
  return (
    <div class="start">
      {children}
      {(isHost || state.anyonePlays.value) && (
        <button type="button" class="primary big" ref={takeFocus} onClick={actions.startOrToggleReady}>
          {isHost ? label : readyLabel}
          <KeyHint>{t("Enter")}</KeyHint>
        </button>
      )}
      <TakeSeatButton {...props} />
      <p class="quiet small">
        {describeWait(props)}
        {startsAt !== null && (
          <>
            {" "}
            <b>{rich("Starting in {time}", { time: <SecondsLeft until={startsAt} /> })}</b>{" "}
            <HoldButton {...props} />
          </>
        )}
      </p>
    </div>
  );
}

/** When a wait will end, on the page's clock. It is counted from when `message`, which told of it, was first seen. */
export const useDeadline = (inMs: number | null, message: object): number | null =>
  useMemo(() => (inMs === null ? null : performance.now() + inMs), [message]);

export function SecondsLeft({ until }: { until: number }): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return <>{t("{seconds} s", { seconds: Math.max(0, Math.ceil((until - performance.now()) / 1000)) })}</>;
}
