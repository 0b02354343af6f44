import type { JSX } from "preact";
import { Emotes } from "../room-parts/chat.tsx";
import type { RoomProps } from "../room-parts/room-props.ts";
import { StartButton, TakeSeatButton } from "../room-parts/start-button.tsx";
import { Toolbar } from "../room-parts/toolbar.tsx";
import { PlayerStats } from "./hud.tsx";
import { Pad, SwipeArea } from "./touch.tsx";

function statusText({ state, room }: RoomProps): string {
  if (!state.isPlayer.value) return state.member.value?.waiting ? "Waiting for a free seat" : "Watching";
  const progress = state.progress.value;
  if (!progress || room.phase === "lobby") return "You’re in. Look at the big screen.";
  if (progress.outcome) return progress.outcome;
  if (progress.phase === "paused") return "Paused";
  const snake = state.ownSnake.value;
  if (!snake) return "You join in the next round";
  return String(progress.countdown ?? snake.death ?? "Tap or swipe to steer");
}

function Status(props: RoomProps): JSX.Element {
  return <p class="status">{statusText(props)}</p>;
}

/** A phone that steers a snake on someone else's screen. */
export function Controller(props: RoomProps): JSX.Element {
  const { state, actions, room } = props;
  const [firstPlayer] = state.figures;
  const inMatch = state.inMatch.value;
  return (
    <div class="controller">
      <header class="hud">
        <h1 class="unseen">Controller for {room.name}</h1>
        {firstPlayer && <PlayerStats figures={firstPlayer} settings={room.settings} />}
      </header>
      <SwipeArea>
        <Status {...props} />
        {!inMatch && <StartButton {...props} label="Play again" />}
        {inMatch && state.isPlayer.value && <Pad />}
        {inMatch && <TakeSeatButton {...props} />}
        <Emotes actions={actions} />
      </SwipeArea>
      <Toolbar {...props} />
    </div>
  );
}
