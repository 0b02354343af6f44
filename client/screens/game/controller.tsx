import type { JSX } from "preact";
import { countdownNumber, describeOutcome } from "../../room/wording.ts";
import { Emotes } from "../room/chat.tsx";
import type { RoomProps } from "../room/room-props.ts";
import { StartButton, TakeSeatButton } from "../room/start-button.tsx";
import { Toolbar } from "../room/toolbar.tsx";
import { PlayerStats } from "./hud.tsx";
import { Pad, SwipeArea } from "./touch.tsx";

function status({ table, room }: RoomProps): string {
  const { snapshot, snake, isPlayer, member } = table.main;
  if (!isPlayer) return member?.waiting ? "Waiting for a free seat" : "Watching";
  if (!snapshot || room.phase === "lobby") return "You’re in. Look at the big screen.";
  if (snapshot.outcome) return describeOutcome(snapshot, table.you);
  if (snapshot.phase === "paused") return "Paused";
  if (!snake) return "You join in the next round";
  return String(
    countdownNumber(snapshot) ?? table.commentary.deaths.get(snake.id) ?? "Tap or swipe to steer",
  );
}

/** A phone that steers a snake on someone else's screen. */
export function Controller(props: RoomProps): JSX.Element {
  const { table, room } = props;
  const { main } = table;
  return (
    <div class="controller">
      <header class="hud">
        <h1 class="unseen">Controller for {room.name}</h1>
        <PlayerStats session={main} settings={room.settings} />
      </header>
      <SwipeArea table={table}>
        <p class="status">{status(props)}</p>
        {!table.inMatch && <StartButton {...props} label="Play again" />}
        {table.inMatch && main.isPlayer && <Pad table={table} />}
        {table.inMatch && <TakeSeatButton table={table} />}
        <Emotes table={table} />
      </SwipeArea>
      <Toolbar {...props} />
    </div>
  );
}
