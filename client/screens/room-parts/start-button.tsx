import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { takeFocus } from "../parts/hooks.ts";
import { KeyHint } from "../parts/keys.tsx";
import type { RoomProps } from "./room-props.ts";

function StartsIn({ ms }: { ms: number }): JSX.Element {
  const [seconds, setSeconds] = useState(Math.ceil(ms / 1000));
  useEffect(() => {
    const timer = setInterval(() => setSeconds((left) => Math.max(0, left - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <>Starting in {seconds} s</>;
}

export function TakeSeatButton({ state, actions }: RoomProps): JSX.Element | null {
  if (state.mode === "party" || state.isPlayer.value || state.member.value?.waiting) return null;
  return (
    <button type="button" onClick={actions.takeSeat}>
      Take a seat
    </button>
  );
}

/** For the host, the button that starts a match. For another player, the one that says they are ready. */
export function StartButton({ label, ...props }: RoomProps & { label: string }): JSX.Element {
  const { state, actions, room } = props;
  const isHost = state.isHost.value;
  const ready = room.players.filter((player) => player.ready).length;
  return (
    <div class="start">
      {(isHost || state.isPlayer.value) && (
        <button type="button" class="primary big" ref={takeFocus} onClick={actions.startOrToggleReady}>
          {isHost
            ? label
            : state.member.value?.ready
              ? "Ready ✓"
              : room.phase === "lobby"
                ? "I’m ready"
                : label}
          <KeyHint>Enter</KeyHint>
        </button>
      )}
      <TakeSeatButton {...props} />
      <p class="quiet small">
        {ready > 0
          ? `${ready} of ${room.players.length} ready. `
          : !isHost && "The host starts, or the players do when they are ready."}
        {room.startsInMs !== null && <StartsIn ms={room.startsInMs} />}
      </p>
    </div>
  );
}
