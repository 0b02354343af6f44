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

export function TakeSeatButton({ table: { main, mode } }: Pick<RoomProps, "table">): JSX.Element | null {
  if (mode === "party" || main.isPlayer || main.member?.waiting) return null;
  return (
    <button type="button" onClick={() => main.send({ type: "role", role: "player" })}>
      Take a seat
    </button>
  );
}

/** The host's starts a match. Anyone else's says that they are ready for one. */
export function StartButton({ table, room, label }: RoomProps & { label: string }): JSX.Element {
  const { main, isHost } = table;
  const ready = room.players.filter((player) => player.ready).length;
  return (
    <div class="start">
      {(isHost || main.isPlayer) && (
        <button type="button" class="primary big" ref={takeFocus} onClick={() => table.playAgain()}>
          {isHost ? label : main.member?.ready ? "Ready ✓" : room.phase === "lobby" ? "I’m ready" : label}
          <KeyHint>Enter</KeyHint>
        </button>
      )}
      <TakeSeatButton table={table} />
      <p class="quiet small">
        {ready > 0
          ? `${ready} of ${room.players.length} ready. `
          : !isHost && "The host starts, or the players do when they are ready."}
        {room.startsInMs !== null && <StartsIn ms={room.startsInMs} />}
      </p>
    </div>
  );
}
